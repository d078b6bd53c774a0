"""Spreading points evenly by density."""

import numpy as np

from huedot.arrays import Floats, Ints


def one_in_each_part(density: Floats, offsets: Floats) -> Ints:
    """The cell of each point, when the running total of `density` is cut into equal parts.

    Each part has one point, which lies so far through it as its offset says, from 0 to 1.
    """
    count = len(offsets)
    running = density.cumsum(dtype=float)
    running *= count / running[-1]
    # Counting the points before each cell's end is quicker than searching for each point.
    parts = np.minimum(running.astype(int), count - 1)
    before = parts + (offsets[parts] < running - parts)
    before[running == running[-1]] = count
    return np.arange(len(running)).repeat(np.diff(before, prepend=0))
