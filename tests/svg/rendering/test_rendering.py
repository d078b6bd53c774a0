import base64
import io
import re

import numpy as np
import pytest
from PIL import Image
from support import data_uri, document, encoded, needs, quadrants, render, svg

from huedot.app.recolor.calls import recolor_artwork
from huedot.bitmap import decode_png
from huedot.errors import HuedotError
from huedot.svg.document import Document, parse_markup
from huedot.svg.links import linked_file
from huedot.svg.rendering import fonts
from huedot.svg.rendering.page_png import document_png
from huedot.svg.rendering.picture import Picture
from huedot.svg.rendering.unchanged import unchanged_markup
from huedot.svg.rendering.unrendered import left_out

RED, YELLOW, CLEAR = [200, 50, 50, 255], [220, 200, 60, 255], [0, 0, 0, 0]
SHAPES = '<rect width="50" height="9" fill="red"/><rect x="50" width="50" height="9" fill="blue"/>'
MESH = '<defs><meshgradient id="m"/></defs>'


def image(link, attributes=""):
    return f'<image width="100" height="100" xlink:href="{link}" {attributes}/>'


def shown(body, folder=None, width=None):
    drawing = Document(svg(body), "test.svg", [folder] if folder else [])
    return decode_png(document_png(drawing, width)).astype(int)


