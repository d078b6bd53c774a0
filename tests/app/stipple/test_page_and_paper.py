"""Lengths as typed, a bitmap's page, the paper, and a ceiling on the dots."""

import numpy as np
import pytest
from lxml import etree
from PIL import Image
from support import data_uri, encoded, quadrants, render, svg

import huedot
from huedot.app.stipple.measures import Measures
from huedot.app.stipple.sheet import Sheet
from huedot.app.stipple.stipple_options import StippleOptions

MM = 96 / 25.4
IMAGE = f'<image y="{{}}" width="{{}}" height="{{}}" href="{data_uri(quadrants())}"/>'


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "photo.png").write_bytes(encoded(quadrants(200, 300), dpi=(300, 300)))
    (tmp_path / "in.svg").write_bytes(svg(IMAGE.format(0, 90, 60) + IMAGE.format(65, 45, 30)))
    return tmp_path


@pytest.mark.parametrize(
    "typed", ["0.5..2mm", "0.5mm..2mm", "0,5 .. 2 MM", ".5mm..2", "0.5mm..0.2cm", ("0.5mm", "2mm")]
)
def test_a_range_as_it_is_typed(typed):
    assert Measures.of(StippleOptions(dot_size=typed)).dot_size == pytest.approx((MM / 2, 2 * MM))


@pytest.mark.parametrize(
    ("page", "margin", "shape", "sheet", "picture"),
    [
        ("A4", "10mm", (2, 3), (210, 297), (277 / 1.5, 277)),
        ("a4", "1cm", (2, 1), (297, 210), (277, 138.5)),
        ("A4", None, (1, 1), (210, 297), (189, 189)),
        ("Letter", "0", (1, 1), (215.9, 279.4), (215.9, 215.9)),
        ("300 x 200 mm", "0", (1, 2), (300, 200), (100, 200)),
        ("8X10in", "1in", (2, 1), (203.2, 254), (152.4, 76.2)),
        ("960pxx480px", 0, (1, 1), (254, 127), (127, 127)),
    ],
)
def test_the_picture_is_fitted_and_centred(page, margin, shape, sheet, picture):
    size, box = Sheet.of(page, margin, shape)
    assert np.divide(size, MM) == pytest.approx(picture)
    assert np.divide([box.width, box.height], MM) == pytest.approx(sheet)
    assert (-2 * box.x + size[0], -2 * box.y + size[1]) == pytest.approx((box.width, box.height))


@pytest.mark.parametrize("options", [["--pen", "1mm"], ["--inks", 2], []], ids=str)
def test_a_rerun_keeps_its_place_on_the_page(huedot_cli, folder, options):
    page = ["--page", "100x100mm", "--margin", "20mm", "--dots", 900]
    huedot_cli("stipple", "photo.png", *page, *options, "-o", "one.svg")
    huedot_cli("stipple", "one.svg", "--again", "-o", "two.svg")
    for name in ("one.svg", "two.svg"):
        assert etree.parse(name).getroot().get("width") == "100mm"
        rows, columns = np.nonzero(render((folder / name).read_bytes(), 100)[..., 3])
        bounds = columns.min(), columns.max(), rows.min(), rows.max()
        assert bounds == pytest.approx((20, 79, 30, 69), abs=1)


@pytest.mark.parametrize("source", [["photo.png"], ["photo.png", "--page", "A6"], ["in.svg"]])
def test_the_paper_shows_in_a_png_and_is_not_drawn_in_an_svg(huedot_cli, folder, source):
    options = [*source, "--inks", "white", "--paper", "navy", "--dots", 200]
    huedot_cli("stipple", *options, "-o", "o.svg")
    huedot_cli("stipple", *options, "-o", "o.png")
    huedot_cli("stipple", "o.svg", "--again", "-o", "again.png")
    drawn = render((folder / "o.svg").read_bytes(), 400)
    assert drawn[drawn[..., 3] == 255].min() == 255
    for name in ("o.png", "again.png"):
        with Image.open(name) as image:
            assert max(image.convert("RGBA").getcolors(10_000))[1] == (0, 0, 128, 255)


def test_pictures_share_a_ceiling_by_area_and_a_rerun_keeps_it(huedot_cli):
    first = huedot.stipple_file("in.svg", "o.svg", pen="0.2mm", dots=500)
    results = huedot_cli("settings", "o.svg", "--json").facts["results"]
    assert [each["settings"]["dots"] for each in results] == ["400", "100"]
    assert 450 <= huedot.stipple_file("o.svg", "o.svg", again=True).dots == first.dots <= 500


def test_a_print_run_again_with_a_pen_keeps_neither_its_count_nor_its_ground(huedot_cli):
    huedot.stipple_file("photo.png", "o.svg", inks="white", ground="black", dots=50)
    assert huedot.stipple_file("o.svg", "o.svg", again=True, pen="0.5mm").dots > 200
    settings = huedot_cli("settings", "o.svg", "--json").facts["results"][0]["settings"]
    assert (settings["ground"], settings["paper"]) == ("auto", "#000000")


def test_a_pen_without_a_unit_is_pointed_out(huedot_cli):
    run = huedot_cli("stipple", "in.svg", "--pen", 2, "-o", "o.svg", "--json")
    assert any("write 2mm" in note for note in run.facts["notes"])


@pytest.mark.parametrize(
    ("words", "named"),
    [
        ("in.svg --page A4", "own page"), ("photo.png --margin 1cm", "needs a page"),
        ("photo.png --page A6 --margin 6cm", "no room"), ("photo.png --page A4 --margin -1mm", "not a margin"),
        ("photo.png --page 300x200", "with its unit"), ("photo.png --page B9", "not a page size"),
        ("photo.png --pen 1mm --ground ivory", "--paper ivory"), ("photo.png --pen 1mm --shapes paths", "strokes"),
        ("photo.png --pen 0", "pen's width"), ("photo.png --pen 1..2mm", "pen's width"),
        ("photo.png --dot-size 2..1mm", "backwards"), ("photo.png --dot-size 1..mm", "not a dot size"),
        ("photo.png --dot-size 0.1...2mm", "not a dot size"), ("photo.png --paper ivory", "hides the paper"), ("photo.png --inks 1 --paper red --ground blue", "only one"),
    ],
)  # fmt: skip
def test_what_cannot_act_is_refused(huedot_cli, folder, words, named):
    assert named in huedot_cli("stipple", *words.split(), "-o", "o.svg").complaint
    assert not (folder / "o.svg").exists()
