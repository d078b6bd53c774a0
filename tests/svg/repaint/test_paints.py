"""Recolouring finds every paint and changes nothing else."""

import re

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree
from support import difference, inverted, negative, render, svg

from huedot import HuedotError

SQUARE = 'width="100" height="100"'
STOPS = '<stop stop-color="red"/><stop offset="1" style="stop-color:#0af"/>'
WAYS_TO_PAINT = {
    "default black": f"<rect {SQUARE}/>",
    "stroke": '<path d="M0 0L99 99" stroke="teal" stroke-width="30"/>',
    "style over attribute": f'<rect {SQUARE} fill="red" style="opacity:.8; fill : #08f ;"/>',
    "important": f'<style>.a{{fill:red!important}}</style><rect class="a" {SQUARE} style="fill:blue"/>',
    "cdata and comments": f"<style><![CDATA[/* fill:tan */g>rect{{fill:/*x*/red}}]]></style><g><rect {SQUARE}/></g>",
    "inherited": f'<g fill="orange"><g><rect {SQUARE} fill="inherit"/></g></g>',
    "currentColor": f'<g color="green"><rect {SQUARE} fill="currentColor"/></g>',
    "alpha": f'<rect {SQUARE} fill="rgba(200,10,10,.5)"/><circle r="50" fill="#00ff0080"/>',
    "hsl and percentages": f'<rect {SQUARE} fill="hsl(200,80%,40%)"/><circle r="50" fill="rgb(10%,90%,40%)"/>',
    "gradient chain": f'<linearGradient id="a">{STOPS}</linearGradient>'
    + "".join(f'<linearGradient id="a{"a" * i}" xlink:href="#{"a" * i}"/>' for i in range(1, 6))
    + f'<rect {SQUARE} fill="url(#aaaaaa)"/>',
    "black stop": f'<linearGradient id="a"><stop/>{STOPS}</linearGradient><rect {SQUARE} fill="url(#a)"/>',
    "fallback": f'<rect {SQUARE} fill="url(#missing) red"/>',
    "pattern": '<pattern id="p" width="20" height="20" patternUnits="userSpaceOnUse"><rect width="10" '
    f'height="10" fill="red"/></pattern><rect {SQUARE} fill="url(#p)"/>',
    "marker": '<marker id="m" overflow="visible"><circle r="9" fill="red"/></marker>'
    '<path d="M20 20L80 80" stroke="blue" marker-end="url(#m)"/>',
    "symbol": '<symbol id="s"><circle r="40"/></symbol><use href="#s" fill="red"/><use href="#s" x="50"/>',
    "context": f'<defs><rect id="r" {SQUARE} fill="context-stroke"/></defs><use href="#r" stroke="red"/>',
    "mask": f'<mask id="m"><circle r="70" fill="white"/></mask><rect {SQUARE} fill="white" mask="url(#m)"/>',
    "source shared with a mask": '<circle id="c" r="70" fill="#ccc"/><mask id="m"><use href="#c"/></mask>'
    f'<rect {SQUARE} fill="red" mask="url(#m)"/>',
}


@pytest.mark.parametrize("body", WAYS_TO_PAINT.values(), ids=WAYS_TO_PAINT)
def test_inverse_colours_give_the_inverse_picture(body):
    before = render(svg(body))
    assert before[..., 3].any()
    assert difference(negative(before), render(inverted(svg(body)))).max() <= 3


@pytest.mark.parametrize(
    ("body", "wanted"),
    [
        (
            f'<style>:root{{--a:red}}</style><rect {SQUARE} style="fill:var(--a)"/>',
            ":root{--a:#00ffff}",
        ),
        (f'<rect {SQUARE} style="fill:var(--none, blue)"/>', "var(--none, #ffff00)"),
        (
            f"<style>@media screen{{rect:nth-child(2){{fill:red}}}}</style><rect {SQUARE}/>",
            "{fill:#00ffff}",
        ),
        (f'<rect {SQUARE} fill="oklch(1 0 0)"/>', 'fill="#000000"'),
        (f'<rect {SQUARE} fill="red" style="fill:color(display-p3 .9 0 0)"/>', "fill:#00ffff"),
        (
            '<text fill="red">red<tspan fill="blue">b</tspan></text>',
            '"#00ffff">red<tspan fill="#ffff00"',
        ),
    ],
)
def test_what_resvg_cannot_show_is_changed_where_it_stands(body, wanted):
    assert wanted in inverted(svg(body)).decode()


