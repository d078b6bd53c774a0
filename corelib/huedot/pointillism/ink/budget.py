"""Lightening a picture until a number of dots is enough for it."""

import math

import numpy as np

from huedot.arrays import Floats, floats
from huedot.pointillism.filters import blur

# Set by eye, on portraits. Each has its full effect when hardly any of the dots are left.
DARKS_POWER = 0.2
EDGE_GAIN = 4.2
NEAR_BLUR, WIDE_BLUR = 0.25, 2.5  # in mean spacings of the dots
FAINT_TONE = 0.15  # contrast counts for less against a tone that is this near the paper's
MOST_BLUR = 20.0  # cells
FITTING_ROUNDS = 12


def lightened(density: Floats, tone: Floats, count: int) -> Floats:
    """Dots a cell that add up to about `count`, which is less than `density` does.

    `tone` is the contrast with the paper, from 0 to 1. Thinning all alike would wash the features
    out, so darks and the dark sides of edges lose least. No cell gains.
    """
    loss = 1 - count / float(density.sum())
    spacing = math.sqrt(np.count_nonzero(density) / count)
    near, wide = (blur(tone, min(width * spacing, MOST_BLUR)) for width in (NEAR_BLUR, WIDE_BLUR))
    edges = np.clip((near - wide) / (wide + FAINT_TONE), -0.5, 0.5)
    kept = (tone + FAINT_TONE) ** (DARKS_POWER * loss) * np.exp(EDGE_GAIN * loss * edges)
    for _ in range(FITTING_ROUNDS):
        kept = np.minimum(kept * count / float((density * kept).sum()), 1)
    return floats(density * kept)
