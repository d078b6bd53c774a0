"""A shape that marks where dots are to be finer."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from lxml import etree

from huedot.arrays import Bytes, Floats
from huedot.errors import HuedotError
from huedot.svg.document import Document, Element
from huedot.svg.dots.bounds import SIDE, box_round, find_bounds
from huedot.svg.dots.excerpts import Excerpts, scene_without_dots
from huedot.svg.dots.pin import Pin, read_pins
from huedot.svg.dots.revealing import revealed
from huedot.svg.dots.sight import Sight
from huedot.svg.dots.targets import Target
from huedot.svg.geometry import Box, affine, format_matrix, page_box, user_space
from huedot.svg.rendering.flat_copy import restyle
from huedot.svg.rendering.renderer import framed, render

# Only the outline counts, however the shape is painted.
_SOLID = {
    "fill": "#000",
    "fill-opacity": "1",
    "stroke-opacity": "1",
    "opacity": "1",
    "visibility": "visible",
    "filter": "none",
}


@dataclass(frozen=True)
class FocusShape:
    element: Element
    markup: bytes
    """Its silhouette, on the page."""
    to_page: Floats
    """From its parent's units."""
    bounds: Box
    """In its parent's units."""

    @classmethod
    def of(cls, document: Document, element: Element) -> Self:
        to_page = user_space(next(element.iterancestors()))[0]
        with revealed([element, *element.iterancestors()], ()):
            excerpt = Excerpts(scene_without_dots(document), ()).of(element, masked=False)
        for part in excerpt.iter(etree.Element):
            restyle(part, _SOLID)
        markup = etree.tostring(excerpt, encoding="UTF-8")
        to_parent = np.linalg.pinv(to_page)
        bounds = find_bounds(
            lambda frame: _alpha(markup, to_parent, frame, (SIDE, SIDE)),
            box_round(page_box(document.root), to_parent),
        )
        if bounds is None:
            raise HuedotError(
                f"The focus {element.get('id')!r} covers no area; mark the focus with a shape "
                "such as an ellipse."
            )
        return cls(element, markup, to_page, bounds)

    def pin(self, target: Target, sight: Sight) -> Pin:
        """Where an earlier run pinned it, or else where it now lies over the picture."""
        pins = read_pins(target.result.element) if target.result else {}
        earlier = pins.get(self.element.attrib["id"])
        if earlier and earlier.holds(self.bounds):
            return earlier
        picture = sight.to_page @ sight.frame @ affine(a=sight.size[0], d=sight.size[1])
        matrix = np.linalg.inv(picture) @ self.to_page
        return Pin(self.bounds, tuple(matrix[:2].T.ravel().tolist()))

    def mask(self, pin: Pin, size: tuple[int, int]) -> Bytes:
        """How far it covers each pixel of the picture, at this size."""
        to_pixels = affine(a=size[0], d=size[1]) @ affine(*pin.matrix)
        return _alpha(self.markup, to_pixels @ np.linalg.pinv(self.to_page), Box(0, 0, *size), size)


def _alpha(markup: bytes, view: Floats, frame: Box, size: tuple[int, int]) -> Bytes:
    viewed = f'<g transform="{format_matrix(view)}">'.encode() + markup + b"</g>"
    return render(framed(viewed, frame, size))[..., 3]
