"""The painting order: in bands, and within a band by colour, so that each run can be one path.

A dot's paint depends on how much of it shows, and that on the order. So a band is stacked along
one direction in Lab, which a dot's rough colour already places it on, and its final paint hardly
moves it along. A stack is the part of a band that lies in one tile.
"""

import numpy as np

from huedot.arrays import Bytes, Floats, Ints, floats, ints, octets
from huedot.color.spaces import bytes_to_lab

# Opposed, so that no paint lies on top throughout. Mostly of lightness, so that dots which swap
# places once they have their paints are equally light, and the picture's shading stays smooth.
DIRECTIONS = floats([[1, 0.3, 0.1], [-1, -0.25, 0.2], [1, -0.1, -0.3]])
BANDS = len(DIRECTIONS)
# A side. Inkscape 1.2 caches a bitmap of each path that spans much of the screen, up to half a
# gigabyte. More tiles would make more paths, which are slow to read.
TILES = 3
# Set by eye: how much of a dot's height is chance, and how much the strength of its contour.
BY_CHANCE, BY_CONTOUR = 0.65, 0.35


def choose_stacks(strength: Floats, x: Floats, y: Floats, rng: np.random.Generator) -> Bytes:
    """Each dot's band and tile, as one number. `x` and `y` are fractions of the picture.

    Contour dots go on last; the paper paints them first, which buries them.
    """
    height = BY_CHANCE * rng.random(len(strength), np.float32) + BY_CONTOUR * strength
    band = octets(np.minimum(height * (BANDS + 1), BANDS - 1))
    column, row = (octets(np.minimum(place * TILES, TILES - 1)) for place in (x, y))
    return octets((band * TILES + row) * TILES + column)


def rough_heights(stacks: Bytes, lab: Floats) -> Ints:
    """In nearly the final order, which is enough to tell what shows."""
    along = np.einsum("nc,nc->n", lab, DIRECTIONS.take(stacks // TILES**2, axis=0))
    return ints(_heights(stacks, octets((along + 128).clip(0, 255))))  # squeezed into a byte


def final_order(stacks: Bytes, paints: Bytes, chosen: Ints) -> Ints:
    ranks = (DIRECTIONS @ bytes_to_lab(paints).T).argsort().argsort()
    return np.argsort(_heights(stacks, ranks[stacks // TILES**2, chosen]), kind="stable")


def _heights(stacks: Bytes, ranks: Ints) -> Ints:
    return np.asarray(stacks * np.uint16(1024) + ranks, np.uint16)  # which sort by radix
