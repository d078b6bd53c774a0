"""Touches of paint, before their colours are settled."""

from typing import NamedTuple

from huedot.arrays import Bytes, Floats, Ints
from huedot.pointillism.ellipses import Ellipses


class Touches(NamedTuple):
    ellipses: Ellipses
    cells: Ints
    """The flat index of the cell that each is centred in."""
    departures: Floats
    """In Lab, from the local colour."""
    stacks: Bytes
    """See `stacking`."""

    def take(self, order: Ints) -> Touches:
        return Touches(
            self.ellipses.take(order),
            self.cells.take(order),
            self.departures.take(order, axis=0),
            self.stacks.take(order),
        )
