"""Which colours border on which, seen through a rendering's soft edges."""

import numpy as np

from huedot.arrays import Flags, Floats, Ints, floats, ints
from huedot.color.color_map import BARE, ColorMap

EXACT = 2  # in each channel, between a pixel and the paint that it shows
CALM = 4  # in each channel, between neighbours inside a gradient or a translucent shape
SOFT_EDGE = 2  # pixels
_BESIDE = (np.s_[:-2, 1:-1], np.s_[2:, 1:-1], np.s_[1:-1, :-2], np.s_[1:-1, 2:])


class Borders:
    """Areas are shares of what is drawn."""

    def __init__(self, seen: ColorMap) -> None:
        self._count = len(seen.colors)
        self._labels = _settled(seen.labels, _is_trusted(seen))
        self._drawn = self._labels != BARE

    def areas(self) -> Floats:
        return self._shares(self._drawn)

    def inner_areas(self) -> Floats:
        """Without the pixels along each colour's edges."""
        alike = [beside == self._labels for beside in _neighbours(self._labels)]
        return self._shares(self._drawn & np.logical_and.reduce(alike))

    def touching(self) -> Ints:
        """(m, 2): the colours on each side of every pixel's length of border."""
        pairs = []
        for rows in (self._labels, self._labels.T):
            first, second = rows[1:], rows[:-1]
            border = (first != second) & (first != BARE) & (second != BARE)
            pairs.append(np.c_[first[border], second[border]])
        return ints(np.concatenate(pairs))

    def _shares(self, pixels: Flags) -> Floats:
        counts = np.bincount(self._labels[pixels], minlength=self._count)
        return floats(counts / max(self._drawn.sum(), 1))


def _neighbours(values: Ints) -> list[Ints]:
    padded = np.pad(values, 1, "edge")
    return [padded[side] for side in _BESIDE]


def _is_trusted(seen: ColorMap) -> Flags:
    """False on soft edges, where the nearest colour may be one that is not there."""
    exact, calm = np.ones((2, *seen.labels.shape), bool)
    for channel in range(3):
        values = seen.rgba[..., channel].astype(np.int16)
        exact &= abs(values - seen.colors[:, channel].take(seen.labels)) <= EXACT
        for beside in _neighbours(values):
            calm &= abs(beside - values) <= CALM
    trusted: Flags = exact | calm | (seen.labels == BARE)
    return trusted


def _settled(labels: Ints, trusted: Flags) -> Ints:
    """With each soft edge given to a colour beside it."""
    labels, trusted = labels.copy(), trusted.copy()
    for _ in range(SOFT_EDGE):
        for beside in _neighbours(np.where(trusted, labels, BARE)):
            taken = ~trusted & (beside != BARE)
            np.copyto(labels, beside, where=taken)
            trusted |= taken
    return labels
