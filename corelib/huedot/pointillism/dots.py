"""A finished painting."""

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from huedot.arrays import Bytes, Floats, Ints, floats
from huedot.bitmap import encode_png, fitted


@dataclass(frozen=True, eq=False)
class Dots:
    """Ellipses in painting order, in the picture's units, with y running down."""

    x: Floats
    y: Floats
    rx: Floats
    ry: Floats
    angle: Floats
    """Of the rx axis, in radians, from x towards y."""
    color: Bytes
    size: tuple[float, float]
    ground: Bytes
    """A coarse RGBA mosaic to lie under the dots: of the picture or, between inks, of paper."""
    opacity: float = 1.0
    inked: bool = False
    """Whether each colour is an ink, whose dots come together and in the order of a short route."""

    def __len__(self) -> int:
        return len(self.x)

    @property
    def geometry(self) -> Floats:
        return floats(np.stack([self.x, self.y, self.rx, self.ry, self.angle], axis=1))

    @property
    def runs(self) -> Ints:
        """The bounds of the stretches of one colour."""
        changes = np.flatnonzero((self.color[1:] != self.color[:-1]).any(1)) + 1
        return np.concatenate([[0], changes, [len(self)]])

    def subset(self, kept: Ints) -> Self:
        columns = ("x", "y", "rx", "ry", "angle", "color")
        return replace(self, **{name: getattr(self, name)[kept] for name in columns})

    def _repr_png_(self) -> bytes:
        from huedot.pointillism.raster import rasterise

        return encode_png(rasterise(self, fitted(*self.size, 800_000), self.ground))
