"""Colours besides a shape's resting paint change with it, and only within the selection."""

import base64
import colorsys
import io
import re
import subprocess

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from support import data_uri, difference, document, inverted, needs, negative, render, svg

from huedot import HuedotError
from huedot.app.recolor.artwork import Artwork
from huedot.app.recolor.coloring import Coloring
from huedot.app.recolor.grouping import Grouping
from huedot.app.recolor.replacement import Replacement, with_replaced
from huedot.arrays import octets
from huedot.errors import collected_notes
from huedot.svg.geometry import all_pages
from huedot.svg.rendering.purpose import Purpose

RED, BLUE, GOLD = (208, 32, 48), (16, 96, 224), (255, 215, 0)
SQUARE = 'width="100" height="100"'
XHTML = 'xmlns="http://www.w3.org/1999/xhtml"'


def replaced(body, changes=None, **grouping):
    data = svg(body) if isinstance(body, str) else body
    return with_replaced(document(data), Grouping(**grouping), changes or {RED: BLUE}, ".svg")


def areas(body):
    return {g.name: round(g.area, 2) for g in Artwork(document(svg(body)), Grouping()).groups}


def all_blue(body):
    artwork = Artwork(document(svg(body)), Grouping())
    return Coloring(artwork, octets([BLUE] * len(artwork.groups)))


def matrix(red, green, blue):
    return f'<feColorMatrix values="0 0 0 0 {red} 0 0 0 0 {green} 0 0 0 0 {blue} 0 0 0 1 0"/>'


def under_shape(primitives, space="sRGB"):
    return (
        '<filter id="f" filterUnits="userSpaceOnUse" x="0" y="0" width="100" height="100" '
        f'color-interpolation-filters="{space}">{primitives}<feComposite in2="SourceAlpha" operator="in"/>'
        '<feOffset dy="50"/><feBlend in="SourceGraphic"/></filter>'
    )


# Each casts a dark red shadow 50 units down.
SHADOWS = {
    "flood": (under_shape('<feFlood flood-color="#990d1f"/>'), "url(#f)"),
    "matrix": (under_shape(matrix(0.6, 0.05, 0.12)), "url(#f)"),
    "linear matrix": (under_shape(matrix(0.319, 0.004, 0.0137), "linearRGB"), "url(#f)"),
    "feDropShadow": (
        '<filter id="f" height="3"><feDropShadow dx="0" dy="50" stdDeviation="0" '
        'style="flood-color:#990d1f"/></filter>',
        "url(#f)",
    ),
}


def shadowed(name):
    definition, value = SHADOWS[name]
    return f"<style>g{{filter:{value}}}</style>{definition}" + "".join(
        f'<g><rect id="{side}" x="{x}" width="50" height="50" fill="#d02030"/></g>'
        for side, x in (("left", 0), ("right", 50))
    )


def assert_dark_blue(pixel):
    hue, _, value = colorsys.rgb_to_hsv(*pixel[:3] / 255)
    assert 210 < hue * 360 < 230
    assert 0.55 < value < 0.75


@pytest.mark.parametrize("name", SHADOWS)
def test_a_shadow_follows_its_shape_and_no_other(name):
    before, after = render(svg(shadowed(name))), render(replaced(shadowed(name), select=["left"]))
    assert_dark_blue(after[75, 25])
    assert difference(before, after)[:, 51:].max() == 0


@pytest.mark.parametrize("name", SHADOWS)
def test_a_shadow_follows_in_suggestions_and_their_previews(name):
    assert areas(shadowed(name)) == {"#d02030": 1}
    coloring = all_blue(shadowed(name))
    assert_dark_blue(render(coloring.to_bytes())[75, 25])
    assert_dark_blue(render(coloring.markup(Purpose.PREVIEW))[75, 25])


def test_black_shadows_stay_and_other_glows_are_colours_of_their_own():
    style = "filter:drop-shadow(0 1px #000) drop-shadow(0 0 4px gold) drop-shadow(0 1px #101828)"
    body = f'<rect {SQUARE} style="{style}"/>'
    assert list(areas(body)) == ["#000000", "#ffd700"]
    wanted = style.replace("gold", "#1060e0").encode()
    assert wanted in replaced(body, {(0, 0, 0): RED, GOLD: BLUE})
    assert wanted in all_blue(body).to_bytes()


