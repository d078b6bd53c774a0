"""Small drawings that would keep the renderer busy, or abort it, are refused; others are not."""

import pytest
from support import document, svg

from huedot.errors import HuedotError
from huedot.svg.geometry import Box
from huedot.svg.rendering.adapting import as_inkscape_draws
from huedot.svg.rendering.outlines import outline, total_length
from huedot.svg.rendering.page_png import document_png

PAGE = 'width="500" height="500"'
TILE = '<pattern id="p" width="500" height="500" patternUnits="userSpaceOnUse"><circle r="9"/></pattern>'
SHARES = '<pattern id="p" width="1" height="1"><circle r="9"/></pattern>'
WORDS = f'<text id="a" y="9">{"word " * 200}</text>'


def clones(count, name="a"):
    return f'<use href="#{name}"/>' * count


def filtered(primitive, shape='<rect width="500" height="500"/>'):
    return f'<filter id="f">{primitive}</filter><g filter="url(#f)">{shape}</g>'


def dashed(array):
    return f'<path id="a" d="M0 9H500" stroke="red" stroke-dasharray="{array}"/>'


SLOW = {
    "one line": (dashed(0.00001), "dashes"),
    "cloned lines": (dashed(0.001) + clones(100), "dashes"),
    "a wide line": (f'<g stroke-width="200">{dashed(0.001)}</g>', "dashes"),
    "inherited dashes": (
        '<style>g{stroke-dasharray:.001 .001}</style><defs><circle id="a" r="99"/></defs>'
        f'<g stroke="red">{clones(100)}</g>',
        "dashes",
    ),
    "long text": (f"<text>{'word ' * 16_000}</text>", "characters"),
    "cloned text": (f'{WORDS}<g id="b">{clones(30)}</g>{clones(30, "b")}', "characters"),
    "text in markers": (
        f'<marker id="m">{WORDS}</marker><path marker-mid="url(#m)" d="m0 0{" 1 1" * 900}"/>',
        "characters",
    ),
    "enlarged tile": (
        f'{TILE}<g transform="scale(1000)"><rect width="9" height="9" fill="url(#p)"/></g>',
        "tile",
    ),
    "tile of a huge shape": (f'{SHARES}<circle r="1e6" fill="url(#p)"/>', "tile"),
    "morphology": (filtered('<feMorphology radius="200"/>'), "morphology radius"),
    "turbulence": (filtered('<feTurbulence numOctaves="99999"/>'), "turbulence octaves"),
    "convolution": (
        filtered(f'<feConvolveMatrix order="200" kernelMatrix="{"1 " * 40_000}"/>'),
        "convolution order",
    ),
}
QUICK = {
    "dashes": dashed("1,2") + clones(100),
    "no dashes": dashed("0") + dashed("none") + dashed("-1 1.00001") + dashed(""),
    "hidden dashes": f'<g display="none">{dashed(0.00001)}</g>',
    "unused dashes": f"<defs>{dashed(0.00001)}</defs>",
    "solid within dashed": f'<g stroke-dasharray=".00001">{dashed("none")}</g>',
    "a loop": f'<g id="b" stroke-dasharray="1">{WORDS}{clones(1, "b")}</g>',
    "blur": filtered('<feGaussianBlur stdDeviation="1e6"/>'),
    "a small object": filtered('<feMorphology radius="200"/>', '<circle cx="9" cy="9" r="9"/>'),
}


@pytest.mark.parametrize("name", SLOW)
def test_slow_drawings_are_refused_with_the_cause(name):
    body, cause = SLOW[name]
    with pytest.raises(HuedotError, match=cause):
        document_png(document(svg(body, PAGE)), None)


@pytest.mark.parametrize("name", QUICK)
def test_their_quick_relatives_are_drawn(name):
    assert document_png(document(svg(QUICK[name], PAGE)), None).startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("data", "expected"),
    [("M9 9h3v4z", 12), ("m1 1 3 4M50 50L50 52", 7), ("M0 0a9 9 0 013 4", 5), ("M1", 0)],
)
def test_paths_are_measured(data, expected):
    path = document(svg(f'<path d="{data}"/>')).root[0]
    assert total_length(outline(path, Box(0, 0, 1, 1))) == expected


def test_a_slow_filter_is_refused_at_the_first_small_look():
    with pytest.raises(HuedotError, match="morphology"):
        document_png(document(svg(SLOW["morphology"][0], PAGE)), 256)


def test_an_ordinary_filter_passes_at_any_size():
    body = filtered('<feTurbulence numOctaves="8"/>')
    assert as_inkscape_draws(svg(body, 'width="12000" height="12000" viewBox="0 0 500 500"'))
