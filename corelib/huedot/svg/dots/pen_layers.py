"""One numbered top-level layer for each pen, which all the pictures in a document share."""

import math
import re
from collections.abc import Callable, Sequence
from itertools import count

from huedot.color.spelling import Rgb, parse_css
from huedot.errors import HuedotError
from huedot.svg.css.cascade import inline_declarations
from huedot.svg.document import LABEL, Document, Element, is_locked
from huedot.svg.dots.clearing import remove
from huedot.svg.dots.layer_numbers import number_of, numbers_in_use
from huedot.svg.dots.marks import DOT, LAYER, PEN
from huedot.svg.dots.pen import Pen
from huedot.svg.geometry import PX_IN_UNIT, length

_OUR_LABEL = re.compile(r"\d+ (\S+)( [\d.]+mm)?")


class PenLayers:
    """Widths are on the page, in CSS pixels."""

    def __init__(self, document: Document) -> None:
        self._document = document
        layers = document.root.xpath(f"*[@{PEN}]")
        self._pens: dict[Element, Pen | None] = {layer: _pen_of(layer) for layer in layers}
        self._used: dict[Element, Pen] = {}

    def layer_for(self, pen: Pen, earlier: Element | None) -> Element:
        """The one that holds the `earlier` dots, if it is this pen's."""
        around = [] if earlier is None else list(earlier.iterancestors())
        layers = [layer for layer, own in self._pens.items() if own and _is_same(own, pen)]
        layers = [layer for layer in layers if layer in around] or layers
        layer = layers[0] if layers else self._new_layer(pen)
        if is_locked(layer):
            raise HuedotError(f"The layer {layer.get(LABEL)!r} is locked; unlock it first.")
        self._used.setdefault(layer, pen)
        return layer

    def arrange(self, is_shared: Callable[[Element], bool], order: Sequence[Rgb]) -> None:
        """Drop the empty layers, and number in order those that hold only the new dots."""
        for layer in [layer for layer in self._pens if not len(layer)]:
            remove(self._document, layer)
            del self._pens[layer]
        free = [layer for layer in self._used if _has_our_label(layer) and not is_shared(layer)]
        if not free:
            return
        taken = numbers_in_use(self._document, but=free)
        taken |= {number_of(layer) or 0 for layer in self._pens if layer not in free}
        widths = {pen and f"{pen.width:.3g}" for pen in self._pens.values()}
        number, moved = 0, False
        for layer, pen in sorted(self._used.items(), key=lambda used: _place(used[1], order)):
            if layer not in free:
                number = max(number, number_of(layer) or 0)
                continue
            number = next(later for later in count(number + 1) if later not in taken)
            moved |= LABEL not in layer.attrib or number != number_of(layer)
            width = f" {_in_mm(pen.width, 3)}" if len(widths) > 1 else ""
            layer.set(LABEL, f"{number} {pen.name}{width}")
        if moved:
            self._stack_by_number()

    def _new_layer(self, pen: Pen) -> Element:
        layer = self._document.make("g", {**LAYER, PEN: _in_mm(pen.width, 6)})
        self._document.name_anew(layer, "huedot-pen")
        self._document.root.append(layer)
        self._pens[layer] = pen
        return layer

    def _stack_by_number(self) -> None:
        """A plotter starts at the bottom. The user's other layers stay where they are."""
        root = self._document.root
        places = sorted(map(root.index, self._pens))
        for layer in self._pens:
            root.remove(layer)
        in_order = sorted(self._pens, key=lambda layer: number_of(layer) or 0)
        for place, layer in zip(places, in_order, strict=True):
            root.insert(place, layer)


def _pen_of(layer: Element) -> Pen | None:
    """Its colour is that of its dots, which may have been recoloured."""
    style = layer.xpath(f"string(descendant::*[@{DOT}][1]/@style)")
    stroke = dict(inline_declarations(style)).get("stroke")
    color, width = stroke and parse_css(stroke.value), length(layer.get(PEN))
    return Pen(color[0], width) if color and width else None


def _place(pen: Pen, order: Sequence[Rgb]) -> int:
    return order.index(pen.color) if pen.color in order else len(order)


def _is_same(first: Pen, second: Pen) -> bool:
    return first.color == second.color and math.isclose(first.width, second.width, rel_tol=0.005)


def _has_our_label(layer: Element) -> bool:
    label = layer.get(LABEL)
    return label is None or bool((ours := _OUR_LABEL.fullmatch(label)) and parse_css(ours[1]))


def _in_mm(pixels: float, digits: int) -> str:
    return f"{pixels / PX_IN_UNIT['mm']:.{digits}g}mm"
