"""Placing dots of one size."""

import math

import numpy as np

from huedot.arrays import Floats, Ints, floats, ints
from huedot.kernels import relax
from huedot.kernels.hilbert import hilbert_walk
from huedot.pointillism.strata import one_in_each_part
from huedot.threads import in_parallel

# Set by eye, against the time that they take.
LLOYD_ROUNDS, ROUGH_ROUNDS = 6, 2
PIXELS_A_DOT = 7
MOST_PIXELS = 4_000_000
STEP_JITTER = 0.3, 0.7  # where in its step of the curve a point starts
MOST_REACH = 4  # mean spacings
STRIP_PIXELS, STRIP_REACHES = 100_000, 12  # a strip fits the cache, and shares few of its points
CURVE_SHIFTS = 0.7549, 0.5698  # irrational, so that no two screens have their curves alike


def relaxed_screens(
    densities: Floats, count: int, rng: np.random.Generator, rough: bool = False
) -> tuple[Floats, Ints]:
    """So many points in all, and the screen of each. Each screen is unrelated to the others."""
    running = densities.sum((1, 2), dtype=float).cumsum()
    counts = np.diff(np.rint(running / running[-1] * count).astype(int), prepend=0)
    rngs = [rng, *rng.spawn(len(densities) - 1)]
    spots = in_parallel(
        lambda screen: relaxed(densities[screen], counts[screen], rngs[screen], screen, rough),
        np.flatnonzero(counts).tolist(),
    )
    return np.concatenate(spots), ints(np.arange(len(counts)).repeat(counts))


def relaxed(
    density: Floats, count: int, rng: np.random.Generator, screen: int = 0, rough: bool = False
) -> Floats:
    """Points by Secord's weighted Voronoi method, which draws edges more crisply than darts do.

    They start at equal steps of density along a Hilbert curve, so that a few rounds are enough.
    """
    height, width = density.shape
    walk = _walk(height, width, screen)
    total = density.sum(dtype=float)
    cells = walk[one_in_each_part(density.take(walk), rng.uniform(*STEP_JITTER, count))]
    rows, columns = np.divmod(cells, width)
    # Even where they are densest, dots need several pixels each, or they settle on a lattice.
    zoom = math.ceil(np.sqrt(PIXELS_A_DOT * count * density.max() / total))
    zoom = min(zoom, max(int(np.sqrt(MOST_PIXELS / density.size)), 2))
    spots = floats(zoom * (np.c_[columns, rows] + rng.uniform(0.01, 0.99, (count, 2))))
    spacing = np.sqrt(total / count / density.take(cells))
    reach = zoom * np.minimum(spacing, MOST_REACH * np.sqrt(density.size / count)) + 0.5
    # Lloyd's points settle in proportion to the root of the weight.
    weight = floats(density**2).repeat(zoom, 0).repeat(zoom, 1)
    by_row = np.argsort(rows.astype(np.uint16), kind="stable")  # short numbers sort by radix
    moved, reach = spots.take(by_row, axis=0), floats(reach[by_row])
    for _ in range(ROUGH_ROUNDS if rough else LLOYD_ROUNDS):
        relax.move_to_centres(moved, _moments(moved, reach, weight), weight)
    spots[by_row] = moved
    return spots / zoom


def _moments(spots: Floats, reach: Floats, weight: Floats) -> Floats:
    """Of each point's Voronoi cell. The points go roughly downwards, so a strip needs one run."""
    height, width = weight.shape
    depth = math.ceil(max(STRIP_PIXELS / width, STRIP_REACHES * float(reach.mean())))
    lowest_yet = np.maximum.accumulate(spots[:, 1] + reach)
    highest_to_come = np.minimum.accumulate((spots[:, 1] - reach)[::-1])[::-1]
    tops = np.arange(0, height, depth, dtype=np.float32)
    firsts, lasts = lowest_yet.searchsorted(tops), highest_to_come.searchsorted(tops + depth)
    runs = [slice(*ends) for ends in zip(firsts, lasts, strict=True)]

    def strip(number: int) -> Floats:
        run, top = runs[number], number * depth
        return relax.cell_moments(spots[run], reach[run], weight[top : top + depth], top)

    moments = np.zeros((len(spots), 3))
    for run, part in zip(runs, in_parallel(strip, range(len(runs))), strict=True):
        moments[run] += part
    return moments


def _walk(height: int, width: int, screen: int) -> Ints:
    """A Hilbert curve, shifted for each screen: on one curve, they would print dot on dot."""
    if screen == 0:
        return hilbert_walk(height, width)
    top, left = (np.multiply(CURVE_SHIFTS, screen) % 1 * (height, width) / 2).astype(int)
    rows, columns = np.divmod(hilbert_walk(top + height, left + width), left + width)
    inside = (rows >= top) & (columns >= left)
    return ints((rows[inside] - top) * width + columns[inside] - left)
