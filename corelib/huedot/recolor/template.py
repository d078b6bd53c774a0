"""A pattern without its colours: which group is where."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from huedot import limits
from huedot.arrays import Floats, Ints, floats, ints
from huedot.bitmap import fitted
from huedot.errors import HuedotError
from huedot.recolor.arguments import as_integers, check_whole
from huedot.recolor.features import Features, measure

WORKING_PIXELS = 100 * 100  # the size of the label maps that the default style learned from
BUSIEST = 0.3  # share of neighbouring pixels that may differ before shapes dissolve into noise
MOST_GROUPS = limits.GROUPS + 8  # room for the page and for fixed surroundings
FULLY_PAIRED = 6
NEIGHBOURS = 4


@dataclass(frozen=True, eq=False)
class Template:
    labels: Ints
    """The label map at the working size."""
    areas: Floats
    """Each group's share of the picture."""
    contact: Floats
    """(k, k): each pair's share of all the boundary between groups."""
    features: Features
    also_paired: tuple[tuple[int, int], ...] = ()
    """Groups that need an edge in the factor graph, however little they touch."""

    @classmethod
    def from_labels(cls, labels: ArrayLike, groups: int | None = None) -> Self:
        """A template from a map of which group is at each pixel.

        Parameters
        ----------
        labels : (height, width) array of int
            Groups are numbered from 0, and there may be up to 40.
        groups : int, optional
            Their number, if the last might be absent from the map.

        Returns
        -------
        Template

        Raises
        ------
        HuedotError
            If the labels are not such an array, or there are too many groups.

        References
        ----------
        Lin, Ritchie, Fisher and Hanrahan, "Probabilistic Color-by-Numbers", 2013, section 4.
        """
        complaint = "Labels must be a 2-D array of integers from 0."
        full = as_integers(labels, complaint)
        if full.ndim != 2 or not full.size or full.min() < 0:
            raise HuedotError(complaint)
        if groups is not None:
            check_whole("The number of groups", groups, 0, MOST_GROUPS)
        count = max(int(full.max()) + 1, int(groups or 0))
        if count > MOST_GROUPS:
            raise HuedotError(f"The labels make {count} groups; the limit is {MOST_GROUPS}.")
        full = ints(full)
        areas = np.maximum(np.bincount(full.ravel(), minlength=count) / full.size, 1e-6)
        working = _with_every_group(_working_map(full, areas), full, count)
        contact = _boundaries(full, count)
        # A group that is not in view at all counts as a speck on the largest.
        unseen = (contact.sum(1) == 0) & (np.arange(count) != areas.argmax())
        contact[unseen, areas.argmax()] = contact[areas.argmax(), unseen] = 1e-3
        contact /= max(float(contact.sum()) / 2, 1e-9)
        return cls(working, floats(areas), floats(contact), measure(working, count))

    @classmethod
    def from_coverage(cls, weights: Floats) -> Self:
        """From (h, w, k): each group's weight at each pixel."""
        count = weights.shape[2]
        rows = weights.reshape(-1, count)
        wanted, boost = np.ones(len(rows), np.float32) @ rows + 1, np.ones(count, np.float32)
        labels = rows.argmax(1)
        # Thin lines and faint tints win no pixel outright, so they are given their due area.
        for _ in range(3):
            ratio = wanted / (np.bincount(labels, minlength=count) + 1)
            if ratio.max() < 1.3:
                break
            boost *= floats(ratio.clip(0.5, 4) ** 0.5)
            labels = (rows * boost).argmax(1)
        return cls.from_labels(labels.reshape(weights.shape[:2]), count)

    @property
    def groups(self) -> int:
        return len(self.areas)

    @cached_property
    def by_size(self) -> Ints:
        return np.argsort(-self.areas, kind="stable")

    @cached_property
    def background_first(self) -> list[int]:
        """The order of a palette's colours: the background, then the rest by size."""
        background = self.features.background
        return [background, *(int(group) for group in self.by_size if group != background)]

    @cached_property
    def exposure(self) -> Floats:
        """[g, h]: how much of g's boundary is with h."""
        return floats(self.contact / np.maximum(self.contact.sum(1, keepdims=True), 1e-12))

    @cached_property
    def pairs(self) -> Ints:
        """The factor graph's edges, larger group first. Their number grows only as k does."""
        order = self.by_size
        exposure = self.exposure[np.ix_(order, order)]
        linked = exposure > 0.02
        closest = np.argsort(-exposure, axis=1)[:, :NEIGHBOURS]
        np.put_along_axis(linked, closest, np.take_along_axis(exposure, closest, 1) > 0, 1)
        rank = order.argsort()
        for first, second in self.also_paired:
            linked[rank[first], rank[second]] = True
        linked[:FULLY_PAIRED, :FULLY_PAIRED] = True
        return ints(order[np.argwhere(np.triu(linked | linked.T, 1))])

    @cached_property
    def touching(self) -> Floats:
        """For each of `pairs`: the most of either group's boundary that it makes up."""
        first, second = self.pairs.T
        return floats(np.maximum(self.exposure[first, second], self.exposure[second, first]))


def _boundaries(labels: Ints, count: int) -> Floats:
    lengths = np.zeros(count * count)
    for rows in (labels, labels.T):
        differ = rows[1:] != rows[:-1]
        lengths += np.bincount(rows[1:][differ] * count + rows[:-1][differ], minlength=count**2)
    return lengths.reshape(count, count) + lengths.reshape(count, count).T


def _resampled(labels: Ints) -> Ints:
    width, height = fitted(labels.shape[1], labels.shape[0], WORKING_PIXELS)
    rows = ((np.arange(height) + 0.5) * labels.shape[0] / height).astype(int)
    columns = ((np.arange(width) + 0.5) * labels.shape[1] / width).astype(int)
    return ints(labels[np.ix_(rows, columns)])


def _busyness(labels: Ints) -> float:
    changes = (labels[1:] != labels[:-1]).sum() + (labels[:, 1:] != labels[:, :-1]).sum()
    return float(changes / (2 * labels.size))


def _working_map(labels: Ints, areas: Floats) -> Ints:
    """The map at the working size; of a finely repeated tile, a part that stands for the whole."""
    working = _resampled(labels)
    while _busyness(working) > BUSIEST and _busyness(labels) < 0.9 * _busyness(working):
        height, width = labels.shape
        labels = labels[height // 4 : height - height // 4, width // 4 : width - width // 4]
        shares = np.bincount(labels.ravel(), minlength=len(areas)) / labels.size
        if abs(shares - areas).sum() > 0.1 or labels.size < WORKING_PIXELS / 2:
            break
        working = _resampled(labels)
    return working


def _with_every_group(working: Ints, full: Ints, count: int) -> Ints:
    """Give each group that resampling lost one pixel, taken from the largest group."""
    present = np.bincount(working.ravel(), minlength=count)
    for group in np.flatnonzero(present == 0):
        spare = np.flatnonzero(working == present.argmax())
        working.flat[spare[int((full == group).argmax() / full.size * len(spare))]] = group
    return working
