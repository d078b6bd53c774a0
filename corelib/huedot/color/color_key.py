"""Pictures drawn from a scale of colours, such as a heat map and its key."""

from typing import Self

import numpy as np

from huedot.arrays import Bytes, Flags, floats
from huedot.bitmap import opaque_colors
from huedot.color.clusters import nearest
from huedot.color.spaces import color_codes

SAMPLE = 40_000
MOST_COLORS = 1100  # a scale has up to 256, and resampling adds some; a photo has far more
ON_SCALE = 4.0  # in RGB; a key that is drawn small skips some of its colours
FEWEST_SHARED, LEAST_SHARE = 3, 0.75


class ColorKey:
    def __init__(self, colors: Bytes) -> None:
        self._colors = floats(colors)

    @classmethod
    def of(cls, pixels: Bytes) -> Self | None:
        """None for a photo."""
        sample = opaque_colors(pixels, SAMPLE)
        first = np.unique(color_codes(sample), return_index=True)[1]
        return cls(sample[first]) if 0 < len(first) <= MOST_COLORS else None

    def has(self, colors: Bytes) -> Flags:
        closest = self._colors[nearest(floats(colors), self._colors)]
        found: Flags = np.linalg.norm(closest - colors, axis=1) <= ON_SCALE
        return found

    def explains(self, palette: Bytes) -> bool:
        """Whether a picture with this palette is drawn from the same scale."""
        shared = self.has(palette)
        return bool(shared.sum() >= FEWEST_SHARED and shared.mean() >= LEAST_SHARE)
