"""Reading a flattened copy: what it draws, and how large."""

import heapq
import itertools
import math
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple
from urllib.parse import unquote

from lxml import etree

from huedot.errors import HuedotError
from huedot.svg.css.values import URL
from huedot.svg.document import Element, href, kind
from huedot.svg.geometry import Box, length, page_box, parse_transform, view_box
from huedot.svg.scene.scene import SERVERS, SHAPES

_NOT_IN_PLACE = SERVERS | {"", "defs", "symbol", "mask", "clipPath", "marker", "filter"}
_LARGEST_SCALE = 1e30
_MOST_VISITS = 8  # to one element, at ever larger scales; it ends loops of references


def style_of(element: Element) -> dict[str, str]:
    """Flattening leaves one plain declaration for each property."""
    pairs = (declaration.partition(":") for declaration in element.get("style", "").split(";"))
    return {name.strip(): value.strip() for name, _, value in pairs if value}


def settings_of(element: Element) -> dict[str, str]:
    """Its attributes, and its style over them."""
    return dict(element.items()) | style_of(element)


def in_place(holder: Element) -> Iterator[Element]:
    """Its children, but for those that are drawn only where something refers to them."""
    return (child for child in holder if kind(child) not in _NOT_IN_PLACE)


def inherited(element: Element, name: str) -> str:
    for holder in (element, *element.iterancestors()):
        value = style_of(holder).get(name) or holder.get(name)
        if value and value != "inherit":
            return value
    return ""


def restyle(element: Element, changes: dict[str, str]) -> None:
    style = style_of(element) | changes
    element.set("style", ";".join(f"{name}:{value}" for name, value in style.items()))


def loop_error(holder: Element) -> HuedotError:
    return HuedotError(
        f"The {kind(holder)} {holder.get('id', '')[:80]!r} in the drawing leads to a loop of "
        "references, which cannot be rendered; remove it, or what refers back."
    )


class Place(NamedTuple):
    scale: float
    """At most how many pixels one of the element's units covers."""
    viewport: Box
    """What its percentages are of."""


class FlatCopy:
    """A snapshot of `top`, which is a flattened copy or holds several."""

    def __init__(self, top: Element) -> None:
        self.top = top
        self._resolved: dict[Element, tuple[Element, Element]] = {}

    @cached_property
    def _ids(self) -> dict[str | None, Element]:
        return {element.get("id"): element for element in self.top.findall(".//*[@id]")[::-1]}

    def linked(self, reference: str) -> Element | None:
        if not reference.startswith("#"):
            return None
        return self._ids.get(reference[1:], self._ids.get(unquote(reference[1:])))

    def target(self, value: str) -> Element | None:
        """What a value such as "url(#id)" refers to."""
        url = URL.match(value)
        return self.linked(url[1]) if url else None

    def resolved(self, server: Element) -> tuple[Element, Element]:
        """A pattern, gradient or filter takes what it lacks from the one that it links to.

        Gives a bare element with all its attributes, and the one that holds its content.
        """
        if server not in self._resolved:
            chain, link = {server: None}, self.linked(href(server))
            while link is not None and link not in chain:
                chain[link], link = None, self.linked(href(link))
            if link not in (None, server, list(chain)[-1]):  # resvg ends only those loops
                raise loop_error(server)
            attributes = {name: text for each in reversed(chain) for name, text in each.items()}
            content = next((each for each in chain if len(each)), server)
            self._resolved[server] = etree.Element("settings", attributes), content
        return self._resolved[server]

    @cached_property
    def drawn(self) -> dict[Element, Place]:
        """Each element that is drawn, where it is largest; except plain shapes, for speed."""
        places: dict[Element, Place] = {}
        visits: Counter[Element] = Counter()
        order = itertools.count()
        pending = [
            (-1.0, next(order), self.top, Box(0, 0, *self.sides(self.top, page_box(self.top))))
        ]
        while pending:  # the largest first, so that few are visited twice
            negated, _, element, viewport = heapq.heappop(pending)
            scale = -negated * _stretch(element, viewport)
            largest = places[element].scale if element in places else 0
            if not largest < scale < _LARGEST_SCALE or visits[element] == _MOST_VISITS:
                continue
            if "none" in element.get("style", "") and style_of(element).get("display") == "none":
                continue
            places[element] = Place(scale, viewport)
            visits[element] += 1
            viewport = view_box(element) or viewport
            for part, factor in self._parts(element, viewport):
                # A filter's images fill the object that it is applied to.
                filled = kind(part) == "filter"
                within = Box(0, 0, *self.sides(element, viewport)) if filled else viewport
                heapq.heappush(pending, (-scale * factor, next(order), part, within))
        return places

    def shows(self, image: Element) -> bool:
        return image in self.drawn and inherited(image, "visibility") not in ("hidden", "collapse")

    @staticmethod
    def sides(element: Element, viewport: Box) -> tuple[float, float]:
        """Its width and height; the viewport's, where it states none."""
        return (
            length(element.get("width"), viewport.width) or viewport.width,
            length(element.get("height"), viewport.height) or viewport.height,
        )

    def _parts(self, element: Element, viewport: Box) -> Iterator[tuple[Element, float]]:
        """What the element draws, and how much it enlarges each."""
        for child in in_place(element):
            if not _is_plain_shape(child):
                yield child, 1
        if (original := self.linked(href(element))) is not None:
            view = view_box(original) if kind(original) == "symbol" else None
            yield original, _enlargement(view, element, viewport) if view else 1
        style = element.get("style", "")
        for match in URL.finditer(style) if "url(" in style else ():
            if (server := self.linked(match[1])) is None:
                continue
            units = ("patternContentUnits", "maskContentUnits", "primitiveUnits")
            if "objectBoundingBox" in map(server.get, units) or (
                view_box(server) and server.get("patternUnits") != "userSpaceOnUse"
            ):
                yield server, max(self.sides(element, viewport))
            else:
                yield server, 1


def _is_plain_shape(element: Element) -> bool:
    style = element.get("style", "")
    special = "url(" in style or "non-scaling" in style or element.get("vector-effect")
    return kind(element) in SHAPES and not special


def _enlargement(view: Box, holder: Element, viewport: Box) -> float:
    width, height = FlatCopy.sides(holder, viewport)
    return max(width / view.width, height / view.height)


def _stretch(element: Element, viewport: Box) -> float:
    """How much the element's own transform and viewBox enlarge it."""
    stretch = 1.0
    if transform := element.get("transform") or element.get("patternTransform"):
        matrix = parse_transform(transform)
        stretch = max(math.hypot(*matrix[:2, 0]), math.hypot(*matrix[:2, 1]))
    if kind(element) in ("svg", "pattern") and (view := view_box(element)):
        stretch *= _enlargement(view, element, viewport)
    return stretch
