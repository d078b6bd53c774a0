"""k-means over colours. scikit-learn's takes longer to import than a whole job may."""

import numpy as np

from huedot.arrays import Floats, Ints, floats, mean_by
from huedot.kernels import clusters


def nearest(points: Floats, centres: Floats) -> Ints:
    return clusters.nearest(floats(points), floats(centres.T))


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


def kmeans(
    points: Floats, count: int, rng: np.random.Generator, rounds: int = 10
) -> tuple[Floats, Ints]:
    """Up to `count` centres, and the cluster of each point."""
    centres = spread_out(points[:: max(len(points) // 3000, 1)], count, rng)
    for _ in range(rounds):
        labels = nearest(points, centres)
        centres = mean_by(labels, points, len(centres))[np.unique(labels)]
    return centres, nearest(points, centres)
