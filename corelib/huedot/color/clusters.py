"""k-means over colours. For jobs: scikit-learn's takes longer to import than a whole one may."""

import numpy as np

from huedot.arrays import Floats, Ints, floats, ints, mean_by
from huedot.kernels import clusters
from huedot.threads import in_slices

WORTH_THREADS = 2_000_000  # comparisons


def nearest(points: Floats, centres: Floats) -> Ints:
    points, channels = floats(points), floats(centres.T)
    if len(points) * len(centres) < WORTH_THREADS:
        return clusters.nearest(points, channels)
    parts = in_slices(lambda part: clusters.nearest(points[part], channels), len(points))
    return ints(np.concatenate(parts))


def roughly_nearest(points: Floats, centres: Floats, step: float) -> Ints:
    """To points rounded to `step`; a picture's colours then need few searches."""
    low = points.min()
    side = int((points.max() - low) / step) + 1
    first, second, third = ints((points - low) / step).clip(0, side - 1).T
    cells = (first * side + second) * side + third
    table = np.zeros(side**3, np.int16)
    table[cells] = 1
    used = np.flatnonzero(table)
    middles = (np.stack(np.unravel_index(used, (side,) * 3), axis=1) + 0.5) * step + low
    table[used] = nearest(middles, centres)
    return ints(table.take(cells))


def spread_out(points: Floats, count: int, rng: np.random.Generator) -> Floats:
    """k-means++ seeds: `count` of the points, or fewer if fewer are distinct."""
    red, green, blue = floats(points.T)
    chosen = [int(rng.integers(len(points)))]
    gaps = np.full(len(points), np.inf, np.float32)
    for draw in rng.random(count - 1):
        last = chosen[-1]
        squared = (red - red[last]) ** 2 + (green - green[last]) ** 2 + (blue - blue[last]) ** 2
        gaps = np.minimum(gaps, squared)
        cumulative = gaps.cumsum()
        if cumulative[-1] <= 0:
            break
        chosen.append(int(cumulative.searchsorted(draw * cumulative[-1])))
    return floats(points[chosen])


def cluster_centres(points: Floats, count: int, rng: np.random.Generator, rounds: int) -> Floats:
    """Up to `count`."""
    centres = spread_out(points[:: max(len(points) // 3000, 1)], count, rng)
    for _ in range(rounds):
        labels = nearest(points, centres)
        sizes = np.bincount(labels, minlength=len(centres))
        centres = mean_by(labels, points, len(centres))[sizes > 0]
    return centres


def kmeans(
    points: Floats, count: int, rng: np.random.Generator, rounds: int = 10
) -> tuple[Floats, Ints]:
    """The centres, and the cluster of each point."""
    centres = cluster_centres(points, count, rng, rounds)
    return centres, nearest(points, centres)
