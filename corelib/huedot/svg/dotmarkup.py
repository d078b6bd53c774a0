"""Dots and their ground as SVG text."""

import math
from itertools import pairwise

import numpy as np

from huedot.arrays import Bytes, Floats, Ints, octets
from huedot.kernels import svgtext

MOST_AUTO_ELLIPSES = 20_000
GROUP_SIZE = 500  # Inkscape takes time quadratic in the number of siblings
PATH_SIZE = 2000


def wants_ellipses(shapes: str, count: int) -> bool:
    return shapes == "ellipses" or (shapes == "auto" and count <= MOST_AUTO_ELLIPSES)


def dots_markup(geometry: Floats, colors: Bytes, runs: Ints, as_ellipses: bool) -> list[bytes]:
    """`runs` bounds the stretches of one colour."""
    decimals = int(np.clip(math.ceil(1.7 - math.log10(np.median(geometry[:, 3]) + 1e-9)), 0, 9))
    if as_ellipses:
        groups = (
            slice(start, start + GROUP_SIZE) for start in range(runs[0], runs[-1], GROUP_SIZE)
        )
        geometry, colors = geometry[: runs[-1]], octets(colors[: runs[-1]])
        return [b"<g>%b</g>\n" % svgtext.ellipses(geometry[g], colors[g], decimals) for g in groups]
    return [
        b'<path style="fill:#%b;stroke:none" d="%b"/>\n'
        % (
            colors[first].tobytes().hex().encode(),
            svgtext.arcs(geometry[start : min(start + PATH_SIZE, end)], decimals),
        )
        for first, end in pairwise(runs.tolist())
        for start in range(first, end, PATH_SIZE)
    ]


def mosaic_markup(tiles: Bytes, size: tuple[float, float]) -> bytes:
    """One path a tone, over one for all the tiles, so that no seam between tones shows the page."""
    rows, columns = tiles.shape[:2]
    solid = tiles[..., 3] > 0
    if not solid.any():
        return b""
    codes = np.where(solid, tiles[..., :3] @ [65536, 256, 1], -1)
    usual = np.sort(codes[solid])[solid.sum() // 2]
    paths = _tile_paths(np.where(solid, usual, -1)) + _tile_paths(
        np.where(codes == usual, -1, codes)
    )
    scale = f"scale({size[0] / columns:.9g} {size[1] / rows:.9g})"
    return f'<g transform="{scale}">{paths}</g>\n'.encode()


def _tile_paths(codes: Ints) -> str:
    if (codes == codes.flat[0]).all() and codes.flat[0] >= 0:
        height, width = codes.shape
        return f'<path style="fill:#{codes.flat[0]:06x};stroke:none" d="M0 0h{width}v{height}H0z"/>'
    rows, starts = np.nonzero(np.diff(codes, prepend=-2))
    lengths = np.diff(rows * codes.shape[1] + starts, append=codes.size)
    strips: dict[int, list[str]] = {}
    for code, x, y, run in np.c_[codes[rows, starts], starts, rows, lengths].tolist():
        strips.setdefault(code, []).append(f"M{x} {y}h{run}v1h-{run}z")
    strips.pop(-1, None)
    return "".join(
        f'<path style="fill:#{code:06x};stroke:none" d="{"".join(d)}"/>'
        for code, d in strips.items()
    )
