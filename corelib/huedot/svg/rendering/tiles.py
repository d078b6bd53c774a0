"""Patterns without false seams.

resvg draws a tile on a whole number of pixels. Where its true size is a fraction less, the last
row and column stay partly empty, and show as hairlines. So each use of a pattern gets a tile that
is stretched by that fraction, with all that it holds. A real gap is stretched too, and still shows.
"""

from typing import NamedTuple

import numpy as np
from lxml import etree

from huedot.arrays import Floats, floats
from huedot.svg.document import HREFS, SVG, Element, href, kind
from huedot.svg.geometry import Box, affine, fit, length, page_box, parse_transform, view_box
from huedot.svg.rendering.flat_copy import FlatCopy, in_place, restyle, style_of

_PAINTS = ("fill", "stroke")
_MOST_VISITS = 4  # to a clone's original; further clones are nearly always of the same size


class _Visit(NamedTuple):
    element: Element
    matrix: Floats
    """From its parent's units to pixels."""
    viewport: Box
    paints: dict[str, tuple[Element, Element]]
    """For a fill or stroke that is a pattern: the pattern, and the element that sets it."""
    shared: bool = False
    """Whether it is within a clone's original, which inherits other paints in each clone."""


def fit_tiles_to_pixels(copy: FlatCopy) -> None:
    _Tiling(copy).run()


class _Tiling:
    def __init__(self, copy: FlatCopy) -> None:
        self._copy = copy
        self._cloned = {copy.linked(href(use)) for use in copy.top.iter("{*}use")}
        self._visits: dict[Element, int] = {}
        self._tiles: dict[tuple[Element, str], str] = {}
        self._changes: dict[tuple[Element, str], str] = {}
        self._pending = [_Visit(copy.top, affine(), page_box(copy.top), {})]

    def run(self) -> None:
        while self._pending:
            self._visit(self._pending.pop())
        for (element, name), tile in self._changes.items():
            restyle(element, {name: f"url(#{tile})"})

    def _visit(self, visit: _Visit) -> None:
        element, matrix, viewport, paints, shared = visit
        shared = shared or element in self._cloned
        is_leaf = not len(element) and kind(element) != "use"
        if is_leaf and not paints and "url(" not in element.get("style", ""):
            return
        style = style_of(element)
        if transform := element.get("transform"):
            matrix = matrix @ parse_transform(transform)
        if kind(element) in ("svg", "symbol") and (view := view_box(element)):
            room = Box(0, 0, *FlatCopy.sides(element, viewport))
            matrix, viewport = matrix @ fit(view, room, element), view
        paints = self._paints(element, style, paints)
        if is_leaf or kind(element) == "text":
            for name, (pattern, declarer) in paints.items():
                if tile := self._fitted(pattern, element, matrix, viewport):
                    self._changes.setdefault((declarer if shared else element, name), tile)
        self._enter(self._copy.target(style.get("mask", "")), matrix, viewport)
        if kind(element) == "use":
            original = self._copy.linked(href(element))
            if original is not None and self._may_visit(original):
                sized = Box(0, 0, *FlatCopy.sides(element, viewport))
                room = sized if kind(original) == "symbol" else viewport
                self._pending.append(_Visit(original, matrix, room, paints, True))
        elif kind(element) != "text":
            self._pending += (
                _Visit(e, matrix, viewport, paints, shared) for e in in_place(element)
            )

    def _paints(
        self, element: Element, style: dict[str, str], inherited: dict[str, tuple[Element, Element]]
    ) -> dict[str, tuple[Element, Element]]:
        paints = dict(inherited)
        for name in _PAINTS:
            if style.get(name, "inherit") != "inherit":
                paints.pop(name, None)
                server = self._copy.target(style[name])
                if server is not None and kind(server) == "pattern":
                    paints[name] = server, element
        return paints

    def _may_visit(self, element: Element) -> bool:
        self._visits[element] = self._visits.get(element, 0) + 1
        return self._visits[element] <= _MOST_VISITS

    def _enter(self, holder: Element | None, matrix: Floats, viewport: Box) -> None:
        """A mask or a pattern, whose content may have patterns of its own."""
        if holder is not None and self._may_visit(holder):
            self._pending += (_Visit(child, matrix, viewport, {}) for child in in_place(holder))

    def _fitted(self, pattern: Element, shape: Element, matrix: Floats, viewport: Box) -> str:
        """The id of a pattern that suits the shape, or "" if the size of its tile is not known."""
        settings, content = self._copy.resolved(pattern)
        tile = _tile(settings, shape, viewport)
        if tile is None:
            return ""
        matrix = matrix @ parse_transform(settings.get("patternTransform", ""))
        scales = np.hypot(matrix[:2, 0], matrix[:2, 1])  # as resvg reckons them
        pixels = scales * tile[2:]
        if not (np.isfinite(pixels).all() and pixels.min() > 0):
            return ""
        stretch = np.maximum(np.floor(pixels + 0.5), 1) / pixels
        to_tile = _content_matrix(settings, shape, tile)
        if to_tile is None:
            return ""
        size = Box(0, 0, tile.width, tile.height)
        # The fractions add up from tile to tile, so the one in the shape's middle is kept in place.
        pivot = _middle(shape, viewport, settings) if kind(shape) == "rect" else tile[:2]
        stretched = affine(stretch[0], 0, 0, stretch[1], *(pivot * (1 - stretch)))
        changes = tile.transformed(stretched).attributes() | {
            "patternTransform": settings.get("patternTransform", "scale(1)"),
            "patternUnits": "userSpaceOnUse",
            "patternContentUnits": "userSpaceOnUse",
            "preserveAspectRatio": "none",
            "viewBox": str(size.transformed(np.linalg.inv(to_tile))),
            HREFS[1]: f"#{pattern.get('id')}",
        }
        key = pattern, repr(changes)
        if key not in self._tiles:
            self._tiles[key] = f"huedot-tile-{len(self._tiles)}"
            pattern.addnext(etree.Element(f"{{{SVG}}}pattern", changes, id=self._tiles[key]))
            across, down = scales * stretch
            self._enter(content, affine(a=across, d=down) @ to_tile, viewport)
        return self._tiles[key]


