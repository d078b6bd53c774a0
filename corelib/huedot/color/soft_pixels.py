"""Telling a flat bitmap's soft edges from its small details.

A pixel is one of the palette's colours, a soft edge between two, or foreign. The first two follow
their colours. The third stays, apart from where it fades into a changing colour beside it.
"""

from itertools import product
from typing import NamedTuple

import numpy as np

from huedot.arrays import Bytes, Flags, Floats, Ints, floats, ints, octets
from huedot.color.clusters import nearest
from huedot.color.flat import BLEND, OTHER, nearest_within, spread
from huedot.color.spaces import color_codes
from huedot.color.spelling import Rgb
from huedot.kernels.unmix import BLEND_STEPS, MOST_COLORS, unmix

_FEW_COLORS = 16  # a picture with no more shades than this has hard edges
_LINE = 12  # pixels: a longer run is a ruled line, not the stem of a small letter
_BEND = 0.3  # of its length: how far chroma subsampling or linear light takes an edge off course
_NEIGHBOURS = list(product(range(-2, 3), repeat=2))
_DIRECTIONS = ((-1, 0), (1, 0), (0, -1), (0, 1))


class Tolerance(NamedTuple):
    """RGB distances, tried on logos and lettering saved as PNG and as JPEG."""

    name: float
    """From a colour that is named to the palette's."""
    thin_name: float
    """Likewise, if it has only lines and dots, which JPEG blurs."""
    pixel: float
    """From a pixel to the colour that it is."""
    edge: float
    """From a pixel to the blend that it is."""


LOSSLESS, LOSSY = Tolerance(2, 2, 0, 16), Tolerance(12, 60, 24, 46)


