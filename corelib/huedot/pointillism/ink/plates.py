"""What each ink has to cover."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from huedot.arrays import Bytes, Floats, Ints, floats


@dataclass(frozen=True)
class Plates:
    inks: Bytes
    """From the least contrast with the paper to the most, which is the printing order."""
    shares: Floats
    """(cells, inks): the part of each cell that each ink should show on."""
    screens: Floats
    """(n, h, w): the area of dots that each cell needs, for each set that is placed on its own.

    Opaque inks share one screen, and overprinted inks have one each.
    """

    @cached_property
    def layers(self) -> Floats:
        """(h, w): the total area of dots that each cell needs."""
        return floats(self.screens.sum(0))

    def dot_shares(self, cells: Ints) -> Floats:
        """Each ink's share of these cells' dots. Later inks hide earlier ones, so need fewer."""
        # With a row for each ink, as NumPy is slow along short rows.
        from_top = floats(self.shares.take(cells, axis=0).T[::-1])
        for lower, higher in zip(from_top[1:], from_top, strict=False):
            lower += higher
        cover = np.maximum(from_top[-1], 1e-6)
        depth = np.maximum(self.layers.take(cells) / cover, 1)
        dots_from_top = 1 - (1 - np.minimum(from_top / cover, 1)) ** (1 / depth)
        return floats(np.diff(dots_from_top, axis=0, prepend=np.float32(0))[::-1].T)
