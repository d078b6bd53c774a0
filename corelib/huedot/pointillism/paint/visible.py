"""The part of each dot that higher ones leave in view."""

import math
from typing import NamedTuple, Self

import numpy as np

from huedot.arrays import Bytes, Floats, Ints, floats
from huedot.color.spaces import bytes_to_lab
from huedot.kernels.visibility import sum_visible
from huedot.pointillism.canvas import FINE
from huedot.pointillism.ellipses import Ellipses
from huedot.threads import in_parallel

ZOOM = 2  # samples a side of each fine pixel
# A strip stays in the processor's cache, unless there would be too many to search the dots for.
STRIP_PIXELS, MOST_STRIPS = 40_000, 32


class Visible(NamedTuple):
    """In cells."""

    areas: Floats
    centres: Floats
    lab: Floats
    """The picture's mean colour there."""
    central_colors: Bytes
    """And its colour at the centre alone."""

    @classmethod
    def of(cls, ellipses: Ellipses, heights: Ints, fine: Bytes, bricks: bool) -> Self:
        dots = ellipses.scaled(FINE)
        samples, *places, red, green, blue = _sums(dots, heights, fine, bricks)
        # A dot that is wholly buried takes what lies at its centre.
        seen, share = samples > 0, 1 / np.maximum(samples, 1)
        x, y = (
            np.where(seen, (total * share + 0.5) / ZOOM, own)
            for total, own in zip(places, (dots.x, dots.y), strict=True)
        )
        height, width = fine.shape[:2]
        pixels = y.astype(int).clip(0, height - 1) * width + x.astype(int).clip(0, width - 1)
        central = fine.reshape(-1, 3).take(pixels, axis=0)
        colors = np.stack([red * share, green * share, blue * share], axis=1)
        colors[~seen] = central[~seen]
        centres = np.stack([x, y], axis=1) / FINE
        return cls(samples / (ZOOM * FINE) ** 2, centres, bytes_to_lab(colors), central)


def _sums(dots: Ellipses, heights: Ints, fine: Bytes, bricks: bool) -> Floats:
    """What `sum_visible` gives, with a column for each dot."""
    height, width = fine.shape[:2]
    depth = math.ceil(max(STRIP_PIXELS / width, height / MOST_STRIPS))
    rows, reach = dots.as_rows(), np.hypot(dots.rx, dots.ry)
    tops, bottoms = dots.y - reach, dots.y + reach

    def strip(top: int) -> tuple[Ints, Floats]:
        near = np.flatnonzero((bottoms >= top) & (tops <= top + depth))
        shifted = rows.take(near, axis=0)
        shifted[:, 1] -= top
        sums = floats(sum_visible(shifted, heights[near], fine[top : top + depth], ZOOM, bricks).T)
        sums[2] += ZOOM * top * sums[0]
        return near, sums

    nears, sums = zip(*in_parallel(strip, range(0, height, depth)), strict=True)
    owners = np.concatenate(nears)
    return floats([np.bincount(owners, part, len(rows)) for part in np.hstack(sums)])