def stripes(height, width):
    return np.tile(np.array([0, 255], np.uint8), (height, width // 2))


@pytest.mark.parametrize("format", ["PNG", "TIFF", "BMP"])
def test_linked_images_show(tmp_path, caplog, format):
    (tmp_path / "a b.img").write_bytes(encoded(quadrants(40, 40), format))
    pixels = shown(image("a%20b.img"), tmp_path)
    assert [pixels[20, 20].tolist(), pixels[80, 80].tolist()] == [RED, YELLOW]
    assert not caplog.messages


@pytest.mark.parametrize("link", ["gone.png", "https://x.invalid/a.png", "x" * 5000, "%00", ""])
def test_only_local_files_are_found(tmp_path, link):
    drawing = Document(svg(image(link)), "test.svg", [tmp_path])
    assert linked_file(drawing, drawing.root[0]) is None
    with pytest.raises(HuedotError):
        Picture(drawing, drawing.root[0]).uri(None)


@pytest.mark.parametrize("size", ['width="100" height="67" preserveAspectRatio="xMinYMin"', ""])
def test_a_reduced_image_keeps_its_size_and_shape(size):
    body = f'<image {size} href="{{}}"/>'
    drawing = document(svg(body.format(data_uri(quadrants(62, 94)))))
    drawn = decode_png(document_png(drawing, 10)).astype(int)
    assert abs(drawn[..., 3] - render(drawing.to_bytes(), 10)[..., 3]).max() <= 2


def test_a_photo_is_smooth_when_small_and_sharp_when_large():
    body = image(data_uri(stripes(1000, 1000)))
    assert abs(shown(body, width=37)[2:-2, 2:-2, 0] - 127).max() < 8
    assert shown(body, width=1000)[..., 0].std() > 90


def test_a_photo_in_a_figma_fill_is_sharp():
    body = (
        '<pattern id="p" patternContentUnits="objectBoundingBox" width="1" height="1">'
        '<use href="#i" transform="scale(.005)"/></pattern>'
        f'<defs><image id="i" width="200" height="200" href="{data_uri(stripes(200, 200))}"/></defs>'
        '<rect width="100" height="100" fill="url(#p)"/>'
    )
    assert shown(body, width=200)[..., 0].std() > 80


@pytest.mark.parametrize("content", [None, b"private words", encoded(stripes(99, 98))[:60]])
def test_an_unreadable_image_is_left_out_with_a_note(tmp_path, caplog, content):
    if content:
        (tmp_path / "a.png").write_bytes(content)
    assert not shown(image("a.png"), tmp_path).any()
    assert len(caplog.messages) == 1
    assert "a.png" in caplog.text


def test_hidden_images_are_not_missed(tmp_path, caplog):
    link = image("gone.png")
    shown(f'<g display="none">{link}</g><g visibility="hidden">{link}</g><defs>{link}</defs>')
    assert not caplog.messages


def test_a_placed_svg_shows_its_css_and_photos(tmp_path):
    (tmp_path / "a.png").write_bytes(encoded(quadrants(40, 40)))
    inner = svg(image("a.png") + '<rect width="9" height="9" style="--c:blue;fill:var(--c)"/>')
    pixels = shown(image("data:image/svg+xml;base64," + base64.b64encode(inner).decode()), tmp_path)
    assert [pixels[4, 4].tolist(), pixels[80, 80].tolist()] == [[0, 0, 255, 255], YELLOW]


def test_an_svg_placed_in_itself_ends(tmp_path, caplog):
    (tmp_path / "a.svg").write_bytes(svg(image("a.svg") * 9 + SHAPES))
    assert shown(image("a.svg"), tmp_path)[4, 20].tolist() == [255, 0, 0, 255]
    assert "within itself" in caplog.text


@pytest.mark.parametrize(
    ("body", "named"),
    [
        (MESH + '<rect width="9" height="9" fill="url(#m)"/>', "mesh gradients"),
        ('<hatch id="h"/><rect width="9" height="9" stroke="url(#h)"/>', "hatches"),
        ("<flowRoot><flowPara>Words</flowPara></flowRoot>", "flowed text"),
        ('<text style="inline-size:40">Some words</text>', "flowed text"),
        ('<use href="other.svg#a"/>', "clones from other files"),
        (MESH + '<rect display="none" fill="url(#m)"/><flowRoot><flowPara/></flowRoot>', None),
        ('<text style="inline-size:40"><tspan x="0" y="9">Some</tspan></text>', None),
    ],
)
def test_what_is_left_out_is_named(body, named):
    losses = left_out(parse_markup(unchanged_markup(document(svg(body)))))
    assert [named in loss for loss in losses] == ([True] if named else [])


def test_only_pngs_get_a_note_and_only_one(tmp_path, caplog):
    (tmp_path / "a.svg").write_bytes(svg(SHAPES + image("gone.png")))
    colorings = recolor_artwork(tmp_path / "a.svg", 3, seed=1)
    colorings[0].picture(1000)
    assert b'"gone.png"' in colorings.sheet(".svg")
    assert not caplog.messages
    list(colorings.files(".png"))
    assert len(caplog.messages) == 1
    colorings.sheet(".png")
    assert len(caplog.messages) == 2


def test_a_sheet_holds_a_photo_once_and_shows_it_in_every_copy(tmp_path):
    noise = np.random.default_rng(0).integers(256, size=(120, 120, 3))
    photo = image(data_uri(noise), 'transform="translate(0 20)"')
    (tmp_path / "a.svg").write_bytes(svg(SHAPES + photo + '<rect y="99" width="100" height="1"/>'))
    colorings = recolor_artwork(tmp_path / "a.svg", 2, seed=1)
    sheet = colorings.sheet(".svg")
    assert len(re.findall(b"data:image", sheet)) == 1
    for pixels in (render(sheet, 1260), decode_png(colorings.sheet(".png"))):
        for x in (200, 816):
            assert abs(pixels[300:500, x : x + 200, :3].mean() - 127) < 5
            assert pixels[180:210, x : x + 200].min() == 255


@pytest.mark.parametrize("content", ["{}", '<use href="#g"/>'])
def test_groups_clip(content):
    group = '<g id="g" transform="translate(50)"><g><rect width="50" height="50"/></g></g>'
    pixels = shown(
        f'<clipPath id="c">{content.format(group)}</clipPath><defs>{group}</defs>'
        '<rect width="100" height="100" clip-path="url(#c)"/>'
    )
    assert pixels[:50, 50:, 3].all()
    assert pixels[..., 3].sum() == 2500 * 255


def test_a_non_scaling_stroke_keeps_its_width():
    line = '<path d="M0 5H10" stroke="red" stroke-width="2" vector-effect="non-scaling-stroke"/>'
    assert shown(f'<g transform="scale(10)">{line}</g>')[:, 50, 3].sum() == 2 * 255


def test_a_missing_filter_hides_nothing_and_solid_colours_paint():
    solid = '<solidcolor id="s" solid-color="#c83232"/>'
    pixels = shown(solid + '<rect width="9" height="9" fill="url(#s)" filter="url(#gone)"/>')
    assert pixels[4, 4].tolist() == RED


@pytest.mark.parametrize(("opacity", "expected"), [(1, RED), (0, CLEAR)])
def test_the_page_has_the_colour_that_inkscape_exports(opacity, expected):
    view = f'<sodipodi:namedview pagecolor="#c83232" inkscape:pageopacity="{opacity}"/>'
    assert shown(view)[50, 50].tolist() == expected


def test_later_pages_are_noted(caplog):
    pages = "".join(f'<inkscape:page x="{x}" width="100" height="100"/>' for x in (0, 110))
    shown(f"<sodipodi:namedview>{pages}</sodipodi:namedview>")
    assert "pages after the first" in caplog.text


def test_an_external_stylesheet_is_noted(caplog):
    shown("<style>@import url(brand.css);</style>" + SHAPES)
    assert "brand.css" in caplog.text


def test_a_png_prints_at_the_size_of_the_page():
    png = document_png(document(svg("", 'width="2in" height="1in"')), 600)
    assert Image.open(io.BytesIO(png)).info["dpi"] == pytest.approx((300, 300), abs=0.05)


@needs("fc-match")
def test_monospace_text_is_monospaced():
    def width(letters, family):
        pixels = shown(f'<text y="20" font-family="{family}">{letters}</text>')
        return np.flatnonzero(pixels[..., 3].any(0))[-1]

    assert width("iiiiiiii", "No Such, monospace") > 0.9 * width("mmmmmmmm", "monospace")
    assert width("iiiiiiii", "sans-serif") < 0.5 * width("mmmmmmmm", "sans-serif")


def test_generic_families_have_fonts_on_windows(monkeypatch):
    monkeypatch.setattr(fonts.sys, "platform", "win32")
    assert fonts.with_substitute('"Only Here", Serif') == "'Only Here','Times New Roman'"


@needs("fc-match")
def test_flowed_text_wraps_within_its_frame():
    frame = '<flowRegion><rect x="10" y="10" width="70" height="48"/></flowRegion>'
    pixels = shown(f"<flowRoot>{frame}<flowPara>{'a few words ' * 20}</flowPara></flowRoot>")
    rows, columns = np.nonzero(pixels[..., 3])
    assert 10 <= rows.min() < 20 and 45 < rows.max() <= 58
    assert columns.min() >= 10 and columns.max() < 85
