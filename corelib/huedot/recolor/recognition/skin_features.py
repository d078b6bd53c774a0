"""Describe a colour by the shapes that it paints and by what lies in and around them."""

import numpy as np

from huedot.arrays import Flags, Floats, Ints, floats, ints
from huedot.color.color_map import BARE, ColorMap
from huedot.color.spaces import bytes_to_lab
from huedot.kernels.segments import components
from huedot.recolor.recognition.figure import box_of, figure_labels, solid

MOST_CANDIDATES = 8
LEAST_PIXELS = 6
ALIKE = 11  # the distance in Lab within which colours paint one shape
MARGIN = 4  # how far from a shape its neighbours are read: past an outline
DARK = 30
MISSING = -200.0  # below every feature's range


def skin_toned(lab: Floats) -> Flags:
    """Generously: from ivory and rose to the darkest brown, and the yellow of emoji."""
    lightness, a, b = lab.T
    chroma, hue = np.hypot(a, b), np.degrees(np.arctan2(b, a))
    most_chroma = np.interp(hue, [0, 45, 75, 90, 100], [30, 62, 82, 82, 40])
    return np.asarray(
        (lightness > 16) & (chroma > 6) & (chroma < most_chroma) & (abs(hue - 50) < 52)
    )


class SkinFeatures:
    """`rows` describe the `candidates`: the largest of the colours that could be skin."""

    def __init__(self, seen: ColorMap) -> None:
        self.colors = bytes_to_lab(seen.colors)
        labels = figure_labels(seen)
        firm = solid(labels) & (labels != BARE)
        self.sizes = np.bincount(labels[firm], minlength=len(self.colors))
        box = box_of(firm)
        self.labels: Ints = np.pad(labels[box], MARGIN, constant_values=BARE)
        self._firm = np.pad(firm[box], MARGIN)
        self._drawn = self.labels != BARE
        self._area = max(_count(self._drawn), 1)
        self._seen, self._box = seen, box
        self.toned = skin_toned(self.colors)
        order = np.argsort(-self.sizes, kind="stable")
        possible = self.toned & (self.sizes >= LEAST_PIXELS)
        self.candidates: Ints = order[possible[order]][:MOST_CANDIDATES]

    def rows(self) -> Floats:
        self._lab = np.pad(self._seen.lab[self._box], ((MARGIN, MARGIN), (MARGIN, MARGIN), (0, 0)))
        whole = self._whole()
        return floats([[*whole, *self._color(color)] for color in self.candidates])

    def _whole(self) -> list[float]:
        shares = self.sizes / self.sizes.sum()
        lightness, a, b = self.colors.T
        height, width = self.labels.shape
        return [
            shares[self.toned].sum(),
            shares[lightness < DARK].sum(),
            shares[b < -8].sum(),
            shares[a < -15].sum(),
            shares[np.hypot(a, b) < 6].sum(),
            _count(shares > 0.005),
            height / width,
            self._area / self.labels.size,
            *_outline(self._drawn),
        ]

    def _color(self, color: int) -> list[float]:
        own = self.colors[color]
        lightness, a, b = own
        alike = self.toned & (np.linalg.norm(self.colors - own, axis=1) < ALIKE)
        mask = np.append(alike, False)[self.labels] & self._firm
        box = _with_margin(box_of(mask))
        top, left = box[0].start, box[1].start
        parts = np.where(mask[box], components(ints(mask[box])), BARE)
        sizes = np.bincount(parts[parts != BARE])
        # Parts are numbered from the top, where a head is likeliest.
        sizeable = np.flatnonzero(sizes >= sizes.max() / 5)
        described = {
            part: self._part(parts == part, top, left, own)
            for part in {sizes.argmax(), sizeable[0]}
        }
        return [
            lightness,
            a,
            b,
            np.hypot(a, b),
            np.arctan2(b, a),
            np.hypot(a, b) / (lightness + 16),
            self.sizes[color] / sizes.sum(),
            self.sizes[color] / self.sizes[self.candidates[0]],
            sizes.sum() / self._area,
            sizes.sum() / self.sizes[self.toned].sum(),
            sizes.max() / sizes.sum(),
            len(sizeable),
            _count(sizes >= sizes.max() / 30),
            *self._place(mask[box], top, left),
            *_outline(mask[box]),
            *described[sizes.argmax()],
            *described[sizeable[0]],
        ]

    def _place(self, mask: Flags, top: int, left: int) -> list[float]:
        height, width = self.labels.shape
        rows, columns = mask.shape[0] - 2 * MARGIN, mask.shape[1] - 2 * MARGIN
        return [
            top / height,
            (top + mask.shape[0]) / height,
            abs((left + mask.shape[1] / 2) / width - 0.5),
            rows / height,
            columns / width,
            rows / columns,
            _count(mask) / (rows * columns),
        ]

    def _part(self, part: Flags, top: int, left: int, own: Floats) -> list[float]:
        rows, columns = _with_margin(box_of(part))
        mask = part[rows, columns]
        top, left = top + rows.start, left + columns.start
        window = slice(top, top + mask.shape[0]), slice(left, left + mask.shape[1])
        lab, drawn = self._lab[window], self._drawn[window]
        return [
            _count(mask) / self._area,
            *self._place(mask, top, left),
            *_outline(mask),
            *_marks(mask, lab, own),
            *_beyond(mask, lab, drawn, own),
            *_beyond(mask[::-1], lab[::-1], drawn[::-1], own),
        ]


