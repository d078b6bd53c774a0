"""Keeping paper between dots, for a cutter or a drill."""

from dataclasses import replace

import numpy as np

from huedot.arrays import Bytes, Flags, Floats, floats
from huedot.errors import HuedotError
from huedot.kernels import relax
from huedot.pointillism.dots import Dots
from huedot.pointillism.outline import Outline, within_edges

ROUNDING = 0.03  # of the widest dot: more than the SVG's rounding can take from a gap
PASSES, ROUNDS_A_PASS = 5, 36
EDGE_ROOM = 1.002  # so that a dot that is pushed to the edge is still inside it
LEAST_LEFT = 0.3  # of a dot's width; one that a gap takes more from is left out


def packed(
    spots: Floats, reach: Floats, least: float, size: tuple[float, float], outline: Outline | None
) -> tuple[Floats, Floats, Flags]:
    """Discs that do not meet: their places, their reaches, and which of them to keep.

    They move apart first, then shrink as far as `least`, and only then are left out.
    """
    unit = min(*size, float(reach.max()))
    width, height = size[0] / unit, size[1] / unit
    widths = floats(2 * reach / unit)
    for _ in range(PASSES):
        points = floats(spots / unit)
        relax.push_apart(points, widths, width, height, ROUNDS_A_PASS, True)
        spots = within_edges(points * unit, EDGE_ROOM * reach, size)
        if outline:
            spots = outline.drawn_in(spots, reach)
    points = floats(spots / unit)
    reach = floats(np.maximum(reach * relax.room(points, widths, width, height), least))
    # Discs that have shrunk until they touch must not be taken to meet.
    widths = floats(2 * reach / unit / EDGE_ROOM)
    return spots, reach, relax.push_apart(points, widths, width, height, 0)


def with_gap(dots: Dots, gap: float, pixels: Bytes) -> Dots:
    """Dots of no fixed size shrink where they stand, by half a gap or as much as it takes."""
    reach = floats(np.hypot(dots.rx, dots.ry) if dots.bricks else np.maximum(dots.rx, dots.ry))
    spots = floats(np.c_[dots.x, dots.y])
    unit = min(*dots.size, float(reach.max()))
    width, height = dots.size[0] / unit, dots.size[1] / unit
    room = reach * relax.room(floats(spots / unit), floats(2 * reach / unit), width, height)
    room = np.minimum(room, np.minimum(spots, np.subtract(dots.size, spots)).min(1))
    scale = floats((room - gap / 2 - ROUNDING * np.quantile(dots.ry, 0.9)) / reach)
    kept = scale > LEAST_LEFT
    if outline := Outline.of(pixels, dots.size):
        kept &= outline.holds(spots, floats(room))
    if kept.sum() < max(len(dots) / 2, 1):
        raise HuedotError(
            "That gap leaves no room for the dots; make it smaller, or the dots fewer and larger."
        )
    return replace(dots, rx=dots.rx * scale, ry=dots.ry * scale).subset(np.flatnonzero(kept))
