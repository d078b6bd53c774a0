"""The shapes of dots, before they have colours."""

from typing import NamedTuple

import numpy as np

from huedot.arrays import Floats, Ints, floats


class Ellipses(NamedTuple):
    x: Floats
    y: Floats
    rx: Floats
    ry: Floats
    angle: Floats

    @staticmethod
    def stretched(x: Floats, y: Floats, radius: Floats, aspect: Floats, angle: Floats) -> Ellipses:
        """With the areas of circles of `radius`."""
        stretch = np.sqrt(aspect)
        return Ellipses(*map(floats, (x, y, radius * stretch, radius / stretch, angle)))

    def take(self, order: Ints) -> Ellipses:
        return Ellipses(*(values.take(order) for values in self))

    def scaled(self, factor: float) -> Ellipses:
        return self._replace(
            x=self.x * factor, y=self.y * factor, rx=self.rx * factor, ry=self.ry * factor
        )

    def as_rows(self) -> Floats:
        """As the kernels take them; see ellipses.pxi."""
        return floats(np.stack(self, axis=1))
