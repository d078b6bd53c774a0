"""The painting order: in bands, and within a band by colour, so that each run can be one path.

A dot's paint depends on how much of it shows, and that on the order. So a band is stacked along
one direction in Lab, which a dot's rough colour already places it on, and its final paint hardly
moves it along.
"""

import numpy as np

from huedot.arrays import Bytes, Floats, Ints, floats, octets
from huedot.color.spaces import bytes_to_lab

# Opposed, so that no hue lies on top throughout.
DIRECTIONS = floats([[0.3, 1, 0.3], [-0.3, -0.8, 0.7], [0.3, -0.2, -1]])
BANDS = len(DIRECTIONS)
# A side. Inkscape caches a bitmap of each path that spans much of the screen, which for paths
# across the whole picture takes half a gigabyte.
TILES = 3


def choose_bands(strength: Floats, rng: np.random.Generator) -> Bytes:
    """Contour dots go on last; the paper paints them first, which buries them."""
    height = 0.65 * rng.random(len(strength), np.float32) + 0.35 * strength
    return octets(np.minimum(height * (BANDS + 1), BANDS - 1))


def rough_order(bands: Bytes, lab: Floats) -> Ints:
    along = np.einsum("nc,nc->n", lab, DIRECTIONS.take(bands, axis=0))
    steps = octets((along / 3 + 128).clip(0, 255))
    return np.argsort(bands * np.uint16(256) + steps, kind="stable")


def final_order(bands: Bytes, places: Floats, paints: Bytes, chosen: Ints) -> Ints:
    """`places` are the dots' centres, in fractions of the picture."""
    ranks = (DIRECTIONS @ bytes_to_lab(paints).T).argsort().argsort()
    column, row = octets(places * TILES).T
    sheets = (bands * TILES + row) * TILES + column
    keys = sheets * np.uint16(len(paints)) + ranks[bands, chosen]
    return np.argsort(keys.astype(np.uint16), kind="stable")  # 16-bit keys sort by radix
