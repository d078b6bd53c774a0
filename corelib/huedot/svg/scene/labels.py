"""Finding a drawing's text: live, flowed, or outlined where the file says so."""

import re
from collections import defaultdict
from typing import NamedTuple

from huedot.svg.document import Element, href, kind
from huedot.svg.scene.inks import Ink, Inks
from huedot.svg.scene.node import Node
from huedot.svg.scene.scene import Scene

_MATPLOTLIB_TEXT = re.compile(r"text_\d+")
_PDF_GLYPH = re.compile(r"#(glyph|font_)-?\d+[-_]\w+")  # as cairo and MuPDF name them


class Label(NamedTuple):
    """Text that one property of one element can recolour."""

    holder: Element
    name: str
    """The property: fill, or stroke for hollow letters."""
    shapes: list[Node]
    inks: list[Ink]
    opacity: float


def find_labels(scene: Scene, inks: Inks) -> list[Label]:
    texts = {element for element in scene.appearances if _is_text(element)}
    shapes: dict[tuple[Element, str], list[Node]] = defaultdict(list)
    for shape, paints in inks.of.items() if texts else ():
        lineage = shape.lineage()
        if inside := [place for place, node in enumerate(lineage) if node.element in texts]:
            name = "fill" if any(ink.name == "fill" for ink in paints) else "stroke"
            elements = [node.element for node in lineage[: inside[-1] + 1]]
            declarer = shape.values[name].declarer
            shapes[declarer if declarer in elements else elements[-1], name].append(shape)
    return [_label(holder, name, run, inks) for (holder, name), run in shapes.items()]


def _label(holder: Element, name: str, shapes: list[Node], inks: Inks) -> Label:
    paints = [ink for shape in shapes for ink in inks.of[shape] if ink.name == name]
    opacity = max(ink.alpha for ink in paints)
    for node in shapes[0].lineage():
        opacity *= inks.opacity(node)
    return Label(holder, name, shapes, paints, opacity)


def _is_text(element: Element) -> bool:
    name = kind(element)
    if name in ("text", "flowRoot"):
        return True
    if name in ("g", "path") and element.get("aria-label"):
        # Inkscape leaves these signs on text that it outlines. Charts label their bars too.
        has_font = "font-" in element.get("style", "")
        return has_font or element.get("id", "").startswith(("text", "flowRoot"))
    if name != "g":
        return name == "use" and bool(_PDF_GLYPH.fullmatch(href(element)))
    glyphs = [child for child in element if kind(child) not in ("", "defs")]
    if not glyphs or any(kind(glyph) != "use" for glyph in glyphs):
        return False
    in_chart_text = _MATPLOTLIB_TEXT.fullmatch(next(element.iterancestors(), element).get("id", ""))
    return bool(in_chart_text) or all(map(_is_text, glyphs))
