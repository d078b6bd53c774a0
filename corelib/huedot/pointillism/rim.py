"""Keeping dots within the picture's outline, which is finer than the canvas's cells."""

from dataclasses import replace

import numpy as np

from huedot.arrays import Bytes, Flags, Floats
from huedot.pointillism.dots import Dots

REACHES = (0.3, 0.6, 1.0, 1.5)  # cells; nearest first, and far enough to cross a cell on the rim


def within_outline(dots: Dots, pixels: Bytes, cell: float, may_move: bool) -> Dots:
    """A dot whose centre lies on nothing moves onto the picture, or else is dropped.

    `cell` is the side of a cell, in the dots' units.
    """
    alpha = pixels[..., 3]
    height, width = alpha.shape
    across, down = width / dots.size[0], height / dots.size[1]
    x, y = dots.x.copy(), dots.y.copy()

    def is_shown(x: Floats, y: Floats) -> Flags:
        inside = (x >= 0) & (y >= 0) & (x < dots.size[0]) & (y < dots.size[1])
        rows, columns = (y * down).astype(int), (x * across).astype(int)
        shown: Flags = inside & (alpha[rows.clip(0, height - 1), columns.clip(0, width - 1)] > 0)
        return shown

    strays = np.flatnonzero(~is_shown(x, y))
    if not may_move:
        kept = np.setdiff1d(np.arange(len(dots)), strays, assume_unique=True)
        return dots.subset(kept) if len(kept) else dots
    for reach in REACHES:
        for turn in np.arange(8) * np.pi / 4:
            moved_x = x[strays] + reach * cell * np.cos(turn)
            moved_y = y[strays] + reach * cell * np.sin(turn)
            landed = is_shown(moved_x, moved_y)
            x[strays[landed]], y[strays[landed]] = moved_x[landed], moved_y[landed]
            strays = strays[~landed]
    return replace(dots, x=x, y=y)
