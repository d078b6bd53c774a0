"""A result is an ordinary object: a rerun replaces Huedot's own dots, where they are, and no more."""

import copy
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree
from support import data_uri, document, on_page, quadrants, render, svg

from huedot import HuedotError
from huedot.app.stipple.job import stipple_content
from huedot.app.stipple.stipple_options import StippleOptions
from huedot.svg.dots.excerpts import scene_without_dots

SVG = "{http://www.w3.org/2000/svg}"
MODE, LABEL = (
    f"{{http://www.inkscape.org/namespaces/inkscape}}{n}" for n in ("groupmode", "label")
)
PHOTO = f'<image id="photo" x="10" y="10" width="36" height="24" href="{data_uri(quadrants())}"/>'
INKS = {"inks": ["navy", "gold"]}
OLD = Path(__file__).parent / "documents-0.1.0"


def run(root, dots=77, **options):
    data = root if isinstance(root, bytes) else etree.tostring(root)
    return etree.fromstring(
        stipple_content(document(data), StippleOptions(dots=dots, **options)).data
    )


@pytest.fixture(params=["painting", "inks", "0.1.0 painting", "0.1.0 inks"])
def root(request):
    """With 60 dots."""
    if request.param.startswith("0.1.0"):
        return etree.parse(OLD / f"{request.param.split()[1]}.svg").getroot()
    return run(svg(PHOTO), 60, **(INKS if request.param == "inks" else {}))


def result_of(root):
    return root.xpath("//*[@data-huedot-made]")[0]


def ellipses(top):
    return list(top.iter(f"{SVG}ellipse"))


def extent(root):
    rows, columns = np.nonzero(render(etree.tostring(root), 200)[..., 3])
    return np.array([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]) / 2


def duplicate(element, **attributes):
    twin = copy.deepcopy(element)
    for part in twin.iter():
        part.attrib.pop("id", None)
    twin.attrib.update(attributes)
    element.addnext(twin)
    return twin


def wrap(element, **attributes):
    group = etree.Element(f"{SVG}g", attributes)
    element.addprevious(group)
    group.append(element)


def test_a_rerun_leaves_only_the_new_dots(root):
    for options in (INKS, {}, {"inks": 3}, {"ground": "none"}):
        root = run(root, **options)
        assert len(ellipses(root)) == 77
    assert not list(root.iter(f"{SVG}path"))
    assert len(list(root.iter(f"{SVG}clipPath"))) == 1
    assert all(len(group) for group in root.iter(f"{SVG}g"))


@pytest.mark.parametrize("options", [{}, INKS])
def test_one_click_selects_all_the_dots(root, options):
    """Inkscape selects the outermost group that is not a layer."""
    dots = ellipses(run(root, **options))
    (clicked,) = {[g for g in dot.iterancestors(f"{SVG}g") if not g.get(MODE)][-1] for dot in dots}
    assert clicked.getparent().get(LABEL) == "Stipple: photo"


@pytest.mark.parametrize("depth", range(4))
@pytest.mark.parametrize(
    ("tag", "attributes"),
    [
        ("text", {}),
        (
            "ellipse",
            {"cx": "9", "cy": "9", "rx": "2", "ry": "2", "style": "fill:red;stroke-width:.2"},
        ),
        (
            "ellipse",
            {"cx": "9", "cy": "9", "rx": "30", "ry": "20", "style": "fill:#ff0000;stroke:none"},
        ),
        ("path", {"d": "M1 1L9 9L1 9z", "style": "fill:#000080;stroke:none"}),
    ],
)
def test_what_is_drawn_among_the_dots_stays_where_it_is(root, depth, tag, attributes):
    home = [*ellipses(root)[-1].iterancestors()][depth]
    place = on_page(etree.SubElement(home, SVG + tag, attributes, lang="mine"))
    for _ in range(2):
        root = run(root, **INKS)
        (mine,) = root.xpath("//*[@lang]")
        assert on_page(mine) == pytest.approx(place)
        assert len(ellipses(root)) == 77 + (tag == "ellipse")
        assert not mine.xpath("following::*[@data-dot]") or mine.xpath(
            "ancestor::*[@data-huedot-ink]"
        )


