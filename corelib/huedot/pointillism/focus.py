"""Finer dots where the user asks for them, paid for by coarser ones elsewhere."""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np
from PIL import Image

from huedot.arrays import Floats, floats
from huedot.bitmap import fitted
from huedot.pointillism.filters import blur

FINEST = 4.0  # times the usual number of dots, which halves their width
SPARSEST = 0.57  # likewise, which makes them a third wider
# Set by eye.
FOCUS_PIXELS = 40_000  # plenty, as the outline is blurred
BLEND = 0.025  # the blur's radius, as a share of the picture's side
FULL = 0.65  # of the blurred mask: a little over a half, so that the blend lies mostly outside


@dataclass(frozen=True)
class Focus:
    weights: Floats
    """Stretched over the picture: 1 in full focus, falling smoothly to 0."""

    @classmethod
    def of(cls, mask: Floats, size: tuple[float, float]) -> Self:
        """`mask` is not all zero, and `size` gives the proportions at which it is shown."""
        small = _resampled(mask, focus_grid(size))
        soft = blur(small, BLEND * math.sqrt(FOCUS_PIXELS))
        return cls(floats(mask.max() * np.minimum(soft / (FULL * soft.max()), 1) ** 2))

    @property
    def fineness(self) -> float:
        """How many times the usual number of dots the finest part of an even picture gets."""
        crowding = self.crowding(np.ones_like(self.weights))
        return float(crowding.max() / crowding.mean())

    @property
    def coarseness(self) -> float:
        """The width of a dot away from the focus, over that of one in it."""
        return math.sqrt(self.crowding(np.ones_like(self.weights)).max())

    def crowding(self, density: Floats) -> Floats:
        """What to multiply each cell's density of dots by; 1 away from the focus."""
        height, width = density.shape
        weights = _resampled(self.weights, (width, height))
        share = float(np.average(weights, weights=density))
        # The mean rises to 1 + gain * share. A small focus meets FINEST first, and a large one
        # SPARSEST.
        gain = (1 / SPARSEST - 1) / share if share else math.inf
        if FINEST * share < 1:
            gain = min(gain, (FINEST - 1) / (1 - FINEST * share))
        return floats(1 + gain * weights)


def focus_grid(size: tuple[float, float]) -> tuple[int, int]:
    """The width and height of a mask that is fine enough for a picture of this size."""
    width, height = fitted(*size, FOCUS_PIXELS)
    return min(width, FOCUS_PIXELS), min(height, FOCUS_PIXELS)


def _resampled(values: Floats, size: tuple[int, int]) -> Floats:
    return floats(np.asarray(Image.fromarray(values).resize(size, Image.Resampling.BILINEAR)))
