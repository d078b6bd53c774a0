"""An object as it appears on the page: upright, in the page's measure, with all its effects."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Self

import numpy as np
from PIL import Image

from huedot.arrays import Bytes, Floats, floats
from huedot.bitmap import Bitmap
from huedot.svg.dots.bounds import box_round
from huedot.svg.geometry import Box, affine

WHOLE = Box(0, 0, 1, 1)


@dataclass(frozen=True)
class Sight:
    size: tuple[float, float]
    """On the page, in CSS pixels. These are the dots' units."""
    frame: Floats
    """The matrix from those units to the units of the object's parent."""
    to_page: Floats
    """And from there to the page."""
    pixels: Callable[[float], Bytes]
    """The picture, with at least so many pixels if it has them."""
    bitmap: Bitmap | None = None
    """What the pixels are, unless they are rendered."""
    faded: Callable[[float], Bytes] | None = None
    """The picture through the masks of the groups round it, if any; a pen's dots leave those."""

    @classmethod
    def of_bitmap(cls, bitmap: Bitmap, unit: Floats, to_page: Floats, crop: Box = WHOLE) -> Self:
        """`unit` takes the unit square to where the cropped bitmap lies in the parent's units."""
        width, height = np.linalg.norm((to_page @ unit)[:2, :2], axis=0).tolist()
        # Skew shrinks the area, and dots must be counted for what is left.
        slant = math.sqrt(abs(np.linalg.det(to_page @ unit)) / (width * height))
        width, height = width * slant, height * slant
        frame = unit @ affine(a=1 / width, d=1 / height)
        return cls((width, height), frame, to_page, partial(_cropped, bitmap, crop), bitmap)

    @property
    def skew(self) -> Floats | None:
        """What the frame does to shapes on the page, apart from turning them. None if nothing."""
        axes = (self.to_page @ self.frame)[:2, :2]
        if abs(axes[:, 0] @ axes[:, 1]) < 0.01:
            return None
        _, stretch, turn = np.linalg.svd(axes)
        return affine(*(turn.T @ np.diag(stretch) @ turn).ravel())

    def box(self, view: Floats) -> Box:
        """Round the picture, once `view` has been applied to the page."""
        return box_round(Box(0, 0, *self.size), view @ self.to_page @ self.frame)

    def unskewed(self, geometry: Floats) -> Floats:
        """Ellipses that look as these do once a skewed frame has been applied to them."""
        if (skew := self.skew) is None:
            return geometry
        cos, sin = np.cos(geometry[:, 4]), np.sin(geometry[:, 4])
        shapes = np.array([[cos, -sin], [sin, cos]]).transpose(2, 0, 1) * geometry[:, None, 2:4]
        directions, radii, _ = np.linalg.svd(np.linalg.inv(skew[:2, :2]) @ shapes)
        angles = np.arctan2(directions[:, 1, 0], directions[:, 0, 0])
        return floats(np.c_[geometry[:, :2], radii, angles])

    def trim(self, pixels: Bytes) -> Box | None:
        """What to clip the dots to: a picture's straight edges. A shape's dots stay whole."""
        if not self.bitmap and pixels.shape[2] == 4:
            solid = pixels[..., 3] > pixels[..., 3].max() // 2
            if min(side.mean() for side in (solid[0], solid[-1], solid.T[0], solid.T[-1])) < 0.5:
                return None
        return Box(0, 0, *self.size)


def _cropped(bitmap: Bitmap, crop: Box, enough: float) -> Bytes:
    share = crop.width * crop.height
    pixels = bitmap.pixels(enough / share)
    if share > 0.9999:
        return pixels
    height, width = pixels.shape[:2]
    left, top = max(crop.x * width, 0), max(crop.y * height, 0)
    right, bottom = min(left + crop.width * width, width), min(top + crop.height * height, height)
    size = math.ceil(right - left), math.ceil(bottom - top)
    return np.asarray(Image.fromarray(pixels).resize(size, box=(left, top, right, bottom)))
