"""Small drawings that would keep the renderer busy, or abort it, are refused; others are not."""

import pytest
from support import data_uri, document, quadrants, svg

from huedot.errors import HuedotError
from huedot.svg.geometry import Box
from huedot.svg.rendering.outlines import outline, total_length
from huedot.svg.rendering.page_png import document_png
from huedot.svg.rendering.renderer import framed
from huedot.svg.rendering.screening import screen

PAGE = 'width="500" height="500"'
TILE = '<pattern id="p" width="500" height="500" patternUnits="userSpaceOnUse"><circle r="9"/></pattern>'
SHARES = '<pattern id="p" width="1" height="1"><circle r="9"/></pattern>'
TILED = '<rect width="9" height="9" fill="url(#p)"/>'
ENLARGED = f'<g transform="scale(1000)">{TILED}</g>'
WORDS = f'<text id="a" y="9">{"word " * 200}</text>'


def clones(count, name="a"):
    return f'<use href="#{name}"/>' * count


def filtered(primitive, shape='<rect width="500" height="500"/>'):
    return f'<filter id="f">{primitive}</filter><g filter="url(#f)">{shape}</g>'


def dashed(array):
    return f'<path id="a" d="M0 9H500" stroke="red" stroke-dasharray="{array}"/>'


def marked(settings, content, line=""):
    return (
        f'<marker id="m" {settings}>{content}</marker>'
        f'<g marker-start="url(#m)"><path d="M9 9H99" {line}/></g>'
    )


def nested(holder, use, levels):
    """Each holds nine shapes that use the one before."""
    shapes = [f'<rect {PAGE} {use}="url(#n{level})"/>' for level in range(levels + 1)]
    name = holder.split()[0]
    held = (f'<{holder} id="n{n + 1}">{shapes[n] * 9}</{name}>' for n in range(levels))
    return "".join(held) + shapes[-1]


def thousandfold(shape):
    return f'<defs><g id="a">{shape}</g><g id="b">{clones(32)}</g></defs>{clones(32, "b")}'


def ring(link, count):
    """So many definitions, each of which refers to the next."""
    return "".join(link.format(f"n{n}", f"n{(n + 1) % count}") for n in range(count))


