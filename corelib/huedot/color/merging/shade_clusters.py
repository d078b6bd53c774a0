"""Colours on their way to being groups."""

import numpy as np

from huedot.arrays import Flags, Floats, Ints, floats, ints, sum_by
from huedot.color.clusters import kmeans
from huedot.color.merging.usage import Usage
from huedot.color.shades import shade_space
from huedot.color.spaces import squared_distances

FIRST_CLUSTERS = 96
AREA_POWER = 0.4  # the root lets a small accent hold out against large neighbours
LEAST_AREA = 1e-5


class ShadeClusters:
    """Each colour starts alone. Matrices have a row and a column for each present cluster."""

    def __init__(self, usage: Usage) -> None:
        self.usage = usage
        points = shade_space(usage.colors)
        self.labels: Ints = np.arange(len(points))
        if len(points) > FIRST_CLUSTERS:
            rough = kmeans(points, FIRST_CLUSTERS, np.random.default_rng(0), 4)[1]
            self.labels = np.unique(np.where(usage.skin, -1 - rough, rough), return_inverse=True)[1]
        self._weights = usage.areas + LEAST_AREA
        self._points = points
        self.areas = self.total(self._weights)
        self.contact = self._counted(usage.touching)
        """The length of each pair's border."""
        self._blends = self._counted(usage.blended)

    def __len__(self) -> int:
        return len(self.areas)

    def total(self, values: Floats | Flags) -> Floats:
        """For each cluster, from a value for each colour."""
        return floats(np.bincount(self.labels, values))

    def mean(self, values: Floats) -> Floats:
        """By area, from a row for each colour."""
        sums = sum_by(self.labels, values * self._weights[:, None], len(self))
        return floats(sums / self.areas[:, None])

    def mostly(self, flags: Flags) -> Flags:
        return self.total(self._weights * flags) > self.areas / 2

    @property
    def blended(self) -> Flags:
        """Which pairs meet in a gradient."""
        return self._blends > 0

    def exposure(self) -> Floats:
        """The share of each row's border that it has with each column."""
        return floats(self.contact / np.maximum(self.contact.sum(1, keepdims=True), 1))

    def touch(self) -> Floats:
        """For each pair, the greater of their exposures to each other."""
        exposure = self.exposure()
        return floats(np.maximum(exposure, exposure.T))

    def gaps(self) -> Floats:
        centres = self.mean(self._points)
        return floats(np.sqrt(squared_distances(centres, centres)))

    def sizes(self) -> Floats:
        """Ward's factor: what a squared gap between each pair costs."""
        size = self.areas**AREA_POWER
        return floats(np.outer(size, size) / (size[:, None] + size))

    def join_cheapest(self, costs: Floats, below: float = np.inf) -> bool:
        """False if no pair costs less than `below`."""
        costs = np.where(np.eye(len(self), dtype=bool), np.inf, costs)
        first, second = divmod(int(costs.argmin()), len(self))
        if costs[first, second] >= below:
            return False
        self.join(first, second)
        return True

    def join(self, first: int, second: int) -> None:
        """The later one goes, and those after it move up."""
        kept, gone = sorted((first, second))
        labels = np.where(self.labels == gone, kept, self.labels)
        self.labels = ints(np.where(labels > gone, labels - 1, labels))
        self.areas = self.total(self._weights)
        self.contact = _folded(self.contact, kept, gone)
        self._blends = _folded(self._blends, kept, gone)

    def _counted(self, pairs: Ints) -> Floats:
        count = len(self)
        first, second = self.labels[pairs].T
        counts = np.bincount(first * count + second, minlength=count**2).reshape(count, count)
        np.fill_diagonal(counts, 0)
        return floats(counts + counts.T)


def _folded(matrix: Floats, kept: int, gone: int) -> Floats:
    matrix[kept] += matrix[gone]
    matrix[:, kept] += matrix[:, gone]
    matrix[kept, kept] = 0
    rest = np.arange(len(matrix)) != gone
    return floats(matrix[rest][:, rest])
