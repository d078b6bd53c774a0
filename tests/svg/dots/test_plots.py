"""What a pen leaves is what the screen shows, and a plot is still a result like any other."""

import copy
import io
import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree
from PIL import Image
from plotter import MM, inked, names, needs_vpype, points, read, shown_area
from support import data_uri, document, encoded, inverted, quadrants, render, svg

import huedot
from huedot import HuedotError
from huedot.app.cli.main import main
from huedot.app.stipple.job import stipple_content
from huedot.app.stipple.pen_report import pen_reports
from huedot.app.stipple.settings import recorded_settings
from huedot.app.stipple.stipple_options import StippleOptions
from huedot.svg import document_png

SVG = "{http://www.w3.org/2000/svg}"
LABEL = "{http://www.inkscape.org/namespaces/inkscape}label"
pytestmark = needs_vpype
LAYERS = "//*[@*[local-name() = 'groupmode'] = 'layer']"
PENS = ["navy", "gold"]


def image(name="photo", x=10, attributes=""):
    return f'<image id="{name}" x="{x}" y="10" width="36" height="24" {attributes} href="{data_uri(quadrants())}"/>'


def layer(body, label="Layer 1"):
    return f'<g id="layer1" inkscape:groupmode="layer" inkscape:label="{label}">{body}</g>'


def run(data, **options):
    data = data if isinstance(data, bytes) else etree.tostring(data)
    defaults = {} if options.get("again") else {"pen": "1px", "inks": PENS, "dots": 100}
    options = {name: value for name, value in (defaults | options).items() if value is not None}
    return stipple_content(document(data), StippleOptions.among(options)).data


def parts(root):
    return root.xpath("//*[@data-huedot-part]")


def labels(data):
    return [element.get(LABEL) for element in etree.fromstring(data).xpath(LAYERS)]


def spots(data):
    return np.array([line[0] for line in read(data).lines])


def by_hand(x, y, radius, colors=None, **fields):
    x, y, radius = (np.array(values, np.float32) for values in (x, y, radius))
    colors = np.array(colors or [[0, 0, 0]] * len(x), np.uint8)
    paper = np.full((1, 1, 4), 255, np.uint8)
    return huedot.Dots(x, y, radius, radius, 0 * x, colors, (100, 100), paper, inked=True, **fields)


def test_a_dot_of_the_pens_width_is_one_tap_in_the_routes_order():
    colors = [[0x12, 0x34, 0x56]] * 2 + [[0, 255, 255]]
    plot = read(huedot.to_svg(by_hand([70, 20, 50], [5, 9, 30], [1, 1, 1], colors, pen=2)))
    assert names(plot) == {1: "1 #123456", 2: "2 cyan"}
    assert np.array(plot.pens[1].lines) == pytest.approx(
        np.array([[70 + 5j] * 2, [20 + 9j] * 2]), abs=0.01
    )
    assert plot.pens[2].width == 2
    assert plot.pens[2].color == "#00ffff"


@settings(max_examples=40)
@given(st.floats(1, 20))
def test_a_larger_dot_is_filled_to_its_size_by_one_stroke(radius):
    plot = read(huedot.to_svg(by_hand([50], [50], [radius], pen=2)))
    (line,) = plot.pens[1].lines
    assert abs(line - (50 + 50j)).max() + 1 == pytest.approx(radius, abs=0.03)
    shape = inked(plot, 2)
    assert not shape.interiors
    assert shape.area == pytest.approx(np.pi * radius**2, rel=0.045)


def test_a_pen_too_fine_for_its_dots_is_refused():
    with pytest.raises(HuedotError, match="too fine"):
        huedot.to_svg(by_hand([50], [50], [40], pen=0.001))


def test_the_report_measures_the_route():
    (report,) = pen_reports([by_hand([0, 96, 96], [0, 0, 48], [1, 1, 1], pen=2)])
    assert report[:5] == ("1 black", "#000000", 3, 0, pytest.approx(38.1, abs=0.05))
    assert str(report) == "Pen 1 black: 3 dots, 0 mm down and 38 mm up, roughly 1 min"


@pytest.mark.parametrize("size", [[], ["--dot-size", "2..5mm"]], ids=["taps", "filled"])
def test_a_bitmap_plots_as_it_looks(tmp_path, capsys, size):
    photo, out = tmp_path / "photo.png", tmp_path / "plot.svg"
    photo.write_bytes(encoded(quadrants(60, 40)))
    words = ["--pen", "2mm", "--page", "A6", "--margin", "10mm", "--inks", "navy,gold,crimson"]
    main(["stipple", str(photo), "-o", str(out), "--json", *words, *size])
    reports, plot = json.loads(capsys.readouterr().out)["pens"], read(out.read_bytes())
    assert plot.page_size == pytest.approx((105 * MM, 148 * MM), rel=1e-4)
    assert names(plot) == {1: "1 navy", 2: "2 gold", 3: "3 crimson"}
    for report, pen in zip(reports, plot.pens.values(), strict=True):
        assert report["dots"] == len(pen.lines)
        assert report["up_mm"] == pytest.approx(pen.up / MM, rel=0.01)
        assert report["down_mm"] == pytest.approx(pen.down / MM, rel=0.01, abs=0.3)
        assert size or {len(line) for line in pen.lines} == {2}
    ink = inked(plot, 2 * MM)
    assert ink.area == pytest.approx(shown_area(out.read_bytes(), plot), rel=0.03)
    assert min(ink.bounds[:2]) > 9.95 * MM


