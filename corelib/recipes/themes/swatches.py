"""A few colours that stand for the many whose names hold a word."""

import numpy as np

from huedot.arrays import Floats, floats
from huedot.color.spaces import squared_distances
from huedot.recolor.draws import tinted

# Set by eye, in Lab units where they have any.
BANDWIDTH = 13.0
APART = 17.0  # the least distance between two swatches
RARITY_POWER = 0.6  # most names are of beiges and greys, which would otherwise lead every word
STRAY = 0.16  # a swatch with less support, as a share of the first one's, is left out
MOST, PLENTY = 7, 24  # swatches, and names
PALE, LIGHT, MIDDLING, DEEP = 94.0, 72.0, 48.0, 22.0


def closeness(first: Floats, second: Floats) -> Floats:
    return floats(np.exp(-squared_distances(first, second) / (2 * BANDWIDTH**2)))


def crowding(lab: Floats, others: Floats) -> Floats:
    """About how many of the others are near each colour."""
    return np.concatenate([closeness(part, others).sum(1) for part in np.array_split(lab, 16)])


def rarities(crowds: Floats) -> Floats:
    """A weight for each named colour, less where the names crowd."""
    return floats(np.maximum(crowds / crowds.mean(), 0.15) ** -RARITY_POWER)


def modes(lab: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """The densest places, each apart from those before it, and the support for each."""
    near = closeness(lab, lab) * weights
    density = near.sum(1)
    centres = near @ lab / density[:, None]
    if len(lab) > PLENTY:
        density[(near > 0.5 * weights).sum(1) < 2] = 0  # one odd name among many is a stray
    left, chosen = density.copy(), list[int]()
    while len(chosen) < MOST and left.max() > STRAY * density.max():
        chosen.append(int(left.argmax()))
        left[np.linalg.norm(centres - centres[chosen[-1]], axis=1) < APART] = 0
    return centres[chosen], (density[chosen] / density.max()) ** 1.5


def with_range(lab: Floats, weights: Floats) -> tuple[Floats, Floats]:
    """With tints and shades of the first colour, at each level that the rest leave empty."""
    # A pale colour's middling shade is mud.
    for level in (PALE, DEEP, LIGHT, MIDDLING)[: 3 if lab[0, 0] > LIGHT - 5 else 4]:
        if abs(lab[:, 0] - level).min() > 10:
            added = tinted(lab[None, :1], floats([[level]]))[0]
            lab, weights = np.r_[lab, added], np.append(weights, 0.15)
    return lab, weights
