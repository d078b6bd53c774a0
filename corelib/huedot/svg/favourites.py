"""Where a document keeps its favourites, and how they find its paints again.

Colours change with every Apply, so a favourite knows a paint by the objects that have it. Each is
known both by its id and by its shape: an edit seldom changes both, and a copy keeps the shape.
"""

import json
import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import Any

from huedot.svg.document import Document, Element, kind
from huedot.svg.repaint.swatch import Swatch, swatch_of
from huedot.svg.scene.node import Node, Role, Use
from huedot.svg.scene.scene import KEPT, Scene

FAVOURITE = "data-huedot-favourite"
"""On a <metadata> element, which no program draws and Inkscape keeps. Holds one record, as JSON."""
_GEOMETRY = "d points x y width height cx cy r rx ry x1 y1 x2 y2".split()  # noqa: SIM905


def stored_records(document: Document) -> dict[Element, Any]:
    """None stands for one that is damaged."""
    records = {}
    for element in document.root.iterfind(f"{{*}}metadata[@{FAVOURITE}]"):
        try:
            records[element] = json.loads(element.get(FAVOURITE, ""))
        except ValueError, RecursionError:
            records[element] = None
    return records


def replace_records(document: Document, old: Sequence[Element], new: Sequence[Any]) -> None:
    root = document.root
    for element in old:
        # Inkscape writes the document's licence and title into the first <metadata> it finds.
        del element.attrib[FAVOURITE]
        if not len(element):
            root.remove(element)
    for record in new:
        root.append(
            document.make("metadata", {FAVOURITE: json.dumps(record, separators=(",", ":"))})
        )


def find_anchors(
    scene: Scene, pictures: Mapping[Element, Sequence[Swatch]]
) -> dict[Swatch, list[str]]:
    """For each swatch that may change, short keys that no other swatch has."""
    owners: dict[str, set[Swatch]] = defaultdict(set)
    shape_of = cache(_shape)

    def note(swatch: Swatch, elements: Sequence[Element], role: str) -> None:
        if swatch.part != KEPT:
            ids = [element.get("id") for element in elements]
            for description in (ids if all(ids) else None, list(map(shape_of, elements))):
                if description:
                    owners[f"{zlib.crc32(repr((description, role)).encode()):08x}"].add(swatch)

    for use in scene.colors:
        if use.node.role is Role.SHOWN:
            for node, role in _wearers(use):
                note(swatch_of(use), _with_clones(node), role)
    for image, swatches in pictures.items():
        for number, swatch in enumerate(swatches):
            note(swatch, [image], str(number))
    anchors = defaultdict(list)
    for key, found in owners.items():
        if len(found) == 1:
            anchors[found.pop()].append(key)
    return anchors


def _wearers(use: Use) -> Iterator[tuple[Node, str]]:
    """A gradient's stops go by the shapes that have it, since gradients are copied and renamed."""
    node = use.node
    if kind(node.element) == "stop" and node.link:
        place = sum(1 for _ in node.element.itersiblings("{*}stop", preceding=True))
        for holder in node.link.holders:
            yield holder.node, f"{holder.value.name} {place}"
    else:
        yield node, use.value.name


def _with_clones(node: Node) -> list[Element]:
    elements, link = [node.element], node.link
    while link and link.clone:
        elements.append(link.clone.element)
        link = link.outer
    return elements


def _shape(element: Element) -> int:
    parts = [kind(element), element.text or "", *(element.get(name, "") for name in _GEOMETRY)]
    if kind(element) == "use":  # clones differ only in where they are
        parts.append(element.get("transform", ""))
    return zlib.crc32("|".join(parts).replace(" ", "").replace("\n", "").encode())
