"""A finished painting."""

import math
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from huedot.arrays import Bytes, Floats, Ints
from huedot.bitmap import encode_png, fitted
from huedot.errors import HuedotError
from huedot.pointillism.ellipses import Ellipses
from huedot.pointillism.raster import rasterise

NOTEBOOK_PIXELS = 800_000
LARGEST = float(np.finfo(np.float32).max)


@dataclass(frozen=True, eq=False)
class Dots:
    """Ellipses or bricks in painting order, in the picture's units, with y running down."""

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
    bricks: bool = False
    """Whether each is a rectangle with eased corners, 2 rx long and 2 ry wide, and no ellipse."""
    pen: float | None = None
    """The width of the pen that is to draw them. rx and ry still reach to the ink's edge."""
    overprint: bool = False
    """Whether each ink multiplies what lies under it. Dots of one ink do not darken each other."""

    @classmethod
    def none(cls, size: tuple[float, float]) -> Self:
        """Bare paper."""
        x, y, rx, ry, angle = np.zeros((5, 0), np.float32)
        colors, ground = np.zeros((0, 3), np.uint8), np.zeros((1, 1, 4), np.uint8)
        return cls(x, y, rx, ry, angle, colors, size, ground, inked=True)

    def __len__(self) -> int:
        return len(self.x)

    @property
    def geometry(self) -> Floats:
        """Rows of x, y, rx, ry and angle. All drawing starts here, so the dots are checked."""
        self.check()
        return Ellipses(self.x, self.y, self.rx, self.ry, self.angle).as_rows()

    def check(self) -> None:
        """Raise HuedotError unless they can be drawn. Programs may have edited any field."""
        count = np.size(self.x)
        for name in ("x", "y", "angle"):
            _check_array(name, getattr(self, name), (count,), -LARGEST, LARGEST)
        for name in ("rx", "ry"):
            _check_array(name, getattr(self, name), (count,), 0, LARGEST)
        _check_array("color", self.color, (count, 3), 0, 255)
        ground = self.ground
        if np.ndim(ground) != 3 or not np.size(ground):
            raise HuedotError("The dots' ground must be an array of rows of RGBA tiles.")
        _check_array("ground", ground, (*np.shape(ground)[:2], 4), 0, 255)
        if np.shape(self.size) != (2,) or not all(0 < side < math.inf for side in self.size):
            raise HuedotError("The dots' size must be a width and a height, both more than zero.")
        if not 0 <= self.opacity <= 1:
            raise HuedotError("The dots' opacity must be between 0 and 1.")
        if self.pen is not None and not 0 < self.pen < math.inf:
            raise HuedotError("The dots' pen must be a width of more than zero, or None.")

    @property
    def runs(self) -> Ints:
        """The bounds of the stretches of one colour."""
        if not len(self):
            return np.zeros(1, int)
        red, green, blue = (self.color[1:] != self.color[:-1]).T
        changes = np.flatnonzero(red | green | blue) + 1
        return np.concatenate([[0], changes, [len(self)]])

    def subset(self, kept: Ints) -> Self:
        columns = (*Ellipses._fields, "color")
        return replace(self, **{name: getattr(self, name)[kept] for name in columns})

    def _repr_png_(self) -> bytes:
        return encode_png(rasterise(self, fitted(*self.size, NOTEBOOK_PIXELS), self.ground))


def _check_array(
    name: str, values: object, shape: tuple[int, ...], low: float, high: float
) -> None:
    if not isinstance(values, np.ndarray) or values.dtype.kind not in "iuf":
        raise HuedotError(f"The dots' {name} must be a NumPy array of numbers.")
    if values.shape != shape:
        raise HuedotError(f"The dots' {name} must have the shape {shape}, not {values.shape}.")
    if values.size and not low <= float(values.min()) <= float(values.max()) <= high:
        raise HuedotError(f"The dots' {name} must hold only numbers from {low:g} to {high:g}.")
