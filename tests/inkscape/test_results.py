"""A stipple result, handled as users handle any object in real Inkscape."""

import shutil

import pytest
from inkscape_host import PROGRAMS, until
from lxml import etree
from support import ROOT, data_uri, needs, quadrants, render, svg

pytestmark = needs(*PROGRAMS)
STIPPLE = "org.huedot.stipple.noprefs"
PHOTO = (
    f'<image id="photo" x="10" y="10" width="30" height="20" xlink:href="{data_uri(quadrants())}"/>'
)


def dots_in(top):
    """Inkscape may rewrite a round ellipse as a circle."""
    return len(list(top.iter("{*}ellipse", "{*}circle")))


def results(data):
    return etree.fromstring(data).xpath("//*[@data-huedot-made]")


@pytest.mark.parametrize("purpose", ["painting", "print"])
@pytest.mark.parametrize("old", [False, True], ids=["new", "0.1.0"])
def test_moved_duplicated_signed_and_restippled(inkscape, tmp_path, purpose, old):
    path = tmp_path / "in.svg"
    if old:
        name = "painting" if purpose == "painting" else "inks"
        shutil.copy(ROOT / f"tests/svg/dots/documents-0.1.0/{name}.svg", path)
    else:
        path.write_bytes(svg(PHOTO))
        inkscape.prefer("stipple", purpose=purpose, painting_dots=60, print_dots=60)
        path.write_bytes(inkscape.batch(path, STIPPLE))
    (result,) = results(path.read_bytes())
    result.set("id", result.get("id", "dots"))
    holder = next(result.iter("{*}ellipse", "{*}circle")).getparent().getparent()
    etree.SubElement(holder, "{http://www.w3.org/2000/svg}text", id="signature").text = "Me"
    path.write_bytes(etree.tostring(result.getroottree()))

    controls = {f"{purpose}_dots": 700, f"{purpose}_ground": "ivory"}
    inkscape.prefer("stipple", purpose=purpose, **controls)
    select = f"select-by-id:{result.get('id')}"
    handle = [select, "duplicate", "transform-translate:50,0", "select-clear", select]
    after = inkscape.batch(path, *handle, "transform-translate:0,50", "selection-group", STIPPLE)

    assert sorted(map(dots_in, results(after))) == [60, 700]
    assert after.count(b">Me<") == 2
    shown = render(after)[..., 3]
    assert shown[62:78, 12:38].all()
    assert shown[12:28, 62:88].any()
    assert not shown[:50, :50].any()


def test_one_click_takes_all_the_inks(inkscape, tmp_path):
    path = tmp_path / "in.svg"
    picture = f'<image width="100" height="100" preserveAspectRatio="none" xlink:href="{data_uri(quadrants())}"/>'
    path.write_bytes(svg(picture))
    inkscape.prefer("stipple", purpose="print", print_dots=1200, print_inks=3, print_ground="ivory")
    path.write_bytes(inkscape.batch(path, STIPPLE))
    with inkscape.editing(path):
        inkscape.press("5")
        inkscape.click("in.svg - Inkscape", 0.45, 0.5)
        inkscape.press("Delete")
        until(lambda: inkscape.is_modified(path), "the deletion")
        inkscape.press("ctrl+s")
        until(lambda: not inkscape.is_modified(path), "the save")
    root = etree.parse(path).getroot()
    assert dots_in(root) == 0
    assert root.find("{*}image") is not None
