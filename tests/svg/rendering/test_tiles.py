import pytest
from support import document, svg

from huedot.bitmap import decode_png
from huedot.svg.rendering.page_png import document_png

WIDTHS = range(90, 130, 3)
IN_USER_SPACE = 'patternUnits="userSpaceOnUse" width="25" height="25"'
GROUND = '<rect width="25" height="25" fill="navy"/>'
FILLED = '<rect width="100" height="100" fill="url(#p)"/>'


def pattern(settings=IN_USER_SPACE, content=GROUND, name="p"):
    return f'<pattern id="{name}" {settings}>{content}</pattern>'


def pixels(body, width):
    return decode_png(document_png(document(svg(body)), width))[3:-3, 3:-3]


@pytest.mark.parametrize(
    "body",
    [
        pattern() + FILLED,
        pattern(f'{IN_USER_SPACE} patternTransform="rotate(30) scale(.7 1.3)"') + FILLED,
        pattern(name="q") + pattern('href="#q" patternTransform="scale(.37)"', "") + FILLED,
        pattern('width=".25" height="25%"') + FILLED,
        pattern('patternUnits="userSpaceOnUse" width="13" height="13" viewBox="0 0 25 25"')
        + FILLED,
        pattern(name="q")
        + pattern(
            'patternUnits="userSpaceOnUse" width="75" height="75"',
            '<rect width="75" height="75" fill="url(#q)"/>',
        )
        + FILLED,
        pattern()
        + '<g fill="url(#p)"><path d="M0 0h60v100H0z"/>'
        + '<path transform="scale(.77)" d="M65 0h99v200H65z"/></g>',
        pattern()
        + '<defs><rect id="r" width="200" height="200"/></defs>'
        + '<use href="#r" fill="url(#p)" transform="scale(.61)"/>',
    ],
)
def test_a_seamless_tile_shows_no_seams(body):
    assert min(pixels(body, width)[..., 3].min() for width in WIDTHS) >= 250


def test_a_real_seam_shows_at_every_size():
    body = pattern(content='<rect width="24.6" height="25" fill="navy"/>') + FILLED
    assert max(pixels(body, width)[..., 3].min() for width in WIDTHS) < 220


def test_clones_keep_their_own_fills():
    body = (
        pattern()
        + '<g fill="url(#p)"><rect id="r" width="50" height="100"/></g>'
        + '<use href="#r" x="50" fill="red"/>'
    )
    assert pixels(body, 102)[40, [10, 80], :3].tolist() == [[0, 0, 128], [255, 0, 0]]
