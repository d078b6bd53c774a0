"""A document's paints, and the document with other paints in their place."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

from lxml import etree

from huedot.color.spelling import WHITE, Rgb
from huedot.svg.cascade import Span, read_slot, replace_spans, write_slot
from huedot.svg.document import HREFS, SODIPODI, Document, Element
from huedot.svg.flattening import flatten
from huedot.svg.purpose import Purpose
from huedot.svg.scene import KEPT, Role, Scene, Use
from huedot.svg.stencil import Stencil
from huedot.svg.values import parse_paint, spell


class Swatch(NamedTuple):
    """A colour as one part of the drawing uses it."""

    part: int
    rgb: Rgb


class _ColorHole(NamedTuple):
    swatch: Swatch
    alpha: float
    text: str


Recoloring = Callable[[Swatch], Rgb]
Relinking = Callable[[Element], str]
"""The data URI for a recoloured embedded image."""


def swatch_of(use: Use) -> Swatch:
    assert use.paint.rgb
    return Swatch(use.part, use.paint.rgb)


def page_color(document: Document) -> Rgb:
    view = document.root.find(f"{{{SODIPODI}}}namedview")
    paint = None if view is None else parse_paint(view.get("pagecolor", "").strip())
    return paint.rgb if paint and paint.rgb else WHITE


class Repainter:
    """Markup that can be had in any colouring, cheaply."""

    def __init__(self) -> None:
        self.stencil: Stencil[_ColorHole | Element] = Stencil()

    def color_hole(self, use: Use, text: str = "") -> str:
        """`text` is the present spelling, if that should stay while the colour does."""
        return self.stencil.hole(_ColorHole(swatch_of(use), use.paint.alpha, text))

    def paint(self, recolor: Recoloring, relink: Relinking) -> bytes:
        def text_of(hole: _ColorHole | Element) -> str:
            if not isinstance(hole, _ColorHole):
                return relink(hole)
            rgb = recolor(hole.swatch)
            unchanged = rgb == hole.swatch.rgb and hole.text and not set(hole.text) & set('<>&"')
            return hole.text if unchanged else spell(rgb, hole.alpha, hole.text)

        return self.stencil.fill(lambda hole: text_of(hole).encode())


def document_repainter(
    scene: Scene, images: Iterable[Element], matters: Callable[[Rgb], bool]
) -> Repainter:
    """For the user's own document, in which only colour values change."""
    repainter, before = Repainter(), cache(read_slot)
    edits = {
        span: repainter.color_hole(use, before(span.element, span.slot)[span.start : span.end])
        for use in scene.colors
        if use.part != KEPT and (span := use.color_span) and matters(swatch_of(use).rgb)
    }
    for image in images:
        for name in set(HREFS).intersection(image.keys()):
            edits[Span(image, name, 0, len(before(image, name)))] = repainter.stencil.hole(image)
    replace_spans(edits)
    repainter.stencil.cut(scene.document.to_bytes())
    for element, slot in {(span.element, span.slot) for span in edits}:
        write_slot(element, slot, before(element, slot))
    return repainter


def copy_repainter(scene: Scene, images: Iterable[Element], purpose: Purpose) -> Repainter:
    """For a flattened copy, in which kept colours can be replaced too. Masks' colours cannot."""
    repainter = Repainter()
    overrides: dict[Element, dict[str, str]] = defaultdict(dict)
    for use in scene.references:
        overrides[use.value.declarer][use.value.name] = use.value.text
    # Later entries win: what is seen over what is hidden, and a mask over all.
    for role in (Role.UNSEEN, Role.SHOWN, Role.MASKING):
        for use in scene.colors:
            if use.node.role is role:
                text = (
                    repainter.color_hole(use)
                    if role is Role.SHOWN
                    else spell(swatch_of(use).rgb, use.paint.alpha)
                )
                overrides[use.value.declarer][use.value.name] = text
    for image in images:
        overrides[image]["href"] = repainter.stencil.hole(image)
    repainter.stencil.cut(etree.tostring(flatten(scene, overrides, purpose), encoding="UTF-8"))
    return repainter
