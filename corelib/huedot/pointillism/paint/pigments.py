"""A palette as these painters set it: a few pigments, each mixed only with white."""

import numpy as np

from huedot.arrays import Bytes, Floats, floats
from huedot.color.clusters import cluster_centres
from huedot.color.spaces import lab_to_bytes

PIGMENTS = 10
PURITY_LEVELS = np.linspace(0, 100, 11)
SHAPES = {"pigments": (PIGMENTS,), "purity": (len(PURITY_LEVELS),)}
DEFAULTS = {
    "pigments": floats(np.radians([5, 35, 62, 85, 105, 135, 175, 240, 280, 315])),
    "purity": floats([8, 12, 15, 17, 18, 18, 18, 17, 14, 9, 3]),
}
"""The pigments' hues, and a dot's least chroma at each lightness, for styles that lack them."""
FEWEST_PAINTS, MOST_PAINTS = 112, 256
LIGHTNESS_WEIGHT = floats([2.5, 1, 1])  # so that each pigment gets a ladder of tints


def set_palette(
    lab: Floats, hues: Floats, purity: Floats, faithfulness: float, rng: np.random.Generator
) -> Bytes:
    """Paints for dots of about these colours: the painter's pigments, and no greys."""
    count = round(FEWEST_PAINTS + (MOST_PAINTS - FEWEST_PAINTS) * faithfulness**2)
    wanted = lab + (1 - faithfulness) * (_nearest_pigment(lab, hues, purity) - lab)
    centres = cluster_centres(floats(wanted * LIGHTNESS_WEIGHT), count, rng, rounds=3)
    centres /= LIGHTNESS_WEIGHT
    centres += (1 - faithfulness) * (_nearest_pigment(centres, hues, purity) - centres)
    return lab_to_bytes(centres)


def _nearest_pigment(lab: Floats, hues: Floats, purity: Floats) -> Floats:
    directions = floats([np.cos(hues), np.sin(hues)])
    along = lab[:, 1:] @ directions
    chroma = np.maximum(along.max(1), np.interp(lab[:, 0], PURITY_LEVELS, purity))
    return floats(np.c_[lab[:, 0], chroma[:, None] * directions.T[along.argmax(1)]])
