"""Text stays legible, judged from pixels with none of Huedot's own measures."""

import io
import re

import numpy as np
import pytest
import resvg_py
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree
from PIL import Image
from support import document, svg

from huedot.app.recolor.artwork import Artwork
from huedot.app.recolor.coloring import Coloring
from huedot.app.recolor.grouping import Grouping
from huedot.app.recolor.job import suggest_for
from huedot.app.recolor.lettering import contrasts_in
from huedot.app.recolor.wishes import Wishes
from huedot.errors import collected_notes
from huedot.svg import Purpose


def outlined(y, style, width=60):
    """As Inkscape leaves text that is turned to paths. One thick bar needs no font."""
    return f'<g aria-label="I" id="text{y}" {style}><path d="M20 {y}h{width}v6H20z"/></g>'


GROUND = '<rect width="100" height="100" fill="#ffffff"/>'
BUTTON = '<rect x="10" y="60" width="80" height="30" fill="#2563eb"/>'
CARD = svg(GROUND + BUTTON + outlined(20, 'fill="#4b5563"') + outlined(72, 'fill="#ffffff"'))


def pixels(data, width=100):
    png = resvg_py.svg_to_bytes(svg_string=data.decode(), width=width, background="white")
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGB"))


def ratio(first, second):
    def luminance(rgb):
        level = np.asarray(rgb) / 255
        linear = np.where(level <= 0.04045, level / 12.92, ((level + 0.055) / 1.055) ** 2.4)
        return linear @ [0.2126, 0.7152, 0.0722] + 0.05

    return np.maximum(luminance(first), luminance(second)) / np.minimum(
        luminance(first), luminance(second)
    )


def contrast(data, y):
    """The least along the bar at this height, against what is just above it."""
    seen = pixels(data)
    return ratio(seen[y + 3, 22:78], seen[y - 3, 22:78]).min()


def opened(data, **grouping):
    return Artwork(document(data), Grouping(**grouping))


def suggestions(data, grouping=None, **wishes):
    found = suggest_for(opened(data, **grouping or {}), 8, Wishes(**wishes))
    return [coloring.to_bytes() for coloring in found]


def all_in(artwork, rgb):
    """The worst colouring: every group alike."""
    return Coloring(artwork, np.tile(np.uint8(rgb), (len(artwork.groups), 1)))


@pytest.mark.parametrize("structure", ["keep", "free"])
def test_a_white_ground_locked_dark_gives_light_text(structure):
    for result in suggestions(CARD, {"structure": structure}, lock=["#ffffff=#121212"]):
        assert pixels(result)[5, 5].tolist() == [0x12] * 3
        assert min(contrast(result, 20), contrast(result, 72)) >= 4.5


@settings(max_examples=15, deadline=None)
@given(st.lists(st.tuples(*[st.integers(0, 255)] * 3), min_size=3, max_size=3))
def test_any_colouring_is_made_legible(colors):
    result = Coloring(opened(CARD), np.uint8(colors)).to_bytes()
    assert min(contrast(result, 20), contrast(result, 72)) >= 4.499


def test_terms_name_the_text_and_its_ground():
    artwork = opened(CARD)
    names = [group.name for group in artwork.groups]
    terms = {(names[text], names[ground], ratio) for text, ground, ratio in contrasts_in(artwork)}
    assert terms == {("#4b5563", "#ffffff", 4.5), ("#ffffff", "#2563eb", 4.5)}


def test_faint_text_is_only_no_worse():
    faint = svg(GROUND + outlined(20, 'fill="#e08080"'))
    result = all_in(opened(faint, structure="free"), (255, 255, 255)).to_bytes()
    assert contrast(faint, 20) <= contrast(result, 20) < contrast(faint, 20) + 0.15


def test_text_on_the_bare_page_and_translucent_text_count():
    data = svg(BUTTON + outlined(20, 'fill="#000000" opacity=".6"'))
    assert contrast(all_in(opened(data), (250, 240, 120)).to_bytes(), 20) >= 4.5


def test_text_across_a_gradient_is_legible_at_both_ends():
    stops = '<stop stop-color="#ffe0a0"/><stop offset="1" stop-color="#a0e0ff"/>'
    ground = f'<linearGradient id="g">{stops}</linearGradient>'
    ground += '<rect width="100" height="100" fill="url(#g)"/>'
    for result in suggestions(svg(ground + outlined(20, 'fill="#301040"')), {"structure": "free"}):
        assert contrast(result, 20) >= 4.45


