"""Groups for a collection, which stay as near as they can to those of each file alone."""

from collections.abc import Sequence

import numpy as np

from huedot.arrays import Floats, Ints, floats
from huedot.color.merging.kinship import Kinship
from huedot.color.merging.shade_clusters import ShadeClusters
from huedot.color.merging.usage import Usage

# Set by eye on sets of icons, illustrations and patterns. Gaps are in `shade_space`.
SAME_INK = 2.6  # two files' colours that are this close were meant to be one
SHADE_REACH = 30.0  # or chains of shades, through file after file, would join unlike colours
USUAL, MOST = 12, 24  # groups; past the usual, only those stay that some file needs apart
APART_COST = 4.0  # for each file that has the two in different groups
SKIN_DISCOUNT = 0.2  # skin keeps its colour, and so has little need of many groups

FileGroups = Sequence[Ints]
"""One file's groups, each as the places of its colours."""


def merge_across_files(usage: Usage, files: Sequence[FileGroups], most: int, exact: bool) -> Ints:
    """Number each colour's group. `most` and `exact` are as for `merge_by_likeness`."""
    clusters = ShadeClusters(usage)
    votes = _Votes(clusters, files)
    usual, most = (most, most) if exact else (min(USUAL, most), min(MOST, most))
    while len(clusters) > (most if exact else 1):
        together, apart = votes.counts()
        gaps, skin = clusters.gaps(), clusters.mostly(usage.skin)
        unopposed = (apart == 0) & (skin[:, None] == skin)
        alike = unopposed & (gaps < np.where(together > 0, SHADE_REACH, SAME_INK))
        if not exact and clusters.join_cheapest(np.where(alike, gaps, np.inf)):
            continue
        if len(clusters) <= usual:
            break
        kinship = Kinship(clusters)
        costs = kinship.flat_costs() if exact else kinship.costs() + gaps**2 * clusters.sizes()
        costs *= (1 + APART_COST * apart) / (1 + together)
        costs *= np.where(np.outer(skin, skin), SKIN_DISCOUNT, 1)
        if len(clusters) <= most:
            costs = np.where(unopposed & (gaps < SHADE_REACH / 2), costs, np.inf)
        if not clusters.join_cheapest(costs):
            break
    return clusters.labels


class _Votes:
    def __init__(self, clusters: ShadeClusters, files: Sequence[FileGroups]) -> None:
        self._clusters = clusters
        groups = [group for file in files for group in file]
        self._colors = np.concatenate(groups)
        self._group_of = np.repeat(np.arange(len(groups)), [len(group) for group in groups])
        self._first_groups = np.cumsum([0, *(len(file) for file in files if file)])

    def counts(self) -> tuple[Floats, Floats]:
        """For each pair of clusters: how often a file has them in one group, and in two."""
        in_group = np.zeros((self._first_groups[-1], len(self._clusters)), np.float32)
        in_group[self._group_of, self._clusters.labels[self._colors]] = 1
        in_file = np.add.reduceat(in_group, self._first_groups[:-1])
        together = in_group.T @ in_group
        return together, floats(in_file.T @ in_file - together)
