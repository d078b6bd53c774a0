"""Replacing named colours in a flat bitmap, and no others."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Self

import numpy as np

from huedot.arrays import Bytes, Floats, Ints, floats, octets
from huedot.color.soft_pixels import LOSSLESS, LOSSY, SoftPixels, Tolerance
from huedot.color.spelling import Rgb

_THIN_SHARE = 0.01  # of the pixels: a rarer colour is that of lines and dots


@dataclass(frozen=True, eq=False)
class ExactPicture:
    pixels: Bytes
    palette: Bytes
    labels: Ints
    """(h, w): each pixel's place in the palette, or OTHER."""
    edges: Ints
    """The flat indices of the OTHER pixels that may change."""
    ends: Ints
    """(edges, 2): the colours that each has a share of."""
    shares: Floats

    @classmethod
    def of(cls, pixels: Bytes, palette: Bytes, named: Collection[Rgb], lossy: bool) -> Self:
        """`palette` has the picture's main colours. Those `named` join it, if they are painted."""
        tolerance = LOSSY if lossy else LOSSLESS
        soft = SoftPixels(pixels, palette, tolerance)
        details = [color for color in named if soft.have_detail(color)]
        if details:
            palette = octets([*details, *palette])
            soft = SoftPixels(pixels, palette, tolerance)
        palette = _renamed(palette, named, soft.labels, tolerance)
        changing = [i for i, color in enumerate(palette.tolist()) if tuple(color) in named]
        ends, shares = soft.shares_of(changing)
        return cls(pixels, palette, soft.labels, soft.places, ends, shares)

    def reduced(self, most_pixels: int) -> Self:
        """Whole, since it is painted only once."""
        return self

    def painted(self, colors: Bytes, shaded: bool = True) -> Bytes:
        out = self.pixels.copy()
        shifts = floats(colors) - self.palette
        for label in np.flatnonzero(shifts.any(1)):
            np.copyto(out[..., :3], colors[label], where=(self.labels == label)[..., None])
        rows = out.reshape(-1, out.shape[2])
        moved = rows[self.edges, :3] + (shifts[self.ends] * self.shares[..., None]).sum(1)
        rows[self.edges, :3] = np.rint(moved).clip(0, 255)
        return out


def _renamed(palette: Bytes, named: Collection[Rgb], labels: Ints, tolerance: Tolerance) -> Bytes:
    """JPEG and colour profiles shift a colour a little from the one that the user knows."""
    palette = palette.copy()
    for color in named:
        gaps = np.linalg.norm(floats(palette) - color, axis=1)
        closest = gaps.argmin()
        if tuple(palette[closest].tolist()) in named:
            continue
        thin = (labels == closest).mean() < _THIN_SHARE
        if gaps[closest] <= (tolerance.thin_name if thin else tolerance.name):
            palette[closest] = color
    return palette
