"""Dots and their ground as SVG text."""

import math

import numpy as np

from huedot.arrays import Bytes, Floats, Ints, octets, quantile
from huedot.color.spaces import color_codes
from huedot.errors import HuedotError
from huedot.kernels import svgtext
from huedot.svg.dots.marks import DOT
from huedot.threads import in_parallel

MOST_AUTO_ELLIPSES = 20_000
# Inkscape takes time quadratic in the number of siblings.
ELLIPSES_A_GROUP = 500
ARCS_A_GROUP = 2000
RADIUS_DIGITS = 1.7  # numbers are written to a fiftieth of a typical dot's radius, or finer


def wants_ellipses(shapes: str, count: int) -> bool:
    return shapes == "ellipses" or (shapes == "auto" and count <= MOST_AUTO_ELLIPSES)


def dots_markup(
    geometry: Floats, colors: Bytes, as_ellipses: bool, bricks: bool = False
) -> list[bytes]:
    """The contents of each batch. Bricks are rectangles where other dots are ellipses."""
    if not len(geometry):
        return []
    decimals = _decimals(geometry)
    write, size = (
        (svgtext.elements, ELLIPSES_A_GROUP) if as_ellipses else (svgtext.paths, ARCS_A_GROUP)
    )

    def batch(start: int) -> bytes:
        part = slice(start, start + size)
        return write(geometry[part], octets(colors[part]), decimals, bricks)

    return in_parallel(batch, range(0, len(geometry), size))


def _decimals(geometry: Floats) -> int:
    radius = quantile(geometry[:, svgtext.RY]) + 1e-9
    wanted = math.ceil(RADIUS_DIGITS - math.log10(radius))
    decimals = min(max(wanted, 0), svgtext.MOST_DECIMALS)
    if float(abs(geometry).max()) > 10.0 ** (svgtext.MOST_DIGITS - decimals):
        raise HuedotError("The dots are too large or too far out to write; scale the picture down.")
    return decimals


def mosaic_markup(tiles: Bytes, size: tuple[float, float]) -> bytes:
    """One path a tone, over one for all the tiles, so that no seam between tones shows the page."""
    rows, columns = tiles.shape[:2]
    solid = tiles[..., 3] > 0
    if not solid.any():
        return b""
    codes = np.where(solid, color_codes(tiles), -1)
    usual = np.sort(codes[solid])[solid.sum() // 2]
    tones = _tile_paths(np.where(solid, usual, -1))
    tones += _tile_paths(np.where(codes == usual, -1, codes))
    paths = "".join(
        f'<path style="fill:#{code:06x};stroke:none" {DOT}="{serial}" d="{outline}"/>'
        for serial, (code, outline) in enumerate(tones)
    )
    scale = f"scale({size[0] / columns:.9g} {size[1] / rows:.9g})"
    return f'<g transform="{scale}">{paths}</g>'.encode()


def _tile_paths(codes: Ints) -> list[tuple[int, str]]:
    """Each colour, and the outline of its tiles."""
    if (codes == codes.flat[0]).all() and codes.flat[0] >= 0:
        height, width = codes.shape
        return [(int(codes.flat[0]), f"M0 0h{width}v{height}H0z")]
    rows, starts = np.nonzero(np.diff(codes, prepend=-2))
    lengths = np.diff(rows * codes.shape[1] + starts, append=codes.size)
    strips: dict[int, list[str]] = {}
    for code, x, y, run in np.c_[codes[rows, starts], starts, rows, lengths].tolist():
        strips.setdefault(code, []).append(f"M{x} {y}h{run}v1h-{run}z")
    strips.pop(-1, None)
    return [(code, "".join(outline)) for code, outline in strips.items()]