PLACES = {
    "values": '<rect SQUARE><animate attributeName="fill" values="#d02030; tan;#d02030"/></rect>',
    "set": '<rect id="r" SQUARE/><set href="#r" attributeName="stroke" to="#d02030"/>',
    "stop": '<linearGradient id="g"><stop><animateColor attributeName="stop-color" from="#d02030" to="tan"/>'
    '</stop></linearGradient><rect SQUARE fill="url(#g)"/>',
    "keyframes": "<style>rect{animation:1s k}@keyframes k{50%{fill:#d02030}}</style><rect SQUARE/>",
    "hover": "<style>g:hover rect,a:focus-visible{fill:#d02030}</style><g><rect SQUARE/></g>",
    "nested": "<style>rect{fill:tan;&amp;:hover{fill:#d02030}}</style><rect SQUARE/>",
    "hover gradient": '<style>rect:hover{fill:url(#g)}</style><linearGradient id="g">'
    '<stop stop-color="#d02030"/></linearGradient><rect SQUARE/>',
    "print": '<style media="print">rect{fill:#d02030}</style><rect SQUARE/>',
    "dark variable": "<style>:root{--a:tan}@media (prefers-color-scheme:dark){:root{--a:#d02030}}"
    '</style><rect SQUARE style="fill:var(--a)"/>',
    "light-dark": '<rect SQUARE fill="#d02030" style="fill:light-dark(#d02030, var(--x, #d02030))"/>',
    "under a variable": '<rect SQUARE fill="#d02030" style="fill:var(--a, #d02030)"/>',
    "html": f'<style>p{{color:#d02030}}</style><foreignObject><p {XHTML} style="border:1px solid #d02030">'
    '<font color="#d02030" style="background-color:#d02030">a</font></p></foreignObject>',
    "lighting": '<filter id="f"><feDiffuseLighting lighting-color="#d02030"/></filter>'
    '<rect SQUARE filter="url(#f)"/>',
    "unused symbol": '<symbol id="s"><rect SQUARE fill="#d02030"/></symbol><rect SQUARE/>',
    "only definitions": '<defs><g id="s"><rect SQUARE fill="#d02030"/></g></defs>',
}


@pytest.mark.parametrize("body", PLACES.values(), ids=PLACES)
def test_a_colour_is_replaced_where_it_stands(body):
    body = body.replace("SQUARE", SQUARE)
    wanted = document(svg(body.replace("#d02030", "#1060e0"))).to_bytes()
    assert replaced(body) == wanted


def test_a_hover_shade_follows_suggestions_but_is_not_set_unless_named():
    body = f'<style>rect:hover{{fill:#990d1f}}</style><rect {SQUARE} fill="#d02030"/>'
    assert b"#990d1f" in replaced(body)
    assert_dark_blue(render(all_blue(body).to_bytes().replace(b":hover", b""))[50, 50])


RULES = (
    "<style>.a{fill:#c33}.a:hover{fill:#3c3}.b:hover{fill:gold}g .b:hover{fill:plum}"
    "@media print{.a{fill:teal}}</style>"
)
shapes = st.sampled_from(['rect width="20" height="20"', 'use href="#source"'])
classes = st.sampled_from(
    ["", 'class="a"', 'class="b"', 'class="a b"', 'class="a" style="fill:red"']
)


def hovered(data, stand_in):
    """By librsvg, since resvg ranks two important rules wrongly."""
    png = subprocess.check_output(["rsvg-convert"], input=data.replace(b":hover", stand_in))
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGBA")).astype(int)


