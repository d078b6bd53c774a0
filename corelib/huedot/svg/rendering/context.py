"""All that an element's cost depends on, other than the element."""

import math
from collections.abc import Hashable
from typing import NamedTuple

from huedot.svg.css.cascade import MARKERS
from huedot.svg.document import Element
from huedot.svg.geometry import Box, length
from huedot.svg.rendering.extents import Axes
from huedot.svg.rendering.flat_copy import settings_of
from huedot.svg.rendering.flowed_text import DEFAULT_FONT_SIZE

_INHERITED = ("fill", "stroke", "stroke-width", "stroke-dasharray", "font-size", *MARKERS)


class Context(NamedTuple):
    axes: Axes
    """To pixels."""
    viewport: Box
    surface: float
    """The pixels of the canvas, layer or tile that is drawn on."""
    style: dict[str, str]
    repeated: bool = False
    """A plain shape that is drawn only once is not counted, as the file's size pays for it."""

    @property
    def likeness(self) -> Hashable:
        """The same for contexts whose sizes are within about a tenth of each other."""
        sizes = (*self.axes.pixels(1, 1), self.surface, *self.viewport[2:])
        steps = [round(8 * math.log2(size)) if 0 < size < math.inf else None for size in sizes]
        return self.repeated, *self.style.items(), *steps

    @property
    def font_size(self) -> float:
        return length(self.style.get("font-size")) or DEFAULT_FONT_SIZE

    @property
    def stroke_width(self) -> float:
        return length(self.style.get("stroke-width"), self.viewport.width) or 1

    def area(self, width: float, height: float) -> float:
        """In pixels."""
        return abs(math.prod(self.axes.pixels(width, height)))


def passed_on(settings: dict[str, str]) -> dict[str, str]:
    return {
        name: settings[name] for name in _INHERITED if settings.get(name, "inherit") != "inherit"
    }


def style_at(element: Element) -> dict[str, str]:
    """What it inherits where it stands."""
    style: dict[str, str] = {}
    for above in reversed(list(element.iterancestors())):
        style |= passed_on(settings_of(above))
    return style
