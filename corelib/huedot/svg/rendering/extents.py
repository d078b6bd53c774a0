"""Where the parts of a flattened copy lie within each other, and roughly how large each is."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from huedot.arrays import Floats
from huedot.svg.document import Element, href, kind
from huedot.svg.geometry import Box, fit, length, parse_transform, view_box
from huedot.svg.rendering.flat_copy import FlatCopy, in_place, inherited, settings_of
from huedot.svg.rendering.flowed_text import DEFAULT_FONT_SIZE, LETTER_WIDTH
from huedot.svg.rendering.outlines import corners, outline, sides
from huedot.svg.scene.scene import TEXTS


class Axes(NamedTuple):
    """A transform: what one unit across and one down become, and where the origin goes.

    Points are complex numbers, as in `outlines`: for so few, they are quicker than arrays.
    """

    across: complex = 1
    down: complex = 1j
    origin: complex = 0

    def then(self, inner: Axes) -> Axes:
        across, down, origin = (self.across * p.real + self.down * p.imag for p in inner)
        return Axes(across, down, self.origin + origin)

    def scaled(self, across: float, down: float) -> Axes:
        return Axes(self.across * across, self.down * down)

    def pixels(self, width: float, height: float) -> tuple[float, float]:
        return abs(self.across) * width, abs(self.down) * height


@lru_cache(maxsize=4096)
def axes_of(transform: str) -> Axes:
    return _as_axes(parse_transform(transform))


def viewing(holder: Element, room: tuple[float, float]) -> Axes:
    """What its viewBox does to its content, in a room of that width and height."""
    view = view_box(holder)
    return _as_axes(fit(view, Box(0, 0, *room), holder)) if view else Axes()


def _as_axes(matrix: Floats) -> Axes:
    return Axes(*(complex(x, y) for x, y in matrix[:2].T.tolist()))


class Extents:
    def __init__(self, copy: FlatCopy) -> None:
        self._copy = copy
        self._corners: dict[Element, list[complex]] = {}

    def parts(self, element: Element, viewport: Box) -> tuple[Iterator[Element], Axes, Box]:
        """Its children or a clone's original; how it places them; and their viewport."""
        name, room = kind(element), (viewport.width, viewport.height)
        if name in ("svg", "use"):
            room = FlatCopy.sides(element, viewport)
        if name == "use":
            original = self._copy.linked(href(element))
            if original is not None and kind(original) == "symbol":
                viewport = Box(0, 0, *room)
            return iter(() if original is None else [original]), Axes(), viewport
        if name in ("svg", "symbol"):
            return in_place(element), viewing(element, room), view_box(element) or Box(0, 0, *room)
        return in_place(element), Axes(), viewport

    def letters(self, element: Element) -> int:
        """Those that it draws itself, and not through its children."""
        if kind(element) not in TEXTS:
            return 0
        pieces = [element.text, *(child.tail for child in element)]
        if kind(element) == "tref" and (source := self._copy.linked(href(element))) is not None:
            pieces = list(map(str, source.itertext()))
        return len(" ".join("".join(piece or "" for piece in pieces).split()))

    def size(self, element: Element, viewport: Box) -> tuple[float, float]:
        """Of the box round all that it draws, in its own units."""
        return sides([self._corners_of(element, viewport)])

    def _corners_of(self, element: Element, viewport: Box) -> list[complex]:
        if element not in self._corners:
            self._corners[element] = []  # ends loops
            points = [point for line in outline(element, viewport) for point in line]
            if letters := self.letters(element):
                size = length(inherited(element, "font-size")) or DEFAULT_FONT_SIZE
                start = complex(*(length(inherited(element, name)) or 0 for name in "xy"))
                points += [start, start + size * complex(letters * LETTER_WIDTH, -1)]
            parts, placing, within = self.parts(element, viewport)
            for part in parts:
                settings = settings_of(part)
                if settings.get("display") != "none":
                    axes = placing.then(axes_of(settings.get("transform", "")))
                    found = self._corners_of(part, within)
                    points += (axes.then(Axes(origin=corner)).origin for corner in found)
            self._corners[element] = corners(points) if points else []
        return self._corners[element]
