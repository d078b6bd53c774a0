"""Painted dots as the page will show them, drawn with no SVG in between."""

import math
from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple, Self

import numpy as np
from PIL import Image

from huedot.app.stipple.document_job import Painted
from huedot.app.stipple.output import drawn_tiles
from huedot.arrays import Bytes, Floats, floats, octets
from huedot.color.spelling import Rgb
from huedot.pointillism.raster import draw_on
from huedot.svg import Box, Sight

Size = tuple[int, int]
LEAST_RADIUS = 0.6  # pixels
MOST_PIXELS = 2_000_000  # to draw on, as that takes about 20 ms


class View(NamedTuple):
    """A part of the page, on so many pixels."""

    centre: tuple[float, float]
    scale: float
    """Pixels to one of the page's."""
    size: Size

    @classmethod
    def fitting(cls, box: Box, room: Size) -> Self:
        scale = min(room[0] / box.width, room[1] / box.height)
        size = max(round(box.width * scale), 1), max(round(box.height * scale), 1)
        return cls((box.x + box.width / 2, box.y + box.height / 2), scale, size)

    @classmethod
    def filling(cls, box: Box, size: Size) -> Self:
        scale = max(size[0] / box.width, size[1] / box.height)
        return cls((box.x + box.width / 2, box.y + box.height / 2), scale, size)

    @classmethod
    def inside(cls, box: Box, at: Sequence[float], scale: float, size: Size) -> Self:
        """As near to these fractions of the box as it can be without leaving it."""
        sides = np.array([box.width, box.height])
        half = np.minimum(np.divide(size, scale), sides) / 2
        x, y = np.clip(sides * at, half, sides - half) + np.array([box.x, box.y])
        return cls((float(x), float(y)), scale, size)

    @property
    def matrix(self) -> Floats:
        """From the page to the pixels."""
        matrix = np.diag([self.scale, self.scale, 1.0])
        matrix[:2, 2] = np.divide(self.size, 2) - np.multiply(self.centre, self.scale)
        return matrix


def extent(sights: Sequence[Sight]) -> Box:
    """On the page."""
    return reduce(Box.union, (sight.box(np.eye(3)) for sight in sights))


def drawn(paintings: Sequence[Painted], view: View, page: Rgb) -> Bytes:
    """RGB."""
    finer = _oversampling(paintings, view)
    view = View(view.centre, view.scale * finer, (view.size[0] * finer, view.size[1] * finer))
    canvas = Image.new("RGBA", view.size, page)
    for painted in paintings:
        _draw(canvas, painted, view)
    return np.asarray(canvas.convert("RGB").reduce(finer))


def _oversampling(paintings: Sequence[Painted], view: View) -> int:
    """Dots that share a pixel seem to overlap, so dense ink would look too pale."""
    radii = [
        float(dots.ry.mean()) * plan.sight.size[0] / dots.size[0]
        for plan, dots, _ in paintings
        if len(dots)
    ]
    wanted = math.ceil(LEAST_RADIUS / (min(radii) * view.scale))
    return max(min(wanted, math.isqrt(MOST_PIXELS // math.prod(view.size))), 1)


def with_outline(picture: Bytes, whole: View, part: View) -> Bytes:
    """Marks where the part lies, in black and white so that it shows on any colour."""
    to_whole = whole.matrix @ np.linalg.inv(part.matrix)
    corners = np.array([[0, 0, 1], [*part.size, 1]]) @ to_whole[:2].T
    (left, top), (right, bottom) = corners.round().clip(0, whole.size).astype(int)
    marked = picture.copy()
    for inset, level in enumerate((0, 255, 255, 0)):
        ring = marked[top + inset : max(bottom - inset, 0), left + inset : max(right - inset, 0)]
        ring[:1] = ring[-1:] = ring[:, :1] = ring[:, -1:] = level
    return marked


def _draw(canvas: Image.Image, painted: Painted, view: View) -> None:
    plan, dots, trim = painted
    if not len(dots):
        return
    # A sketch's dots are for a smaller picture.
    enlarged = np.diag([*np.divide(plan.sight.size, dots.size), 1])
    matrix = view.matrix @ plan.sight.to_page @ plan.sight.frame @ enlarged
    geometry = _placed(dots.geometry, matrix)
    box, reach = plan.sight.box(view.matrix), 2 * float(geometry[:, 2:4].max())
    left, top = max(math.floor(box.x - reach), 0), max(math.floor(box.y - reach), 0)
    right = min(math.ceil(box.x + box.width + reach), view.size[0])
    bottom = min(math.ceil(box.y + box.height + reach), view.size[1])
    if left >= right or top >= bottom:
        return
    layer = canvas.crop((left, top, right, bottom))
    geometry[:, :2] -= left, top
    matrix[:2, 2] -= left, top
    to_picture = np.diag([1 / dots.size[0], 1 / dots.size[1], 1]) @ np.linalg.inv(matrix)

    def spread(tiles: Bytes) -> Image.Image:
        to_tiles = to_picture[:2] * [[tiles.shape[1]], [tiles.shape[0]]]
        affine = Image.Transform.AFFINE
        return Image.fromarray(tiles).transform(layer.size, affine, to_tiles.ravel().tolist())

    if (tiles := drawn_tiles(dots, plan.options.drawn_ground)) is not None:
        layer.alpha_composite(spread(tiles))
    pixels, centres = np.array(layer), geometry[:, :2]
    shown = np.flatnonzero(((centres > -reach) & (centres < np.add(layer.size, reach))).all(1))
    draw_on(pixels, floats(geometry[shown]), dots.subset(shown))
    mask = None
    if not dots.pen:  # a plotter knows no clip or opacity
        level = round(255 * dots.opacity)
        mask = spread(octets([[level]])) if trim else Image.new("L", layer.size, level)
    canvas.paste(Image.fromarray(pixels), (left, top), mask)


def _placed(geometry: Floats, matrix: Floats) -> Floats:
    """Dots follow a picture's turn and mirroring, and keep their shape under its skew."""
    axes = matrix[:2, :2]
    first, stretches, second = np.linalg.svd(axes)
    directions = first @ second @ [np.cos(geometry[:, 4]), np.sin(geometry[:, 4])]
    centres = geometry[:, :2] @ axes.T + matrix[:2, 2]
    radii = geometry[:, 2:4] * math.sqrt(stretches.prod())
    placed: Floats = np.c_[centres, radii, np.arctan2(directions[1], directions[0])]
    return placed