@pytest.mark.parametrize("depth", range(3))
def test_duplicates_are_kept(root, depth):
    twin = duplicate(
        [*ellipses(root)[0].iterancestors()][depth], id="twin", transform="translate(50)"
    )
    kept = len(ellipses(twin))
    for _ in range(2):
        root = run(root)
        assert len(ellipses(root.xpath("//*[@id='twin']")[0])) == kept
        assert len(ellipses(root)) == kept + 77


def test_a_selected_duplicate_is_rerun_in_its_own_place(root):
    duplicate(result_of(root), id="twin", transform="translate(50 50)")
    root = run(root, select=["twin"])
    assert [len(ellipses(each)) for each in root.xpath("//*[@data-huedot-made]")] == [60, 77]
    assert extent(root) == pytest.approx([10, 10, 96, 84], abs=1)
    root = run(root, 33)
    assert [len(ellipses(each)) for each in root.xpath("//*[@data-huedot-made]")] == [33, 77]


@pytest.mark.parametrize("select", [[], ["mine"], ["photo"]])
def test_grouped_dots_are_replaced_and_not_doubled(root, select):
    wrap(result_of(root), id="mine", transform="translate(20 30)")
    root = run(root, select=select)
    assert len(ellipses(root)) == 77
    assert extent(root) == pytest.approx([30, 40, 66, 64], abs=0.6)


def test_dots_moved_batch_by_batch_are_followed(root):
    for batch in {dot.getparent() for dot in ellipses(root)}:
        batch.set("transform", "translate(40 50)")
    assert extent(run(root)) == pytest.approx([50, 60, 86, 84], abs=0.6)


@settings(max_examples=15)
@given(st.floats(0.5, 1.5), st.floats(0.5, 1.5), st.integers(-20, 20), st.sampled_from([0, 15]))
def test_new_dots_land_on_the_old_and_keep_the_pages_measure(across, down, turn, skew):
    root = run(svg(PHOTO), 900)
    result_of(root).set(
        "transform", f"translate(20 25) rotate({turn}) skewX({skew}) scale({across} {down})"
    )
    assert extent(run(root, 900)) == pytest.approx(extent(root), abs=2)
    dot = ellipses(run(root, inks=1, dot_size="2px"))[0]
    matrix = on_page(dot)[:2, :2] * [float(dot.get("rx")), float(dot.get("ry"))]
    assert np.linalg.svd(matrix)[1] == pytest.approx([1, 1], rel=0.04)


def test_moving_the_photo_along_with_its_dots_moves_them_once():
    root = run(svg(PHOTO))
    root[0].set("x", "40")
    result_of(root).set("transform", "translate(30)")
    assert extent(run(root)) == pytest.approx([40, 10, 76, 34], abs=0.6)


def test_an_ink_layer_keeps_the_name_and_opacity_that_the_user_gave_it():
    root = run(svg(PHOTO), **INKS)
    root.xpath("//*[@data-huedot-ink='1']")[0].attrib.update(
        {LABEL: "1 Fineliner", "opacity": ".5"}
    )
    layers = run(root, inks=["pink", "black"]).xpath("//*[@data-huedot-ink]")
    assert [(layer.get(LABEL), layer.get("opacity")) for layer in layers] == [
        ("1 Fineliner", ".5"),
        ("2 Ink #000000", None),
    ]


def test_deleted_dots_come_back_in_their_layer(root):
    result_of(root).getparent().remove(result_of(root))
    root = run(root)
    assert len(ellipses(root)) == 77
    assert len(root.xpath("//*[@data-huedot-source]")) == 1


def test_dots_pasted_beside_a_stranger_with_the_same_id_are_not_repainted_from_it():
    root = etree.fromstring(svg(PHOTO.replace('x="10"', 'x="50"')))
    root.append(result_of(run(svg(PHOTO))))
    with pytest.raises(HuedotError, match="not in this document"):
        run(root, select=[result_of(root).get("id")])
    assert len(ellipses(run(root, 20))) == 97


def test_locked_dots_are_left(root):
    result_of(root).set("{http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd}insensitive", "true")
    with pytest.raises(HuedotError, match="unlocked"):
        run(root)


