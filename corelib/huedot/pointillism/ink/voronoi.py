"""Placing dots of one size."""

import math

import numpy as np

from huedot.arrays import Floats, floats
from huedot.kernels import relax, tour

# Set by eye, against the time that they take.
LLOYD_ROUNDS = 6
PIXELS_A_DOT = 7
MOST_PIXELS = 4_000_000
STEP_JITTER = 0.3, 0.7  # where in its step of the curve a point starts
MOST_REACH = 4  # mean spacings


def relaxed(density: Floats, count: int, rng: np.random.Generator) -> Floats:
    """Points by Secord's weighted Voronoi method, which draws edges more crisply than darts do.

    They start at equal steps of density along a Hilbert curve, so that a few rounds are enough.
    """
    height, width = density.shape
    walk = tour.hilbert_walk(height, width)
    cumulative = density.take(walk).cumsum(dtype=float)
    steps = (np.arange(count) + rng.uniform(*STEP_JITTER, count)) * (cumulative[-1] / count)
    cells = walk[cumulative.searchsorted(steps)]
    rows, columns = np.divmod(cells, width)
    # Even where they are densest, dots need several pixels each, or they settle on a lattice.
    zoom = math.ceil(np.sqrt(PIXELS_A_DOT * count * density.max() / cumulative[-1]))
    zoom = min(zoom, max(int(np.sqrt(MOST_PIXELS / density.size)), 2))
    spots = floats(zoom * (np.c_[columns, rows] + rng.uniform(0.01, 0.99, (count, 2))))
    spacing = np.sqrt(cumulative[-1] / count / density.take(cells))
    reach = zoom * np.minimum(spacing, MOST_REACH * np.sqrt(density.size / count)) + 0.5
    # Lloyd's points settle in proportion to the root of the weight.
    weight = floats(density**2).repeat(zoom, 0).repeat(zoom, 1)
    relax.lloyd(spots, floats(reach), weight, LLOYD_ROUNDS)
    return spots / zoom
