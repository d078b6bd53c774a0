"""A colour's lighter and darker forms."""

import numpy as np

from huedot.arrays import Bytes
from huedot.color.spaces import bytes_to_lab, lab_to_bytes
from huedot.color.spelling import Rgb

LIGHTNESS_STEPS = 201
FADE = 35  # within this much of black or white, a tint or shade loses its chroma


def tints_and_shades(color: Rgb | Bytes) -> Bytes:
    """From black, through the colour, to white."""
    own, *chroma = bytes_to_lab(color)
    lightness = np.linspace(0, 100, LIGHTNESS_STEPS)
    full = [min(own, FADE), max(own, 100 - FADE)]
    strength = np.interp(lightness, [0, *full, 100], [0, 1, 1, 0])
    return lab_to_bytes(np.c_[lightness, np.outer(strength, chroma)])