MASK_LINK = '<mask id="{}"><rect width="9" height="9" mask="url(#{})"/></mask>'
MASKED = '<rect width="9" height="9" mask="url(#n0)"/>'
SLOW = {
    "a pattern in itself": (TILE.replace('<circle r="9"/>', TILED) + TILED, "loop"),
    "a pattern that inherits itself": (f'<g fill="url(#p)">{TILE}{TILED}</g>', "loop"),
    "a ring of masks": (ring(MASK_LINK, 3) + MASKED, "loop"),
    "a ring of filters": (
        ring(
            '<filter id="{0}"><feImage href="#r{1}"/></filter><g id="r{0}" filter="url(#{0})"><circle r="9"/></g>',
            2,
        ),
        "loop",
    ),
    "a ring of gradients": (
        ring('<linearGradient id="{}" href="#{}"/>', 2)
        + f'<linearGradient id="p" href="#n0"/>{TILED}',
        "loop",
    ),
    "a long chain of masks": (
        "".join(MASK_LINK.format(f"n{n}", f"n{n + 1}") for n in range(400)) + MASKED,
        "too deeply",
    ),
    "tile enlarged in a marker": (TILE + marked("", ENLARGED), "tile"),
    "tile in a wide line's marker": (TILE + marked("", TILED, 'stroke-width="1000"'), "tile"),
    "tile in a marker's view": (TILE + marked('viewBox="0 0 .003 .003"', TILED), "tile"),
    "tile in one clone of many": (
        f'{TILE}<g id="a">{TILED}</g>{clones(6)}<use href="#a" transform="scale(999)"/>{clones(6)}',
        "tile",
    ),
    "tile enlarged by CSS": (f'{TILE}<g style="transform:scale(1000)">{TILED}</g>', "tile"),
    "tile in a mask's shares": (
        f'{TILE}<mask id="k" maskContentUnits="objectBoundingBox">{TILED}</mask>'
        f'<rect {PAGE} mask="url(#k)"/>',
        "tile",
    ),
    "tile in a filter's image": (
        f'{TILE}<defs><g id="a">{ENLARGED}</g></defs>' + filtered('<feImage href="#a"/>'),
        "tile",
    ),
    "nested patterns": (nested('pattern width="1" height="1"', "fill", 5), "patterns"),
    "nested masks": (nested("mask", "mask", 4), "masks"),
    "nested clips": (nested("clipPath", "clip-path", 4), "clips"),
    "nested layers": (
        '<g opacity=".9">' * 200 + '<circle r="9999"/>' + "</g>" * 200,
        "translucent groups",
    ),
    "cloned scribbles": (thousandfold(f'<path d="M0 0{"L9 499 499 0" * 500}"/>'), "clones"),
    "many blurs": (filtered('<feGaussianBlur stdDeviation="1"/>' * 1000), "filters"),
    "many blurs in CSS": (f'<rect {PAGE} style="filter:{"blur(9px) " * 2000}"/>', "filters"),
    "a linked filter": (
        f'<filter id="g"><feMorphology radius="200"/></filter><filter id="f" href="#g"/>'
        f'<rect {PAGE} filter="url(#f)"/>',
        "morphology",
    ),
    "dashed text": (
        f'<text font-size="400" stroke="red" stroke-dasharray=".002">{"W" * 99}</text>',
        "dashes",
    ),
    "quoted text": (WORDS + "<text>" + '<tref href="#a"/>' * 300 + "</text>", "characters"),
    "cloned photos": (
        thousandfold(f'<image {PAGE} href="{data_uri(quadrants(4, 4))}"/>'),
        "clones",
    ),
    "a vast arc": ('<path d="M0 0A1e60 1e60 0 1 1 1e60 9z"/>', "arcs"),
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
    "enlarged tile": (TILE + ENLARGED, "tile"),
    "tile of a huge shape": (f'{SHARES}<circle r="1e6" fill="url(#p)"/>', "tile"),
    "morphology": (filtered('<feMorphology radius="200"/>'), "morphology radius"),
    "turbulence": (filtered('<feTurbulence numOctaves="99999"/>'), "turbulence octaves"),
    "convolution": (
        filtered(f'<feConvolveMatrix order="200" kernelMatrix="{"1 " * 40_000}"/>'),
        "convolution order",
    ),
}
QUICK = {
    "a mask in itself": ring(MASK_LINK, 1) + MASKED,
    "a tile in a marker": TILE + marked("", TILED),
    "a vast tile that nothing uses": '<pattern id="p" width="1e9" height="1e9"/>',
    "a marker on its own line": marked("", '<path d="M0 0H9" marker-start="url(#m)"/>'),
    "small blurred clones": thousandfold(
        filtered('<feGaussianBlur stdDeviation="1"/>', '<circle cx="9" cy="9" r="3"/>')
    ),
    "the deepest nesting": '<g opacity=".99">' * 254 + '<circle r="9"/>' + "</g>" * 254,
    "a tiny number in an arc": '<path id="a1e30" d="M0 0A9 9 1e-30 1 1 9 9z"/>',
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


def test_a_close_view_of_a_few_among_many_passes():
    flake = '<g filter="url(#f)" transform="translate({} {})"><circle r="4"/></g>'
    flakes = "".join(flake.format(x, y) for x in range(0, 500, 16) for y in range(0, 500, 16))
    page = svg(f'<filter id="f"><feTurbulence numOctaves="4"/></filter>{flakes}', PAGE)
    screen(framed(page, Box(60, 60, 9, 9), (600, 600)), len(page))


def test_an_ordinary_filter_passes_at_any_size():
    body = filtered('<feTurbulence numOctaves="8"/>')
    screen(svg(body, 'width="12000" height="12000" viewBox="0 0 500 500"'), len(body))