@pytest.mark.parametrize(
    "style", ["mix-blend-mode:darken", "mix-blend-mode:lighten", "opacity:.5", "opacity:1"]
)
def test_text_at_the_head_and_foot_is_judged_on_what_shows_behind_each(style):
    panels = "".join(
        f'<rect y="{y}" width="100" height="22" fill="{fill}" style="{style}"/>'
        for y, fill in ((0, "#ffe0a0"), (78, "#a0e0ff"))
    )
    text = outlined(8, 'fill="#301040"') + outlined(88, 'fill="#301040"')
    artwork = opened(svg(GROUND + panels + text), structure="free")
    assert len(artwork.captions.plain) == (2 if style == "opacity:1" else 0)
    for colors in np.random.default_rng(0).integers(256, size=(8, len(artwork.groups), 3)):
        result = Coloring(artwork, np.uint8(colors)).to_bytes()
        assert min(contrast(result, 8), contrast(result, 88)) >= 4.499


def test_small_unselected_text_holds_the_ground_behind_it():
    ground = '<rect id="ground" width="100" height="100" fill="#f0e0c0"/>'
    data = svg(ground + outlined(20, 'fill="#202020"', width=4))
    for result in suggestions(data, {"select": ["ground"]}, style="dark"):
        seen = pixels(result)
        assert seen[23, 22].tolist() == [0x20] * 3
        assert ratio(seen[23, 22], seen[50, 50]) >= 4.5


def test_locked_text_stays_and_the_user_is_told():
    with collected_notes() as notes:
        results = suggestions(CARD, lock=["#4b5563", "#ffffff=#505050"])
    assert {tuple(pixels(result)[23, 50]) for result in results} == {(0x4B, 0x55, 0x63)}
    assert any("#4b5563 is harder to read" in note for note in notes)


def test_kept_black_and_white_text_is_never_tinted():
    for result in suggestions(CARD, {"keep_black_white": True}, style="light"):
        assert pixels(result)[75, 50].tolist() == [255] * 3
        assert contrast(result, 72) >= 4.5


def test_flat_text_takes_one_of_the_inks():
    inks = ["#ffd166", "#ef476f", "#073b4c"]
    for result in suggestions(CARD, {"groups": 2}, palette=inks, flat=True):
        assert set(re.findall("#[0-9a-f]{6}", result.decode())) <= set(inks)
        assert contrast(result, 20) >= 4.5


def test_text_that_shares_a_rule_parts_from_it_once():
    style = "<style>.white{fill:#ffffff}</style>"
    ground = '<rect width="100" height="100" class="white"/>'
    data = svg(style + ground + BUTTON + outlined(72, 'class="white"'))
    first = all_in(opened(data), (200, 220, 90)).to_bytes()
    second = all_in(opened(first), (20, 30, 60)).to_bytes()
    assert pixels(first)[5, 5].tolist() == [200, 220, 90]
    assert min(contrast(first, 72), contrast(second, 72)) >= 4.5
    assert len(second) == len(first)


def test_the_preview_shows_what_is_saved():
    coloring = all_in(opened(CARD), (200, 90, 90))
    assert (pixels(coloring.markup(Purpose.EDITING)) == pixels(coloring.to_bytes())).all()


@pytest.mark.parametrize(
    "text",
    [
        '<text x="20" y="30" font-size="1.2" font-family="No Such Font" fill="#222">Fine</text>',
        '<flowRoot fill="#222"><flowRegion><rect width="90" height="50"/></flowRegion>'
        "<flowPara>Flowed</flowPara></flowRoot>",
        '<g id="text_1"><g fill="#222"><defs><path id="Sans-49" d="M0 0h4v9H0z"/></defs>'
        '<use xlink:href="#Sans-49" x="20"/></g></g>',
        '<defs><path id="glyph-0-1" d="M0 0h4v9H0z"/></defs>'
        '<g fill="#222"><use xlink:href="#glyph-0-1" x="20"/></g>',
    ],
)
def test_each_kind_of_text_is_found(text):
    result = all_in(opened(svg(GROUND + text)), (10, 10, 10)).to_bytes()
    (fill,) = etree.fromstring(result).xpath("//*[not(@height)]/@fill")
    assert ratio(list(bytes.fromhex(fill[1:])), (10, 10, 10)) >= 4.5


def test_a_labelled_bar_of_a_chart_is_not_text():
    bars = '<g aria-label="bar" fill="#222"><path d="M20 20h9v60h-9z"/></g>'
    assert contrasts_in(opened(svg(GROUND + bars))) == []


def test_an_html_label_moves_with_the_text_that_stands_in_for_it():
    html = '<div xmlns="http://www.w3.org/1999/xhtml" style="color:#222222">Step</div>'
    label = (
        f'<switch><foreignObject requiredFeatures="x">{html}</foreignObject>'
        '<text x="20" y="40" fill="#222222">Step</text></switch>'
    )
    root = etree.fromstring(all_in(opened(svg(GROUND + label)), (10, 10, 10)).to_bytes())
    fill = root.find(".//{*}text").get("fill")
    assert ratio(list(bytes.fromhex(fill[1:])), (10, 10, 10)) >= 4.5
    assert root.find(".//{*}div").get("style") == f"color:{fill}"