def _tile(pattern: Element, shape: Element, viewport: Box) -> Box | None:
    """In the shape's units."""
    if pattern.get("patternUnits") == "userSpaceOnUse":
        tile = _box(pattern, viewport)
    elif kind(shape) == "rect":
        x, y, width, height = _box(shape, viewport)
        tile = _box(pattern, Box(0, 0, 1, 1)).transformed(affine(width, 0, 0, height, x, y))
    else:
        return None
    return tile if min(tile[2:]) > 0 else None


def _content_matrix(pattern: Element, shape: Element, tile: Box) -> Floats | None:
    """From the content's units to the tile's."""
    if view := view_box(pattern):
        return fit(view, Box(0, 0, tile.width, tile.height), pattern)
    if pattern.get("patternContentUnits") != "objectBoundingBox":
        return affine()
    width, height = (length(shape.get(name)) for name in ("width", "height"))
    return affine(a=width, d=height) if kind(shape) == "rect" and width and height else None


def _middle(rect: Element, viewport: Box, pattern: Element) -> Floats:
    """In the pattern's units."""
    x, y, width, height = _box(rect, viewport)
    to_pattern = np.linalg.pinv(parse_transform(pattern.get("patternTransform", "")))
    return floats(to_pattern @ [x + width / 2, y + height / 2, 1])[:2]


def _box(element: Element, whole: Box) -> Box:
    sides = (whole.width, whole.height) * 2
    return Box(*(length(element.get(n), s) or 0 for n, s in zip(Box._fields, sides, strict=True)))
