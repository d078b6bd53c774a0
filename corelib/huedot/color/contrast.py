"""Contrast as WCAG 2 defines it."""

import numpy as np
from numpy.typing import ArrayLike

from huedot.arrays import Floats, floats
from huedot.color.spaces import LUMINANCE, from_bytes, srgb_to_linear

LEGIBLE = 4.5  # what level AA asks of body text
_FLARE = 0.05


def contrast_ratio(first: ArrayLike, second: ArrayLike) -> Floats:
    """From 1 to 21, between colours of shape (..., 3) with levels up to 255."""
    one, other = (srgb_to_linear(from_bytes(c)) @ LUMINANCE + _FLARE for c in (first, second))
    return floats(np.maximum(one, other) / np.minimum(one, other))
