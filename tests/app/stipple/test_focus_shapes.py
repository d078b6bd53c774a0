"""Shapes in a document that mark the focus."""

import numpy as np
import pytest
from lxml import etree
from support import data_uri, encoded, render, svg

from huedot.app.inkscape.actions import stipple
from huedot.app.inkscape.dialog import Dialog
from huedot.errors import HuedotError
from huedot.svg.geometry import parse_transform

GREY = np.full((40, 40, 3), 120, np.uint8)
IMAGE = f'<image id="im" width="100" height="100" href="{data_uri(GREY)}"/>'
FACE = '<circle id="face" cx="30" cy="60" r="14" {}/>'
RED_FACE = FACE.format('fill="red"')


@pytest.fixture
def run(huedot_cli, tmp_path, monkeypatch):
    """Stipples a.svg in place, having first written any body that is given."""
    monkeypatch.chdir(tmp_path)

    def stippled(body, *options):
        if body:
            (tmp_path / "a.svg").write_bytes(svg(body))
        return huedot_cli("stipple", "a.svg", "--dots", 2000, *options, "-o", "a.svg")

    return stippled


def finest(path="a.svg"):
    """The middle of the smallest dots, in hundredths of the picture."""
    rows = []
    for dot in etree.parse(path).iterfind(".//{*}ellipse[@data-dot]"):
        rows.append([*centre_of(dot), float(dot.get("rx")) * float(dot.get("ry"))])
    rows = np.array(rows)
    smallest = rows[rows[:, 2].argsort()[: len(rows) // 6], :2]
    return np.median(smallest, axis=0) / rows[:, :2].max(0) * 100


def centre_of(dot):
    local = [float(dot.get("cx", 0)), float(dot.get("cy", 0)), 1]
    return (parse_transform(dot.get("transform", "")) @ local)[:2]


def change(xpath, **attributes):
    tree = etree.parse("a.svg")
    tree.xpath(xpath)[0].attrib.update(attributes)
    tree.write("a.svg")


@pytest.mark.parametrize(
    "body",
    [
        IMAGE + RED_FACE,
        IMAGE + FACE.format('fill="none" stroke="red"'),
        IMAGE + FACE.format('style="fill:none;opacity:0"'),
        IMAGE + FACE.format('fill="#f000" visibility="hidden"'),
        IMAGE + FACE.format('display="none"'),
        f'{IMAGE}<g style="display:none">{RED_FACE}<path/></g>',
        f"<style>circle{{fill:none!important}}</style>{IMAGE}{RED_FACE}",
        f'{IMAGE}<g transform="translate(30 60) scale(-2)"><circle id="face" r="7"/></g>',
        f'{IMAGE}<defs><circle id="c" r="14" fill="none"/></defs><use id="face" href="#c" x="30" y="60"/>',
        f'<g transform="rotate(30) skewX(9) scale(.5 .7)">{IMAGE}{RED_FACE}</g>',
        f'<clipPath id="c"><rect width="100" height="100"/></clipPath><image x="-100" width="200" height="200" clip-path="url(#c)" href="{data_uri(GREY)}"/>{RED_FACE}',
    ],
    ids=range(11),
)  # fmt: skip
def test_the_interior_counts_however_it_is_drawn(run, body):
    assert run(body, "--focus", "face").status == 0
    assert finest() == pytest.approx((30, 60), abs=3)


@pytest.mark.parametrize(
    "select", [[], ["--select", "all"], ["--select", "im", "--select", "face"]]
)
def test_the_shape_is_hidden_and_never_painted(run, tmp_path, select):
    body = f'<g id="all">{IMAGE}{RED_FACE}</g>'
    options = "--focus", "face", "--fidelity", 1, "--json"
    assert run(body, *select, *options).facts["images"] == 1
    shown = render((tmp_path / "a.svg").read_bytes())
    assert shown[55:65, 25:35, :3].mean((0, 1)) == pytest.approx([120] * 3, abs=12)
    assert etree.parse("a.svg").xpath("//*[@id='face']")


@pytest.mark.parametrize("rerun", [["--again"], ["--focus", "face"]])
def test_it_stays_on_the_picture_when_the_dots_move(run, rerun):
    run(IMAGE + RED_FACE, "--focus", "face")
    change("//*[@data-huedot-made]", transform="translate(300 20) rotate(40)")
    assert run(None, *rerun).status == 0
    assert finest() == pytest.approx((30, 60), abs=3)


def test_a_shape_that_is_put_over_moved_dots_counts_where_it_is(run):
    run(IMAGE + RED_FACE, "--focus", "face")
    change("//*[@data-huedot-made]", transform="translate(300)")
    change("//*[@id='face']", cx="370", style="")
    assert run(None, "--again").status == 0
    assert finest() == pytest.approx((70, 60), abs=3)


def test_each_picture_records_the_shapes_that_lie_on_it(run, huedot_cli):
    other = IMAGE.replace('id="im"', 'id="other" x="200"')
    eye = '<circle id="left eye" cx="70" cy="20" r="5"/>'
    run(IMAGE + other + RED_FACE + eye, "--focus", "face", "--focus", "left eye")
    assert run(None, "--again").status == 0
    first, second = huedot_cli("settings", "a.svg").out.splitlines()
    assert "--focus face --focus 'left eye'" in first
    assert "--focus" not in second


def test_a_deleted_shape_is_reported(run):
    run(IMAGE + RED_FACE, "--focus", "face")
    change("//*[@id='face']", id="renamed")
    assert "'face' is gone" in str(run(None, "--again", "--json").facts)


@pytest.mark.parametrize(
    ("shape", "options", "named"),
    [
        (FACE.format('transform="translate(200)"'), ["--focus", "face"], "lies outside"),
        ('<g id="face"/>', ["--focus", "face"], "covers no area"),
        ("", ["--focus", "im"], "what is to be stippled"),
        ("", ["--focus", "face"], "no object with the id"),
        (RED_FACE, ["--focus", "face", "--inks", 1, "--dot-size", 2], "dot size"),
    ],
)
def test_an_unusable_shape_is_refused(run, shape, options, named):
    assert named in run(IMAGE + shape, *options).complaint


def test_a_bitmap_has_no_shapes(huedot_cli, tmp_path):
    (tmp_path / "a.png").write_bytes(encoded(GREY))
    run = huedot_cli("stipple", tmp_path / "a.png", "--focus", "face", "-o", tmp_path / "o.svg")
    assert "is a bitmap" in run.complaint


def test_the_dialog_takes_the_topmost_shape_and_keeps_it_for_a_rerun(tmp_path):
    path = tmp_path / "a.svg"
    path.write_bytes(svg(f'<rect id="wall" width="100" height="100" fill="grey"/>{RED_FACE}'))
    controls = ["--painting_mark_focus=true", "--painting_dots=2000", str(path)]
    with pytest.raises(HuedotError, match="No shape is selected"):
        stipple(Dialog(controls))
    for selection in (["--id=face", "--id=wall"], []):
        path.write_bytes(stipple(Dialog([*selection, *controls])))
        assert finest(path) == pytest.approx((30, 60), abs=3)