def test_the_png_shows_what_the_pen_leaves():
    x, y = np.indices((9, 9)).reshape(2, -1) * 10 + 10
    dots = by_hand(x, y, np.linspace(1, 5, 81), pen=2)
    png = Image.open(io.BytesIO(huedot.to_png(dots, 800, ground="none")))
    cover = np.asarray(png)[..., 3].mean() / 255
    assert inked(read(huedot.to_svg(dots)), 2).area / 100**2 == pytest.approx(cover, abs=0.015)


def test_a_small_png_of_a_document_is_no_darker_than_the_plot():
    data = run(svg(image()), inks="black", dots=None)
    png = Image.open(io.BytesIO(document_png(document(data), 30)))
    assert png.size == (30, 30)
    cover = np.asarray(png.convert("RGBA"))[..., 3].mean() / 255
    assert inked(read(data), 1).area / 100**2 == pytest.approx(cover, rel=0.05)


@pytest.mark.parametrize(
    "transform", ["scale(2)", "rotate(20)", "scale(2 .8)", "skewX(40)", "scale(2 1) rotate(20)"]
)
def test_the_pen_is_round_and_true_on_the_page(transform):
    page = 'width="50mm" height="50mm" viewBox="0 0 100 100"'
    data = run(
        svg(f'<g transform="translate(5) {transform}">{image()}</g>', page), pen="1mm", dots=30
    )
    plot = read(data)
    assert plot.pens[1].width == pytest.approx(MM, rel=0.001)
    assert inked(plot, MM).area == pytest.approx(shown_area(data, plot), rel=0.03)
    rows, columns = np.nonzero(render(data, 945)[..., 3] > 127)
    seen = np.array([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]) / 5
    assert seen == pytest.approx(inked(plot, MM).bounds, abs=0.25)


@pytest.mark.parametrize(
    "body",
    [
        image(attributes='clip-path="url(#c)"'),
        f'<g clip-path="url(#c)">{image()}</g>',
        '<rect id="photo" x="20" y="15" width="20" height="10" fill="#336"/>',
    ],
    ids=["crop", "cropped group", "shape"],
)
def test_nothing_is_plotted_but_dots_inside_the_crop(body):
    crop = '<clipPath id="c"><rect x="20" y="15" width="20" height="10"/></clipPath>'
    plot = read(run(svg(crop + layer(body)), select=["photo"], inks="black"))
    assert names(plot) == {1: "1 black"}
    assert {len(line) for line in plot.pens[1].lines} == {2}
    left, top, right, bottom = inked(plot, 1).bounds
    assert min(left - 20, top - 15, 40 - right, 25 - bottom) > -0.05


@pytest.mark.parametrize(
    ("own", "first"),
    [
        (layer("<text>Me</text>"), 1),
        (layer('<rect width="5" height="5"/>'), 2),
        (layer('<rect width="5" height="5"/>', "7 frame"), 1),
        ('<rect width="5" height="5"/>', 2),
        ('<g><rect width="5" height="5"/></g>', 2),
    ],
)
def test_no_pen_shares_a_number_with_the_users_own_drawing(own, first):
    found = names(read(run(svg(own + image()))))
    assert [found[first], found[first + 1]] == [f"{first} navy", f"{first + 1} gold"]
    assert len(found) == 2 + ("rect" in own)


def test_a_groups_mask_thins_the_dots_that_leave_it():
    mask = '<mask id="m"><rect width="50" height="99" fill="#fff"/><rect x="50" width="50" height="99" fill="#444"/></mask>'
    data = svg(f'{mask}<g mask="url(#m)"><rect id="r" width="100" height="40"/><text/></g>')
    across = spots(run(data, select=["r"], inks="black", dots=None)).real
    assert 0 < (across > 50).mean() < 0.25


def test_pictures_share_their_pens_layers_in_one_run_or_two():
    data = svg(layer(image() + image("other", 55)))
    assert labels(run(data)) == ["Layer 1", "1 navy", "2 gold"]
    first = run(data, select=["photo"])
    both = run(first, select=["other"], inks=["crimson", "navy"])
    assert labels(both) == ["Layer 1", "1 navy", "2 gold", "3 crimson"]
    assert np.ptp(points(read(both).pens[1]).real) > 50
    rerun = run(both, select=["other"], inks="gold")
    assert labels(rerun) == ["Layer 1", "1 navy", "2 gold"]
    assert set(spots(first)) < set(spots(rerun))
    assert len(recorded_settings(document(rerun), [])) == 2


