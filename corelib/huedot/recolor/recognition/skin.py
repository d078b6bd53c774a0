"""Find the colours that paint human skin."""

import numpy as np

from huedot.arrays import Flags
from huedot.color.color_map import ColorMap
from huedot.color.spaces import bytes_to_lab


def find_skin(seen: ColorMap) -> Flags:
    """One flag for each of `seen.colors`."""
    lightness, a, b = bytes_to_lab(seen.colors).T
    return np.asarray((lightness > 55) & (a > 5) & (a < 30) & (b > 8) & (b < 35))
