"""Whether whole dots lie on the picture: inside its edges, and off its transparent parts."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from huedot.arrays import Bytes, Flags, Floats, Ints, floats

BOXES = 4  # that together cover a disc
STEPS = (0.35, 0.7, 1.1, 1.6)  # by which a dot may move, in its own reaches
TURNS = 8


@dataclass(frozen=True)
class Outline:
    outside: Ints
    """A summed-area table of the pixels that are not wholly on the picture."""
    size: tuple[float, float]

    @classmethod
    def of(cls, pixels: Bytes, size: tuple[float, float]) -> Self | None:
        """None if the picture fills its rectangle."""
        if pixels.shape[2] == 3 or pixels[..., 3].all():
            return None
        alpha = pixels[..., 3]
        empty = np.pad(alpha == 0, 1)
        beside = empty[:, :-2] | empty[:, 1:-1] | empty[:, 2:]
        near = beside[:-2] | beside[1:-1] | beside[2:]
        # A translucent pixel next to an empty one is cut by the outline.
        outside = np.pad(near & (alpha < alpha.max()), (1, 0))
        return cls(outside.cumsum(0, np.intc).cumsum(1, np.intc), size)

    def holds(self, spots: Floats, reach: Floats) -> Flags:
        """Which of these discs lie wholly on the picture."""
        x, y = spots.T
        width, height = self.size
        held: Flags = np.minimum(np.minimum(x, width - x), np.minimum(y, height - y)) >= reach
        angles = np.linspace(0, np.pi / 2, BOXES + 1)
        rows, columns = np.subtract(self.outside.shape, 1)
        for wide, tall in zip(np.cos(angles[:-1]), np.sin(angles[1:]), strict=True):
            left, right = _span(x, wide * reach, width, columns)
            top, bottom = _span(y, tall * reach, height, rows)
            table = self.outside
            held &= (
                table[bottom, right] - table[top, right] == table[bottom, left] - table[top, left]
            )
        return held

    def drawn_in(self, spots: Floats, reach: Floats) -> Floats:
        """Those that cross the outline move within it, if there is room nearby."""
        spots = spots.copy()
        strays = np.flatnonzero(~self.holds(spots, reach))
        for step in STEPS:
            for turn in np.arange(TURNS) * 2 * np.pi / TURNS:
                moved = spots[strays] + step * reach[strays, None] * [np.cos(turn), np.sin(turn)]
                landed = self.holds(moved, reach[strays])
                spots[strays[landed]] = moved[landed]
                strays = strays[~landed]
        return spots


def within_edges(spots: Floats, reach: Floats, size: tuple[float, float]) -> Floats:
    """A plotter ignores the clip, so no dot may reach over the picture's edge."""
    margin = np.minimum(reach, min(size) / 2)[:, None]
    return floats(spots.clip(margin, np.subtract(size, margin)))


def _span(middle: Floats, reach: Floats, side: float, count: int) -> tuple[Ints, Ints]:
    """The first pixel that is touched, and the one after the last."""
    first, last = (
        np.floor((middle - reach) * count / side),
        np.ceil((middle + reach) * count / side),
    )
    return first.clip(0, count).astype(int), last.clip(0, count).astype(int)