@needs("rsvg-convert")
@given(
    st.lists(st.tuples(shapes, classes), min_size=5, max_size=5),
    st.sets(st.integers(0, 4), min_size=1),
)
def test_states_change_only_within_the_selection(cells, chosen):
    body = "".join(
        f'<{shape} id="s{i}" x="{20 * i}" {own}/>' for i, (shape, own) in enumerate(cells)
    )
    source = '<defs><rect id="source" width="20" height="20" class="a"/></defs>'
    original = svg(f"{RULES}{source}<g>{body}</g>", 'width="100" height="20"')
    colors = [(204, 51, 51), (51, 204, 51), GOLD, (221, 160, 221), (255, 0, 0), (0, 0, 0)]
    selection = [f"s{i}" for i in chosen]
    grouping = Grouping(select=selection)
    changes = {rgb: tuple(255 - level for level in rgb) for rgb in colors}
    result = Replacement(document(original), grouping, changes).to_bytes(".svg")
    selected = np.isin(np.arange(100) // 20, list(chosen))[:, None]
    for hover in (b"[never]", b"[width]"):
        before, after = (hovered(data, hover) for data in (original, result))
        assert difference(np.where(selected, negative(before), before), after).max() <= 3
    assert inverted(result, select=selection).count(b"<") == result.count(b"<")


def test_a_shape_that_leaves_its_groups_animation_is_reported():
    body = (
        '<g id="g" fill="#d02030"><animate attributeName="fill" to="tan"/>'
        f'<rect id="a" {SQUARE}/><rect {SQUARE}/></g>'
    )
    with collected_notes() as notes:
        replaced(body, select=["g"])
        assert not notes
        replaced(body, select=["a"])
    assert "animated" in notes[0]


def test_shared_keyframes_are_copied_for_the_selection():
    style = "<style>rect{animation:k 1s}@keyframes k{to{fill:#d02030}}</style>"
    result = replaced(f'{style}<rect id="a" {SQUARE}/><rect {SQUARE}/>', select=["a"]).decode()
    (name,) = re.findall(r'style="animation:([\w-]+) 1s"', result)
    assert style in result
    assert f"@keyframes {name}{{to{{fill:#1060e0}}}}" in result


@pytest.mark.parametrize("rule", ["@layer x", "@supports (bogus:1)", "@media (min-width:1px)"])
def test_the_value_that_inkscape_shows_is_the_one_that_counts(rule):
    body = f"<style>rect{{fill:#d02030}}{rule}{{rect{{fill:gold}}}}</style><rect {SQUARE}/>"
    assert areas(body)["#d02030"] == 1


def test_a_path_effect_stops_copying_a_style_that_must_differ():
    body = (
        '<inkscape:path-effect id="e" effect="clone_original" linkeditem="#a" attributes="style,mask"/>'
        '<path id="a" fill="#d02030"/><path id="b" inkscape:path-effect="#e" fill="#d02030"/>'
    )
    assert b'attributes="mask"' in replaced(body, select=["b"])
    assert b'attributes="style,mask"' in replaced(body)


@pytest.mark.parametrize(
    ("before", "inside"),
    [
        ("", "<style>@import url('look.css');</style>"),
        ("", f'<link {XHTML} rel="stylesheet" href="look.css"/>'),
        ('<?xml-stylesheet href="look.css"?>', ""),
    ],
)
def test_an_external_sheet_is_named(before, inside):
    with pytest.raises(HuedotError, match=r"look\.css"):
        replaced(before.encode() + svg(f'{inside}<rect class="a" {SQUARE}/>'))
    with collected_notes() as notes:
        replaced(before.encode() + svg(f'{inside}<rect {SQUARE} style="fill:#d02030"/>'))
    assert "look.css" in notes[0]


def test_setting_a_colour_that_only_unselected_objects_have_is_refused():
    with pytest.raises(HuedotError, match="unselected"):
        replaced(f'<rect id="a" {SQUARE}/><rect {SQUARE} fill="#d02030"/>', select=["a"])


def test_an_invalid_colour_inherits():
    body = f'<g fill="#d02030"><rect {SQUARE} style="fill:dark rde"/></g>'
    assert areas(body) == {"#d02030": 1}


def test_a_mask_made_of_a_filtered_image_has_its_area():
    half = np.zeros((100, 100, 3))
    half[:50] = 255
    body = (
        '<filter id="f"><feColorMatrix values="0 0 0 0 1 0 0 0 0 1 0 0 0 0 1 1 0 0 0 0"/></filter>'
        f'<mask id="m"><image {SQUARE} filter="url(#f)" href="{data_uri(half)}"/></mask>'
        f'<rect {SQUARE} fill="gold"/><rect {SQUARE} fill="#d02030" mask="url(#m)"/>'
    )
    assert areas(body) == pytest.approx({"#d02030": 0.5, "#ffd700": 0.5}, abs=0.02)


def test_a_sprite_sheet_is_measured_and_its_symbols_can_be_selected():
    body = "".join(
        f'<symbol id="{name}" viewBox="0 0 1 1"><rect width="1" height="1"/></symbol>'
        for name in "ab"
    )
    assert areas(body) == {"#000000": 1}
    result = replaced(svg(body, 'style="display:none"'), {(0, 0, 0): BLUE}, select=["b"])
    assert result.count(b"#1060e0") == 1
    assert b'<symbol id="b" viewBox="0 0 1 1" style="fill:#1060e0">' in result


def test_views_among_the_definitions_are_pages():
    root = document(svg('<defs><view viewBox="110 0 100 100"/></defs>')).root
    assert all_pages(root) == (0, 0, 210, 100)


def test_an_embedded_svg_is_recoloured_and_a_linked_one_is_named():
    inner = base64.b64encode(svg(f'<rect {SQUARE} fill="#d02030"/>')).decode()
    body = f'<image {SQUARE} href="data:image/svg+xml;base64,{inner}"/>'
    assert areas(body) == {"#d02030": 1}
    with collected_notes() as notes:
        result = replaced(f'{body}<image id="logo" href="logo.svg"/>')
    assert tuple(render(result)[50, 50, :3]) == BLUE
    assert "logo" in notes[0]


def test_an_ink_layer_is_labelled_with_its_new_colour():
    body = (
        '<g inkscape:label="1 Ink #d02030" data-huedot-settings="#d02030"><circle r="9" fill="#d02030"/>'
        '<path fill="tan"/><path fill="tan"/></g><g inkscape:label="2 Ink #000000"><circle r="5"/></g>'
    )
    result = replaced(body)
    assert b'"1 Ink #1060e0" data-huedot-settings="#d02030"' in result
    assert b'"2 Ink #000000"' in result
