"""Dots and their ground as SVG text."""

import math

import numpy as np

from huedot.arrays import Bytes, Floats, Ints, octets, quantile
from huedot.kernels import svgtext
from huedot.svg.dots.marks import DOT
from huedot.threads import in_parallel

MOST_AUTO_ELLIPSES = 20_000
# Inkscape takes time quadratic in the number of siblings.
ELLIPSES_A_GROUP = 500
ARCS_A_GROUP = 2000


def wants_ellipses(shapes: str, count: int) -> bool:
    return shapes == "ellipses" or (shapes == "auto" and count <= MOST_AUTO_ELLIPSES)


def dots_markup(geometry: Floats, colors: Bytes, as_ellipses: bool) -> list[bytes]:
    """The contents of each batch."""
    decimals = int(np.clip(math.ceil(1.7 - math.log10(quantile(geometry[:, 3]) + 1e-9)), 0, 9))
    write, size = (
        (svgtext.ellipses, ELLIPSES_A_GROUP) if as_ellipses else (svgtext.paths, ARCS_A_GROUP)
    )

    def batch(start: int) -> bytes:
        part = slice(start, start + size)
        return write(geometry[part], octets(colors[part]), decimals)

    return in_parallel(batch, range(0, len(geometry), size))


def mosaic_markup(tiles: Bytes, size: tuple[float, float]) -> bytes:
    """One path a tone, over one for all the tiles, so that no seam between tones shows the page."""
    rows, columns = tiles.shape[:2]
    solid = tiles[..., 3] > 0
    if not solid.any():
        return b""
    codes = np.where(solid, tiles[..., :3] @ [65536, 256, 1], -1)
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
