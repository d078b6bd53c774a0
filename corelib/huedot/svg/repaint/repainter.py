"""A document's paints, and the document with other paints in their place."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

from lxml import etree

from huedot.arrays import octets
from huedot.color.shading import Shading, follow
from huedot.color.spelling import Rgb, as_rgb
from huedot.svg.css.cascade import PAINTS
from huedot.svg.css.computed import Value
from huedot.svg.css.spans import Span, read_slot, replace_spans, spliced, write_slot
from huedot.svg.css.values import spell
from huedot.svg.document import HREFS, Element, kind
from huedot.svg.rendering.flattening import flatten
from huedot.svg.rendering.purpose import Purpose
from huedot.svg.repaint.color_matrix import is_linear, spell_offsets
from huedot.svg.repaint.follower import Follower
from huedot.svg.repaint.ink_labels import ink_labels
from huedot.svg.repaint.swatch import Swatch, swatch_of
from huedot.svg.repaint.variants import Home
from huedot.svg.scene.labels import Label
from huedot.svg.scene.node import Role, Use
from huedot.svg.scene.scene import KEPT, Scene
from huedot.svg.stencil import Stencil


class _ColorHole(NamedTuple):
    swatch: Swatch
    alpha: float
    text: str
    shade: Rgb | None = None
    """The colour in the hole, if it only follows the swatch."""
    linear: bool | None = None
    """For a colour matrix's offsets: whether they are in linear light."""

    def filled(self, recolor: Recoloring, shading: Shading) -> str:
        old, new = self.swatch.rgb, recolor(self.swatch)
        if self.shade and self.shade != old:
            shades = follow(octets([self.shade]), octets(old), octets(new), shading)
            old, new = self.shade, as_rgb(shades[0].tolist())
        if new == old and self.text and not set(self.text) & set('<>&"'):
            return self.text
        if self.linear is None:
            return spell(new, self.alpha, self.text)
        return spell_offsets(new, self.linear)


Recoloring = Callable[[Swatch], Rgb]
Relinking = Callable[[Element], str]
"""The data URI for a recoloured embedded image."""


class Repainter:
    """Markup that can be had in any colouring, cheaply."""

    def __init__(self) -> None:
        self.stencil: Stencil[_ColorHole | Element] = Stencil()

    def color_hole(self, use: Use, text: str = "") -> str:
        """`text` is the present spelling, if that should stay while the colour does."""
        return self.stencil.hole(_ColorHole(swatch_of(use), use.paint.alpha, text))

    def follower_hole(self, scene: Scene, follower: Follower) -> str:
        use, leader = follower.variant.use, follower.leader
        assert leader
        text = use.value.text[use.paint.color_start : use.paint.color_end]
        is_matrix = kind(use.node.element) == "feColorMatrix" and use.value.name == "values"
        linear = is_linear(scene.cascade, use.node.element) if is_matrix else None
        return self.stencil.hole(_ColorHole(leader, use.paint.alpha, text, use.paint.rgb, linear))

    def label_holes(self, scene: Scene) -> dict[Span, str]:
        return {
            span: self.stencil.hole(
                _ColorHole(swatch, 1, read_slot(span.element, span.slot)[span.start : span.end])
            )
            for span, swatch in ink_labels(scene)
        }

    def paint(
        self, recolor: Recoloring, relink: Relinking, shading: Shading = Shading.RICH
    ) -> bytes:
        def text_of(hole: _ColorHole | Element) -> str:
            return hole.filled(recolor, shading) if isinstance(hole, _ColorHole) else relink(hole)

        return self.stencil.fill(lambda hole: text_of(hole).encode())


def document_repainter(
    scene: Scene,
    images: Iterable[Element],
    matters: Callable[[Rgb], bool],
    followers: Iterable[Follower],
) -> Repainter:
    """For the user's own document, in which only colour values change."""
    repainter, before = Repainter(), cache(read_slot)
    edits = {
        span: repainter.color_hole(use, before(span.element, span.slot)[span.start : span.end])
        for use in scene.colors
        if use.part != KEPT and (span := use.color_span) and matters(swatch_of(use).rgb)
    }
    for follower in followers:
        if span := follower.variant.use.color_span:
            edits[span] = repainter.follower_hole(scene, follower)
    edits |= repainter.label_holes(scene)
    for image in images:
        for name in set(HREFS).intersection(image.keys()):
            edits[Span(image, name, 0, len(before(image, name)))] = repainter.stencil.hole(image)
    originals = {(span.element, span.slot): before(span.element, span.slot) for span in edits}
    replace_spans(edits)
    repainter.stencil.cut(scene.document.to_bytes())
    for (element, slot), text in originals.items():
        write_slot(element, slot, text)
    return repainter


def copy_repainter(
    scene: Scene,
    images: Iterable[Element],
    purpose: Purpose,
    followers: Iterable[Follower] = (),
    labels: Iterable[tuple[Label, Swatch]] = (),
    hidden: Iterable[Element] = (),
) -> Repainter:
    """For a flattened copy, in which kept colours can be replaced too. Masks' colours cannot."""
    repainter = Repainter()
    overrides: dict[Element, dict[str, str]] = defaultdict(dict)
    for use in scene.references:
        overrides[use.value.declarer][use.value.name] = use.value.text
    edits = repainter.label_holes(scene) if purpose is Purpose.EDITING else {}
    pieces: dict[Value, list[tuple[int, int, str]]] = defaultdict(list)
    for follower in followers if purpose is not Purpose.COVERAGE else ():
        use, home = follower.variant.use, follower.variant.home
        if home is Home.ATTRIBUTE and use.color_span:
            edits[use.color_span] = repainter.follower_hole(scene, follower)
        elif home is Home.PROPERTY and use.value.name not in PAINTS and use.paint.color_end:
            hole = repainter.follower_hole(scene, follower)
            pieces[use.value].append((use.paint.color_start, use.paint.color_end, hole))
    for value, changes in pieces.items():
        overrides[value.declarer][value.name] = spliced(value.text, changes)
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
    for label, swatch in labels:
        own = _ColorHole(swatch, label.inks[0].use.paint.alpha, "")
        overrides[label.holder][label.name] = repainter.stencil.hole(own)
    for element in hidden:
        overrides[element]["display"] = "none"
    for image in images:
        overrides[image]["href"] = repainter.stencil.hole(image)
    top = flatten(scene, overrides, purpose, edits)
    repainter.stencil.cut(etree.tostring(top, encoding="UTF-8"))
    return repainter
