"""Dots as pixels. A general SVG renderer takes ten times as long over so many small shapes."""

from typing import Protocol

import numpy as np
from PIL import Image

from huedot.arrays import Bytes, Floats, floats, octets
from huedot.color.spaces import color_codes
from huedot.errors import HuedotError
from huedot.kernels.raster import FARTHEST, draw_dots, print_plate
from huedot.threads import in_slices


class Drawable(Protocol):
    """What is needed of `Dots`, which draws itself with this module."""

    @property
    def geometry(self) -> Floats: ...
    @property
    def color(self) -> Bytes: ...
    @property
    def size(self) -> tuple[float, float]: ...
    @property
    def opacity(self) -> float: ...
    @property
    def bricks(self) -> bool: ...
    @property
    def overprint(self) -> bool: ...


def rasterise(dots: Drawable, size: tuple[int, int], ground: Bytes | None) -> Bytes:
    """RGBA, or RGB if every pixel is opaque. `ground` is a mosaic to lie under the dots."""
    geometry = dots.geometry
    across, down = size[0] / dots.size[0], size[1] / dots.size[1]
    geometry = geometry * [across, down, across, across, 1]
    if abs(geometry).max(initial=0) > FARTHEST:
        raise HuedotError("A dot is far too large, or far outside the picture; leave it out.")
    geometry = floats(geometry)
    if ground is None:
        ground = np.zeros((1, 1, 4), np.uint8)
    tiles = octets(np.where(ground[..., 3:] > 0, ground, 0))
    canvas = np.array(Image.fromarray(tiles).resize(size, Image.Resampling.NEAREST))
    draw_on(canvas, geometry, dots)
    if dots.opacity == 1 and canvas[..., 3].min() == 255:
        return canvas[..., :3]
    pixels = np.array(Image.frombytes("RGBa", size, canvas).convert("RGBA"))
    pixels[..., 3] = np.rint(np.arange(256) * dots.opacity).astype(np.uint8)[pixels[..., 3]]
    return pixels


def draw_on(canvas: Bytes, geometry: Floats, dots: Drawable) -> None:
    """`canvas` is premultiplied RGBA, and `geometry` is the dots' own, in its pixels."""
    draw = _overprint if dots.overprint else _paint
    draw(geometry, octets(dots.color), canvas, dots.bricks)


def _paint(geometry: Floats, colors: Bytes, canvas: Bytes, bricks: bool) -> None:
    in_slices(
        lambda rows: draw_dots(geometry, colors, rows.start, rows.stop, canvas, bricks), len(canvas)
    )


def _overprint(geometry: Floats, colors: Bytes, canvas: Bytes, bricks: bool) -> None:
    """Each ink is drawn apart first, so that its dots do not darken each other."""
    plate = np.zeros_like(canvas)
    inks = color_codes(colors)
    for ink in np.unique(inks):
        _paint(geometry[inks == ink], colors[inks == ink], plate, bricks)
        in_slices(lambda rows: print_plate(plate, rows.start, rows.stop, canvas), len(canvas))
