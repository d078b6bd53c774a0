"""Where a pen must go to leave dots of the sizes asked."""

import math
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from huedot import limits
from huedot.arrays import Floats, Ints
from huedot.color.spelling import Rgb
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
        first, last = (
            self.centres + np.take([figure[end] for figure in self.figures], self.figure_of, axis=0)
            for end in (0, -1)
        )
        across, down = (first[1:] - last[:-1]).T
        return float(np.sqrt(across**2 + down**2).sum())


def strokes_by_ink(dots: Dots) -> dict[Rgb, Strokes]:
    """In the order in which the inks first come."""
    assert dots.pen
    geometry = dots.geometry
    widths = np.maximum(dots.rx, dots.ry, dtype=float) * (2 / dots.pen)
    if widths @ widths > limits.PEN_AREAS:
        raise HuedotError("The pen is too fine to fill dots this large; choose a wider one.")
    runs: dict[Rgb, list[Floats]] = {}
    for start, end in pairwise(dots.runs.tolist()):
        red, green, blue = map(int, dots.color[start])
        runs.setdefault((red, green, blue), []).append(geometry[start:end])
    return {
        ink: _strokes(np.concatenate(parts, dtype=float), dots.pen) for ink, parts in runs.items()
    }


def _strokes(geometry: Floats, pen: float) -> Strokes:
    _, _, rx, ry, angle = geometry.T
    # The ink reaches half a pen beyond the stroke. Sizes are rounded down, so that gaps hold.
    along, across = (((r / pen - 0.5) / SIZE_STEP + 0.01).astype(int).clip(0) for r in (rx, ry))
    degrees = np.where(along == across, 0, np.degrees(angle).round()).astype(int) % 360
    # As one number, since sorting whole rows is far slower.
    shape = along.max() + 1, across.max() + 1, 360
    keys = np.ravel_multi_index((along, across, degrees), shape)
    kinds, figure_of = np.unique(keys, return_inverse=True)
    figures = [
        pen * _figure(length * SIZE_STEP, breadth * SIZE_STEP, math.radians(turn))
        for length, breadth, turn in np.transpose(np.unravel_index(kinds, shape)).tolist()
    ]
    return Strokes(geometry[:, :2].copy(), figures, figure_of)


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