class SoftPixels:
    """The pixels beside the palette's colours, each as the blend that suits it best."""

    def __init__(self, pixels: Bytes, palette: Bytes, tolerance: Tolerance) -> None:
        self.pixels, self.palette, self.tolerance = pixels, floats(palette), tolerance
        self.labels = _labels(pixels, palette, tolerance)
        self._unlabel_edges()
        present = spread(self._bits(self.labels))
        soft = self.labels == OTHER
        if pixels.shape[2] == 4:
            soft &= pixels[..., 3] > 0
        # Far from all of the palette's colours, nothing is an edge of one.
        near = spread(present != 0)
        self._far_colors = pixels[soft & ~near, :3]
        self.places = np.flatnonzero(soft & near)
        self.rows, self.columns = np.divmod(self.places, pixels.shape[1])
        self.colors = octets(pixels[self.rows, self.columns, :3])

        nearby = present.ravel()[self.places]
        self.ends, self.shares, errors, between = self._unmixed(self.colors, nearby)
        first, second = self.palette[self.ends.T]
        bend = np.where(between, _BEND * np.linalg.norm(first - second, axis=1), 0)
        self.drawn = self._drawn(between, errors)
        foreign = self.drawn | (errors > np.maximum(tolerance.edge, bend))
        self.foreign: Flags = foreign | (self._around(foreign) & ~between)

    def _unlabel_edges(self) -> None:
        """An edge between black and white may pass through the palette's grey."""
        padded = np.pad(self.labels, 1, "reflect")
        in_column = (padded[:-2, 1:-1] == self.labels) | (padded[2:, 1:-1] == self.labels)
        in_row = (padded[1:-1, :-2] == self.labels) | (padded[1:-1, 2:] == self.labels)
        thin = np.nonzero(~(in_column & in_row) & (self.labels != OTHER))
        own = self._bits(self.labels[thin])
        nearby = spread(self._bits(self.labels))[thin] & ~own
        *_, between = self._unmixed(octets(self.pixels[thin][:, :3]), nearby)
        self.labels[thin] = np.where(between, OTHER, self.labels[thin])

    def _bits(self, labels: Ints) -> Ints:
        """The kernel's bit for each label. OTHER, and those past MOST_COLORS, have none."""
        table = np.zeros(len(self.palette) + 1, np.uint32)
        count = min(len(self.palette), MOST_COLORS)
        table[:count] = 1 << np.arange(count)
        return table[labels]

    def _unmixed(self, colors: Bytes, nearby: Ints) -> tuple[Ints, Floats, Floats, Flags]:
        """Each blend's two ends, their shares, its error, and whether both ends are nearby."""
        mixed = self.palette[:MOST_COLORS]
        blends, errors = unmix(colors, nearby, mixed)
        ends = np.column_stack(np.divmod(blends // BLEND_STEPS, len(mixed)))
        share = floats(blends % BLEND_STEPS / (BLEND_STEPS - 1))
        between = (ends[:, 0] != ends[:, 1]) & (self._bits(ends) & nearby[:, None]).all(1)
        return ends, np.c_[1 - share, share], errors, between

    def have_detail(self, color: Rgb) -> bool:
        """Whether something is painted in this colour, which is not just a shade in soft edges."""
        lossy = self.tolerance is LOSSY
        gap = np.linalg.norm(self.palette - color, axis=1).min()
        slack = self.tolerance.name if lossy else 0
        if gap <= slack:
            return False
        reach = self.tolerance.edge if lossy else 0
        alike = self.foreign[np.linalg.norm(floats(self.colors) - color, axis=1) <= reach]
        far_gaps = np.linalg.norm(floats(self._far_colors) - floats(color), axis=1)
        return bool(alike.sum() > len(alike) / 2 or (far_gaps <= slack).any())

    def shares_of(self, changing: list[int]) -> tuple[Ints, Floats]:
        ends, shares = self.ends.copy(), self.shares.copy()
        shares[self.foreign] = 0
        fringe = np.flatnonzero(self.foreign & ~self.drawn)
        for label in changing:
            beside = fringe[spread(self.labels == label).ravel()[self.places[fringe]]]
            share = self._share_of(self.palette[label], beside)
            greater = share > shares[beside, 0]
            ends[beside[greater], 0], shares[beside[greater], 0] = label, share[greater]
        return ints(ends), floats(shares)

    def _share_of(self, color: Floats, which: Ints) -> Floats:
        """How far each pixel has faded to `color` from the neighbour that is least like it."""
        offsets = self.colors[which] - color
        squared = (offsets**2).sum(1)
        share = np.zeros(len(which), np.float32)
        for down, across in _NEIGHBOURS:
            line = self._beside(down, across, which) - color
            along = (offsets * line).sum(1) / np.maximum((line**2).sum(1), 1)
            missed = squared - along * (offsets * line).sum(1)
            fits = (along >= 0) & (missed <= self.tolerance.edge**2)
            share = np.maximum(share, np.where(fits, 1 - along, 0))
        return share

    def _drawn(self, between: Flags, errors: Floats) -> Flags:
        """Pixels whose colour was chosen, as it fills areas or lines and edges' shades do not."""
        slack = 8 if self.tolerance is LOSSY else 0

        def same(down: int, across: int) -> Flags:
            alike: Flags = abs(self._beside(down, across) - self.colors).max(1) <= slack
            return alike

        up, down, left, right = (same(*step) for step in _DIRECTIONS)
        inside = up & down & left & right
        in_area = (up | down) & (left | right) & self._around(inside)
        if self.tolerance is LOSSY:
            return in_area & ~between
        _, shade, counts = np.unique(
            color_codes(self.colors), return_inverse=True, return_counts=True
        )

        def mostly(flags: Flags) -> Flags:
            return (np.bincount(shade, flags, len(counts)) >= counts / 2)[shade]

        in_run, in_line = np.zeros((2, len(shade)), bool)
        for beside, (y, x) in zip((up, down, left, right), _DIRECTIONS, strict=True):
            run = beside & same(y * _LINE // 2, x * _LINE // 2)
            in_run |= run
            in_line |= run & same(y * _LINE, x * _LINE)
        lines = (mostly(in_line) & in_run) | (len(counts) <= _FEW_COLORS)
        around = np.array([self._beside(*step) for step in _DIRECTIONS])
        lone_dot: Flags = np.all(around == around[0], axis=(0, 2))
        on_edge = between & (errors <= BLEND)
        return (mostly(in_area) & in_area) | ((lines | lone_dot) & ~on_edge)

    def _beside(self, down: int, across: int, which: Ints | slice = slice(None)) -> Floats:
        """The neighbours' colours. Past the border, the picture is mirrored."""
        height, width = self.labels.shape
        rows = _mirrored(self.rows[which] + down, height)
        columns = _mirrored(self.columns[which] + across, width)
        return floats(self.pixels[rows, columns, :3])

    def _around(self, flags: Flags) -> Flags:
        marked: Flags = np.zeros(self.labels.shape, bool)
        marked.ravel()[self.places[flags]] = True
        around: Flags = spread(marked).ravel()[self.places]
        return around


def _mirrored(places: Ints, count: int) -> Ints:
    last = count - 1
    return (last - abs(last - abs(places))).clip(0, last)


def _labels(pixels: Bytes, palette: Bytes, tolerance: Tolerance) -> Ints:
    labels = nearest_within(pixels, palette, tolerance.pixel)
    if pixels.shape[2] == 4:
        # Premultiplying has rounded a faint pixel's colour.
        faint = np.nonzero((pixels[..., 3] > 0) & (pixels[..., 3] < 255))
        colors, alpha = floats(pixels[faint][:, :3]), pixels[faint][:, 3] / 255
        closest = nearest(colors, floats(palette))
        gaps = np.linalg.norm(colors - palette[closest], axis=1)
        labels[faint] = np.where(gaps * alpha <= tolerance.name, closest, labels[faint])
        labels[pixels[..., 3] == 0] = OTHER
    return labels
