"""Dots as SVG and as PNG."""

from itertools import pairwise

from huedot.app.sources import png_size
from huedot.arrays import Bytes, Floats
from huedot.bitmap import encode_png
from huedot.color.spelling import as_rgb, to_hex
from huedot.pointillism.dots import Dots
from huedot.pointillism.raster import rasterise
from huedot.svg.dotmarkup import dots_markup, mosaic_markup, wants_ellipses
from huedot.svg.layers import Coat, LayerWriter, blank_page


def to_svg(dots: Dots, *, shapes: str = "auto", ground: str = "auto") -> bytes:
    """A document whose page is exactly the picture."""
    writer = LayerWriter(blank_page(dots.size))
    coats = coats_of(dots, dots.geometry, wants_ellipses(shapes, len(dots)), ground)
    writer.fill_page(coats, dots.size, dots.opacity)
    return writer.to_bytes()


def to_png(dots: Dots, width: int | None = None, *, ground: str = "auto") -> bytes:
    return encode_png(rasterise(dots, png_size(dots.size, width), _ground_tiles(dots, ground)))


def coats_of(dots: Dots, geometry: Floats, as_ellipses: bool, ground: str) -> list[Coat]:
    # A plotter would trace the paper's outline, so under inks it is drawn only on request.
    tiles = None if dots.inked and ground.lower() == "auto" else _ground_tiles(dots, ground)
    under = [] if tiles is None else [Coat("Paper" * dots.inked, [mosaic_markup(tiles, dots.size)])]
    if not dots.inked:
        return [*under, Coat("", dots_markup(geometry, dots.color, as_ellipses))]
    return under + [
        Coat(
            f"{number} Ink {to_hex(dots.color[start])}",
            dots_markup(geometry[start:end], dots.color[start:end], as_ellipses),
        )
        for number, (start, end) in enumerate(pairwise(dots.runs), 1)
    ]


def _ground_tiles(dots: Dots, ground: str) -> Bytes | None:
    if ground.lower() == "none":
        return None
    tiles = dots.ground.copy()
    if ground.lower() != "auto":
        tiles[..., :3] = as_rgb(ground)
    return tiles