def test_0_1_0s_paths_are_replaced_and_its_effects_are_not_applied_twice():
    root = run((OLD / "paths.svg").read_bytes(), 500, ground="none")
    assert not list(root.iter(f"{SVG}path"))
    assert extent(root) == pytest.approx([10, 10, 28, 34], abs=0.6)
    assert render(etree.tostring(root))[..., 3].max() == pytest.approx(128, abs=2)


def test_0_1_0s_dots_in_defs_give_way_to_dots_on_the_page():
    root = run(run((OLD / "symbol.svg").read_bytes()), 500)
    assert len(ellipses(root.xpath("*[@data-huedot-source]")[0])) == 500
    assert extent(root) == pytest.approx([20, 20, 92, 68], abs=0.6)


def test_a_duplicate_that_lies_under_its_original_is_kept():
    root = run(svg(PHOTO), 60, **INKS)
    layer = root.xpath("//*[@data-huedot-ink='2']")[0]
    twin = duplicate(layer, id="twin", transform="translate(50)")
    layer.getparent().insert(0, twin)
    root = run(root, **INKS)
    assert len(ellipses(root.xpath("//*[@id='twin']")[0])) == len(ellipses(twin))
    assert len(ellipses(root)) == len(ellipses(twin)) + 77


@pytest.mark.parametrize("depth", [1, 2])
def test_a_selected_duplicate_of_one_ink_is_rerun_and_not_its_original(depth):
    root = run(svg(PHOTO), 60, inks=1)
    twin = duplicate([*ellipses(root)[0].iterancestors()][depth], id="twin")
    twin.set("transform", f"translate(50 50) {twin.get('transform', '')}")
    first = [dot.get("cx") for dot in ellipses(root)[:60]]
    root = run(root, 300, inks=1, select=["twin"])
    assert [dot.get("cx") for dot in ellipses(root)[:60]] == first
    assert len(ellipses(root)) == 360
    assert extent(root) == pytest.approx([10, 10, 96, 84], abs=2)
    assert len(ellipses(run(root, 40, inks=1))) == 340


def test_inks_that_were_laid_side_by_side_stay_so():
    root = run(svg(PHOTO), 400, **INKS)
    root.xpath("//*[@data-huedot-ink='1']")[0].set("transform", "translate(50)")
    assert extent(run(root, 400, **INKS)) == pytest.approx(extent(root), abs=1.5)


def test_0_1_0s_duplicated_and_moved_paths_are_kept():
    root = etree.parse(OLD / "paths.svg").getroot()
    path = list(root.iter(f"{SVG}path"))[-1]
    duplicate(path, d="M1 1" + path.get("d")[path.get("d").index("a") :], lang="mine")
    assert [path.get("lang") for path in run(root, ground="none").iter(f"{SVG}path")] == ["mine"]


def test_rules_about_neighbours_keep_their_effect():
    data = svg(
        '<style>rect+circle{fill:gold}</style><rect id="r" width="9" height="9"/><circle cx="50" cy="50" r="9"/>'
    )
    assert render(etree.tostring(run(data, select=["r"])))[50, 50].tolist() == [255, 215, 0, 255]


def test_earlier_dots_are_followed_only_where_they_may_be_stippled():
    root = run(svg(PHOTO), 60)

    def followed(*select):
        drawing = document(etree.tostring(root))
        scene = scene_without_dots(drawing, drawing.select(select))
        return sum(dot in scene.appearances for dot in ellipses(drawing.root))

    assert followed() == 0
    ellipses(root)[0].set("id", "one")
    assert followed("one") == 60
    etree.SubElement(root, f"{SVG}use", href=f"#{result_of(root).get('id')}")
    assert followed() == 60


def test_a_shape_that_was_drawn_among_the_dots_can_be_stippled():
    root = run(svg(PHOTO), 60)
    group = etree.SubElement(ellipses(root)[0].getparent(), f"{SVG}g")
    etree.SubElement(group, f"{SVG}rect", id="own", width="20", height="20", fill="red")
    assert len(ellipses(run(root, select=["own"]))) == 60 + 77