def _count(mask: Flags) -> int:
    return int(np.count_nonzero(mask))


def _with_margin(box: tuple[slice, slice]) -> tuple[slice, slice]:
    rows, columns = box
    return (
        slice(rows.start - MARGIN, rows.stop + MARGIN),
        slice(columns.start - MARGIN, columns.stop + MARGIN),
    )


def _symmetry(mask: Flags) -> float:
    return _count(mask & mask[:, ::-1]) / max(_count(mask), 1)


def _outline(mask: Flags) -> list[float]:
    """How ragged, upright, ruled and symmetric a shape is. Furniture is ruled; bodies are not."""
    level, upright = mask[1:] != mask[:-1], mask[:, 1:] != mask[:, :-1]
    across, down = max(_count(level), 1), max(_count(upright), 1)
    return [
        (across + down) / np.sqrt(_count(mask)),
        down / (across + down),
        _count(level[:, 6:] & level[:, 3:-3] & level[:, :-6]) / across,
        _count(upright[6:] & upright[3:-3] & upright[:-6]) / down,
        _symmetry(mask),
        _symmetry(mask.T),
    ]


def _marks(mask: Flags, lab: Floats, own: Floats) -> list[float]:
    """What a shape encloses: eyes and a mouth are a few small marks, dark, white or red."""
    spread = np.logical_or.accumulate
    between = spread(mask, 1) & spread(mask[:, ::-1], 1)[:, ::-1] & ~mask
    inside = between & spread(mask, 0) & spread(mask[::-1], 0)[::-1]
    area = _count(mask)
    lighter, redder = (lab[inside] - own)[:, :2].T
    dark = inside & (lab[..., 0] < 0.7 * own[0])
    down, across = np.nonzero(dark)
    height, width = mask.shape
    places = [MISSING] * 4
    if len(down):
        off_centre = abs(across.mean() / width - 0.5)
        places = [down.mean() / height, down.std() / height, across.std() / width, off_centre]
    return [
        _count(between) / area,
        len(lighter) / area,
        len(down) / area,
        _count(lab[inside][:, 0] > max(own[0] + 4, 88)) / area,
        _count(redder > 12) / area,
        float(components(ints(dark)).max()),
        _symmetry(dark),
        *places,
    ]


def _beyond(mask: Flags, lab: Floats, drawn: Flags, own: Floats) -> list[float]:
    """What lies just above a shape: hair, or, upside down, clothes."""
    columns = np.flatnonzero(mask.any(0))
    rows = mask.argmax(0)[columns] - (MARGIN - 1)
    filled = np.flatnonzero(mask.any(1))
    end_width = mask[filled[len(filled) // 6]].sum() / len(columns)
    beside = lab[rows, columns][drawn[rows, columns]]
    if not len(beside):
        return [end_width, 0, *[MISSING] * 7]
    mean = beside.mean(0)
    return [
        end_width,
        len(beside) / len(columns),
        *mean,
        mean[0] - own[0],
        np.linalg.norm(beside - own, axis=1).mean(),
        _count(beside[:, 0] < DARK) / len(columns),
        _count(skin_toned(beside)) / len(columns),
    ]
