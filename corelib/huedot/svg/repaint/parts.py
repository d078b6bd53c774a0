"""Assigning a document to the parts that are recoloured separately."""

from collections.abc import Collection, Sequence

from huedot.svg.document import INKSCAPE, Document, Element, kind
from huedot.svg.scene.scene import ASIDE, CONTAINERS, DRAWN, KEPT
from huedot.svg.sheet.scope import meant, set_aside

BY_COLOR = 0
"""The part whose colours are grouped by likeness. Each later part is one group."""


def assign_parts(
    document: Document, selection: Sequence[Element], split: Sequence[Element], by: str, most: int
) -> dict[Element, int]:
    """`by` is color, group, layer or object. Past `most` parts, units share them in turn."""
    selection = meant(selection)
    aside = dict.fromkeys(set_aside(document, selection), ASIDE)
    parts = {document.root: KEPT if selection else BY_COLOR} | dict.fromkeys(selection, BY_COLOR)
    tops = selection or list(document.root)
    units = [] if by == "color" else [unit for top in tops for unit in _units(top, by, aside)]
    units = [unit for unit in dict.fromkeys(units) if unit not in split]
    first = 2 if split else 1
    room = max(most - first + 1, 1)
    parts.update({unit: first + number % room for number, unit in enumerate(units)})
    for element in split:
        parts.update(dict.fromkeys(element.iter(), 1))
    return parts | aside


def _units(element: Element, by: str, aside: Collection[Element]) -> list[Element]:
    if element in aside:
        return []
    if kind(element) not in CONTAINERS and kind(element) != "a":
        return [element] if by == "object" and kind(element) in DRAWN else []
    is_layer = element.get(f"{{{INKSCAPE}}}groupmode") == "layer"
    is_unit = kind(element) == "g" and (by == "group" or (by == "layer" and is_layer))
    inner = [unit for child in element for unit in _units(child, by, aside)]
    return [element, *inner] if is_unit else inner