def test_all_but_the_colours_survives():
    body = (
        '<!-- red --><?keep me?><metadata><x:note xmlns:x="urn:x" fill="red">red &amp; é</x:note></metadata>'
        '<g inkscape:groupmode="layer" id="red"><path d="M 0,0 1e1,9.50 0 9z" style="fill:FILL;x-y:red"/></g>'
    )
    result = inverted(svg(body.replace("FILL", "red")))
    assert etree.canonicalize(
        result.decode().partition("?>")[2], with_comments=True
    ) == etree.canonicalize(svg(body.replace("FILL", "#00ffff")).decode(), with_comments=True)


@pytest.mark.parametrize(
    "state", ['sodipodi:insensitive="true"', 'display="none"', 'visibility="hidden"']
)
def test_locked_and_hidden_objects_are_left_alone(state):
    body = f'<style>rect{{fill:red}}</style><g {state}><rect width="50" height="100"/></g><rect x="50" {SQUARE}/>'
    picture = render(inverted(svg(body)).replace(state.encode(), b""))
    assert picture[50, 25, :3].tolist() == [255, 0, 0]
    assert picture[50, 75, :3].tolist() == [0, 255, 255]


SHARED = (
    "<style>.a{fill:#c33}.b{fill:url(#chain)}.c{fill:currentColor!important}#top .d{fill:#3c3}</style><defs>"
    f'<linearGradient id="base">{STOPS}</linearGradient><linearGradient id="chain" xlink:href="#base" x2="0" y2="1"/>'
    '<pattern id="tile" width="10" height="10" patternUnits="userSpaceOnUse">'
    '<rect width="5" height="10" class="a"/><rect x="5" width="5" height="10" fill="url(#base)"/></pattern>'
    '<rect id="bare" width="20" height="20"/><g id="pair"><use href="#bare"/><circle cx="9" cy="9" r="5" class="b"/></g>'
    '<symbol id="deep"><use href="#pair" class="c"/></symbol></defs>'
)
paints = st.sampled_from(
    [
        "",
        'fill="#36c"',
        'style="fill:gold"',
        'color="plum"',
        'fill="url(#base)"',
        'fill="url(#tile)"',
        *(f'class="{name}"' for name in "abcd"),
    ]
)
shapes = st.sampled_from(
    [
        'rect width="20" height="20"',
        'use href="#bare"',
        'use href="#pair"',
        'use href="#deep"',
        'use href="#shape0"',
    ]
)


@given(
    st.lists(st.tuples(paints, shapes, paints), min_size=5, max_size=5),
    paints,
    st.sets(st.integers(0, 4), min_size=1),
    st.booleans(),
)
def test_only_the_selection_changes_whatever_it_shares(cells, outer, chosen, whole_groups):
    body = "".join(
        f'<g id="group{i}" transform="translate({20 * i})" {above}><{shape} id="shape{i}" {own}/></g>'
        for i, (above, shape, own) in enumerate(cells)
    ).replace('href="#shape0" id="shape0"', 'href="#bare" id="shape0"')
    original = svg(f'{SHARED}<g id="top" {outer}>{body}</g>', 'width="100" height="20"')
    selection = [f"{'group' if whole_groups else 'shape'}{i}" for i in sorted(chosen)]
    before, once = render(original), inverted(original, select=selection)
    selected = np.isin(np.arange(100) // 20, list(chosen))[:, None]
    assert difference(np.where(selected, negative(before), before), render(once)).max() <= 3

    twice = inverted(once, select=selection)
    assert difference(before, render(twice)).max() <= 3
    assert twice.count(b"<") == once.count(b"<")
    ids = re.findall(rb' id="([^"]*)"', twice)
    assert len(ids) == len(set(ids))


def test_loops_of_references_end():
    body = (
        '<linearGradient id="a" href="#b"/><linearGradient id="b" href="#a"/><g id="g"><use href="#g"/></g>'
        f'<pattern id="p" width="1" height="1"><rect {SQUARE} fill="url(#p)" stroke="red"/></pattern>'
        f'<rect {SQUARE} fill="url(#a)" stroke="url(#p)"/>'
    )
    assert b"#00ffff" in inverted(svg(body))


def test_a_drawing_with_no_paint_is_refused():
    with pytest.raises(HuedotError, match="no colours"):
        inverted(svg(f'<rect {SQUARE} fill="none"/>'))
