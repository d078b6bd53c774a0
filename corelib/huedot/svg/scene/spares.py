"""Definitions that the page does not draw: a sprite sheet's symbols, and a drawing's spare ones."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain

from lxml import etree

from huedot.svg.css.values import references_in
from huedot.svg.document import HREFS, SVG, Element, kind
from huedot.svg.geometry import Box
from huedot.svg.repaint.variants import (
    ANIMATIONS,
    Home,
    Look,
    Variant,
    animated_element,
    find_variants,
)
from huedot.svg.scene.scene import DRAWN, KEPT, SERVERS, Scene


def sprites(scene: Scene) -> list[Element]:
    """What the document offers to others, if it draws nothing itself."""
    drawn = chain((use.node for use in scene.colors), scene.images, scene.html)
    if not all(scene.is_aside(node.element) for node in drawn):
        return []
    defined = [child for defs in _own(scene, "defs") for child in defs]
    drawings = [*_own(scene, "symbol"), *(e for e in defined if kind(e) in DRAWN)]
    return drawings or [element for element in defined if kind(element) in SERVERS]


def _own(scene: Scene, name: str) -> list[Element]:
    """Laid-out copies have definitions too, which are no part of the artwork."""
    return [element for element in scene.document.all(name) if not scene.is_aside(element)]


def sprite_grid(tops: Sequence[Element], page: Box) -> Iterator[Element]:
    """Elements that show a sheet's sprites side by side on the page."""
    columns = math.ceil(math.sqrt(len(tops)))
    width, height = page.width / columns, page.height / columns
    for number, top in enumerate(tops):
        row, column = divmod(number, columns)
        box = Box(page.x + column * width, page.y + row * height, width, height)
        cell = etree.Element(f"{{{SVG}}}svg", box.attributes(), viewBox=str(page))
        link = f"#{top.get('id', '')}"
        if kind(top) in SERVERS:
            etree.SubElement(cell, f"{{{SVG}}}rect", page.attributes(), fill=f"url({link})")
        else:
            size = page.attributes() if kind(top) == "symbol" else {}
            etree.SubElement(cell, f"{{{SVG}}}use", {**size, HREFS[1]: link})
        yield cell


def spare_variants(scene: Scene) -> list[Variant]:
    """In unused symbols, and in gradients and filters that only a state refers to."""
    root = scene.document.root
    parts = {top: parts.pop() for top, parts in _used_by_states(scene).items() if len(parts) == 1}
    if scene.parts[root] != KEPT:
        parts |= dict.fromkeys(_own(scene, "symbol"), scene.parts[root])
    tops = [top for top, part in parts.items() if part != KEPT and top not in scene.appearances]
    if not tops:
        return []
    spare = Scene(scene.document, {root: KEPT, **parts}, tops)
    found = [Variant(use, Look.SPARE, Home.ELSEWHERE) for use in spare.colors]
    for variant in find_variants(spare):
        look = Look.SHADOW if variant.look is Look.SHADOW else Look.SPARE
        found.append(variant._replace(look=look, home=Home.ELSEWHERE))
    return [variant for variant in found if variant.use.value.span]


def _used_by_states(scene: Scene) -> dict[Element, set[int]]:
    """The parts that use each gradient, pattern or filter under the pointer or when animated."""
    document, cascade = scene.document, scene.cascade
    texts: list[tuple[Element, str]] = [
        (element, state.declaration.value)
        for element in cascade.stateful
        for state in cascade.states(element)
    ]
    for animation in document.all(*ANIMATIONS):
        if (animated := animated_element(document, animation)) is not None:
            texts.append((animated, " ".join(animation.values())))
    parts: dict[Element, set[int]] = defaultdict(set)
    for element, text in texts:
        for paint in references_in(text):
            target = document.linked(paint.reference)
            if target is not None and (kind(target) in SERVERS or kind(target) == "filter"):
                parts[target].update(node.part for node in scene.appearances.get(element, ()))
    return parts
