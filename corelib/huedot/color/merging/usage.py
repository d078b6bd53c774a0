"""How a drawing uses its colours."""

from dataclasses import dataclass, field
from typing import Self

import numpy as np

from huedot.arrays import Bytes, Flags, Floats, Ints


def _no_pairs() -> Ints:
    return np.empty((0, 2), np.intc)


@dataclass(frozen=True, eq=False)
class Usage:
    """Colours go by their places in `colors`."""

    colors: Bytes
    areas: Floats
    inner_areas: Floats
    """The part of each area that is away from its edges. Lines and slivers have none."""
    skin: Flags
    text: Flags
    blended: Ints = field(default_factory=_no_pairs)
    """(m, 2): colours that meet in a gradient."""
    touching: Ints = field(default_factory=_no_pairs)
    """(m, 2): the colours on each side of every pixel's length of border."""

    def only(self, chosen: Ints) -> Self:
        """Of these colours, in this order."""
        place = np.full(len(self.colors), -1)
        place[chosen] = np.arange(len(chosen))

        def among(pairs: Ints) -> Ints:
            renumbered: Ints = place[pairs]
            return renumbered[(renumbered >= 0).all(1)]

        return type(self)(
            self.colors[chosen],
            self.areas[chosen],
            self.inner_areas[chosen],
            self.skin[chosen],
            self.text[chosen],
            among(self.blended),
            among(self.touching),
        )