def test_a_rerun_leaves_no_stale_layers():
    data = svg(image())
    for options, expected in [
        ({}, ["1 navy", "2 gold"]),
        ({"inks": ["gold", "navy"]}, ["1 gold", "2 navy"]),
        ({"inks": "teal"}, ["1 teal"]),
        ({"pen": None, "inks": None}, ["Stipple: photo"]),
        ({}, ["1 navy", "2 gold"]),
        ({"pen": None, "inks": "red"}, ["Stipple: photo", "1 Ink #ff0000"]),
        ({"pen": "2px", "inks": "red"}, ["1 red"]),
    ]:
        data = run(data, **options)
        assert labels(data) == expected
        assert len(recorded_settings(document(data), [])) == 1
    assert b"<ellipse" not in data
    assert b"clipPath" not in data


def test_a_bitmaps_page_goes_from_pens_to_paint_and_back(tmp_path):
    (tmp_path / "photo.png").write_bytes(encoded(quadrants()))
    path = tmp_path / "plot.svg"
    huedot.stipple_file(tmp_path / "photo.png", path, pen="2px", inks=PENS)
    for options, expected in [
        ({"again": True}, ["1 navy", "2 gold"]),
        ({"dots": 50}, ["Stipple"]),
        ({"pen": "2px"}, ["1 black"]),
        ({"dots": 50, "inks": "red"}, ["1 Ink #ff0000"]),
        ({"pen": "2px"}, ["1 black"]),
    ]:
        huedot.stipple_file(path, path, **options)
        assert labels(path.read_bytes()) == expected


@pytest.mark.parametrize("chosen", ["nothing", "photo", "layer1", "part", "pen's layer"])
def test_moved_dots_are_rerun_where_they_are(chosen):
    before = run(svg(layer(image())), seed=1)
    root = etree.fromstring(before)
    for part in parts(root):
        part.set("transform", "translate(40 50)")
    ids = {"nothing": [], "part": [part.get("id")], "pen's layer": [part.getparent().get("id")]}
    after = run(root, again=True, select=ids.get(chosen, [chosen]))
    assert spots(after) == pytest.approx(spots(before) + 40 + 50j, abs=0.01)


def test_the_users_work_and_duplicates_stay():
    root = etree.fromstring(run(svg(image())))
    count = len(spots(etree.tostring(root)))
    for number, part in enumerate(parts(root)):
        twin = copy.deepcopy(part)
        etree.strip_attributes(twin, "id")
        twin.attrib.update({"id": f"twin{number}", "transform": "translate(50)"})
        part.addnext(twin)
    etree.SubElement(part, f"{SVG}text").text = "Me"
    part.getparent().set(LABEL, "2 Fineliner")
    data = run(root, dots=20)
    assert labels(data) == ["1 navy", "2 Fineliner"]
    assert (spots(data).real > 50).sum() == count
    assert (spots(data).real < 50).sum() <= 20
    data = run(data, dots=10, inks="teal", select=["twin1"])
    assert 0 < (spots(data).real > 50).sum() <= 10
    assert b">Me<" in run(data, inks="teal")


def test_deleted_dots_come_back():
    root = etree.fromstring(run(svg(image())))
    for part in parts(root):
        part.getparent().remove(part)
    assert labels(run(root)) == ["1 navy", "2 gold"]


def test_a_locked_pen_is_not_changed():
    root = etree.fromstring(run(svg(image())))
    root[-1].set("{http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd}insensitive", "true")
    with pytest.raises(HuedotError, match="locked"):
        run(root)


def test_a_recoloured_pen_is_renamed_and_still_shared():
    data = inverted(run(svg(image() + image("other", 55)), select=["photo"]))
    assert names(read(data)) == {1: "1 #ffff7f", 2: "2 #0028ff"}
    plot = read(run(data, select=["other"], inks="#0028ff"))
    assert [pen.color for pen in plot.pens.values()] == [
        "#ffff7f",
        "#0028ff",
    ]


@pytest.mark.parametrize("pen", [None, 4])
def test_overprinted_inks_multiply_each_other_but_not_themselves(pen):
    colors = [[128, 255, 255]] * 2 + [[255, 255, 0]]
    dots = by_hand([30, 35, 60], [50] * 3, [20] * 3, colors, pen=pen, overprint=True)
    shown = render(huedot.to_svg(dots))[50, [30, 48, 70], :3]
    assert shown.tolist() == [[128, 255, 255], [128, 255, 0], [255, 255, 0]]


@pytest.mark.parametrize("pen", [None, "1px"])
def test_a_rerun_without_overprint_is_opaque(pen):
    data = run(svg(image()), pen=pen, overprint=True)
    assert data.count(b"multiply") == 2
    assert b"multiply" not in run(data, pen=pen)
