"""Finding an object by rendering it, as only a renderer knows its text, filters and clips."""

from collections.abc import Callable

import numpy as np

from huedot.arrays import Bytes, Floats
from huedot.svg.geometry import Box

SIDE = 256  # pixels in each look, whatever the frame's proportions
FAINTEST = 2  # of 255; a blur's tail is cut here
Look = Callable[[Box], Bytes]
"""Gives the object's alpha within a box."""


def find_bounds(look: Look, page: Box) -> Box | None:
    """The box that the object fills, on the page or off it. None if nothing shows."""
    near = _roughly(look, page.padded(0.05))
    for zoom in (8, 64, 512):
        desk = page.grown(zoom)
        far = _roughly(look, desk)
        if far and far.within(desk) == far:
            break
        if near and not far:
            break
    box = near.union(far) if near and far else near or far
    while box:
        alpha = look(box)
        closer = _around(alpha, box, spare=1.5)
        if closer and closer.width > 0.8 * box.width and closer.height > 0.8 * box.height:
            return _exactly(alpha, box)
        box = closer if closer and min(closer.width, closer.height) > 1e-3 else None
    return None


def box_round(box: Box, matrix: Floats) -> Box:
    """The box round a transformed box."""
    right, bottom = box.x + box.width, box.y + box.height
    xs, ys, _ = matrix @ [[box.x, right, box.x, right], [box.y, box.y, bottom, bottom], [1] * 4]
    return Box(xs.min(), ys.min(), float(np.ptp(xs)), float(np.ptp(ys)))


def _roughly(look: Look, frame: Box) -> Box | None:
    return _around(look(frame), frame, spare=1.5)


def _around(alpha: Bytes, frame: Box, spare: float) -> Box | None:
    rows, columns = (np.flatnonzero(alpha.max(axis) >= FAINTEST) for axis in (1, 0))
    if not len(rows):
        return None
    return _in_frame(
        (columns[0] - spare, columns[-1] + 1 + spare),
        (rows[0] - spare, rows[-1] + 1 + spare),
        frame,
    )


def _exactly(alpha: Bytes, frame: Box) -> Box:
    return _in_frame(_span(alpha.max(0)), _span(alpha.max(1)), frame)


def _span(profile: Bytes) -> tuple[float, float]:
    """An edge lies as far into its pixel as that pixel is fainter than the next one in."""
    inside = np.flatnonzero(profile >= FAINTEST)
    first, last = int(inside[0]), int(inside[-1])
    if last - first < 4:
        return first, last + 1
    start = first + 1 - min(profile[first] / max(profile[first + 1], 1), 1)
    end = last + min(profile[last] / max(profile[last - 1], 1), 1)
    # The renderer knows an edge to a quarter of a pixel; erring inwards keeps a crop's rim solid.
    return start + 0.15, end - 0.15


def _in_frame(across: tuple[float, float], down: tuple[float, float], frame: Box) -> Box:
    x_scale, y_scale = frame.width / SIDE, frame.height / SIDE
    return Box(
        float(frame.x + across[0] * x_scale),
        float(frame.y + down[0] * y_scale),
        float((across[1] - across[0]) * x_scale),
        float((down[1] - down[0]) * y_scale),
    )
