"""Where a pen must go to leave dots of the sizes asked."""

import math
from typing import NamedTuple

import numpy as np

from huedot import limits
from huedot.arrays import Floats, Ints
from huedot.errors import HuedotError
from huedot.pointillism.dots import Dots

# These are in pen widths.
TAP = 0.004  # not zero, as vpype drops a line that has no length
SIZE_STEP = 0.005
RING_PITCH = 0.8
MOST_SAG = 0.1  # of a ring's side; with the pitch it is under one, so no paper shows between rings
WIDEST_CLOSED = 0.45  # the radius of a ring that still inks its own middle

EDGE_SAG = 0.02  # of the dot's radius
FEWEST_SIDES = 4


class Strokes(NamedTuple):
    """One pen's work: it goes down once for each dot, in this order."""

    centres: Floats
    figures: list[Floats]
    """Each distinct stroke, as rows of x and y about a dot's centre."""
    figure_of: Ints

    @property
    def drawn(self) -> float:
        """How far the pen goes while it is down."""
        lengths = [np.hypot(*np.diff(figure, axis=0).T).sum() for figure in self.figures]
        return float(np.take(lengths, self.figure_of).sum())

    @property
    def lifted(self) -> float:
        """How far it goes between dots."""
        ends = np.array([figure[[0, -1]] for figure in self.figures])[self.figure_of]
        first, last = self.centres + ends[:, 0], self.centres + ends[:, 1]
        return float(np.hypot(*(first[1:] - last[:-1]).T).sum())


def strokes_by_ink(dots: Dots) -> dict[tuple[int, int, int], Strokes]:
    """In the order in which the inks first come."""
    assert dots.pen
    geometry = dots.geometry.astype(float)
    if ((2 * geometry[:, 2:4].max(1) / dots.pen) ** 2).sum() > limits.PEN_AREAS:
        raise HuedotError("The pen is too fine to fill dots this large; choose a wider one.")
    inks = dict.fromkeys(map(tuple, dots.color[dots.runs[:-1]].astype(int).tolist()))
    return {ink: _strokes(geometry[(dots.color == ink).all(1)], dots.pen) for ink in inks}


def _strokes(geometry: Floats, pen: float) -> Strokes:
    # The ink reaches half a pen beyond the stroke. Sizes are rounded down, so that gaps hold.
    steps = np.floor((geometry[:, 2:4] / pen - 0.5) / SIZE_STEP + 0.01).clip(0)
    degrees = np.where(steps[:, 0] == steps[:, 1], 0, np.degrees(geometry[:, 4]).round())
    kinds, figure_of = _distinct(np.c_[steps, degrees])
    figures = [
        pen * _figure(along * SIZE_STEP, across * SIZE_STEP, math.radians(turn))
        for along, across, turn in kinds.tolist()
    ]
    return Strokes(geometry[:, :2], figures, figure_of)


def _distinct(rows: Floats) -> tuple[Floats, Ints]:
    """Of whole numbers, with each row's place among them. Sorting whole rows is far slower."""
    whole = (rows - rows.min(0)).astype(np.int64).T
    keys = np.ravel_multi_index(tuple(whole), whole.max(1) + 1)
    _, first, places = np.unique(keys, return_index=True, return_inverse=True)
    return rows[first], places


def _figure(along: float, across: float, angle: float) -> Floats:
    """A tap, or joined rings from the middle out to these radii; in pen widths."""
    radius = max(along, across)
    if radius <= 2 * SIZE_STEP:
        return np.array([[-TAP / 2, 0], [TAP / 2, 0]])
    inner = np.arange(radius, 0, -RING_PITCH)[:0:-1].tolist()
    rings = [_ring(size, MOST_SAG) for size in inner]
    rings.append(_ring(radius, min(EDGE_SAG * (radius + 0.5), MOST_SAG)))
    if abs(rings[0][0]) > WIDEST_CLOSED:
        rings.insert(0, np.zeros(1))
    unit = np.concatenate(rings) / radius
    points = (unit.real * along + 1j * unit.imag * across) * np.exp(1j * angle)
    return np.column_stack([points.real, points.imag])


def _ring(radius: float, sag: float) -> Floats:
    """A closed polygon, as complex numbers. Plotter programs each cut up an arc differently."""
    sides = max(math.ceil(math.pi / math.acos(max(1 - sag / radius, 0))), FEWEST_SIDES)
    return radius * np.exp(2j * np.pi * np.arange(sides + 1) / sides)
