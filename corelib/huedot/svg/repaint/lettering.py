"""A drawing's text: where each label lies, and giving one a colour apart from its swatch's."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence

import numpy as np
from lxml import etree

from huedot.arrays import Ints, ints
from huedot.color.spaces import color_codes
from huedot.color.spelling import Rgb, to_hex
from huedot.svg.css.cascade import set_inline
from huedot.svg.css.values import spell
from huedot.svg.document import Document, Element, kind
from huedot.svg.geometry import Box
from huedot.svg.rendering.flattening import flatten
from huedot.svg.rendering.purpose import Purpose
from huedot.svg.repaint.coverage import render_frame
from huedot.svg.repaint.swatch import Swatch, swatch_of
from huedot.svg.scene.labels import Label
from huedot.svg.scene.node import Role
from huedot.svg.scene.scene import KEPT, SHAPES, Scene

NO_LABEL = -1
# With these, each pixel has exactly one label's colour, or none.
_HARD_EDGES = {
    **dict.fromkeys(("opacity", "fill-opacity", "stroke-opacity"), "1"),
    "mask": "none",
    "shape-rendering": "crispEdges",
    "text-rendering": "optimizeSpeed",
}


class Lettering:
    def __init__(self, scene: Scene, labels: Sequence[Label]) -> None:
        self._scene, self.labels = scene, labels
        self.swatches = [list(dict.fromkeys(swatch_of(i.use) for i in run.inks)) for run in labels]
        """Each label's. A gradient has several, and so may text that is cloned."""
        self.uses = Counter(swatch_of(ink.use) for label in labels for ink in label.inks)
        """How many of each swatch's uses are text."""
        self.own = {
            number: swatches[0]._replace(label=number)
            for number, swatches in enumerate(self.swatches)
            if len(swatches) == 1 and swatches[0].part != KEPT and _is_plain(labels[number])
        }
        """For the labels that can leave their swatch: the one by which a recolouring says so."""

    def places(self, frame: Box, pixels: int) -> Ints:
        """(h, w): the number of the label at each pixel, or NO_LABEL."""
        overrides: dict[Element, dict[str, str]] = defaultdict(dict)
        letters = {shape.element for label in self.labels for shape in label.shapes}
        for element, nodes in self._scene.appearances.items():
            if all(node.role is Role.SHOWN for node in nodes):
                hidden = kind(element) in (*SHAPES, "image") and element not in letters
                overrides[element] |= {"display": "none"} if hidden else _HARD_EDGES
        for number, label in enumerate(self.labels):
            overrides[label.holder][label.name] = to_hex(tuple(number.to_bytes(3, "big")))
            for shape in label.shapes if label.name == "fill" else ():
                overrides[shape.element]["stroke"] = "none"
        markup = etree.tostring(flatten(self._scene, overrides, Purpose.COVERAGE, {}))
        rgba = render_frame(markup, frame, pixels)
        places = np.full(rgba.shape[:2], NO_LABEL)
        inked = rgba[..., 3] == 255
        places[inked] = color_codes(rgba[inked])
        return ints(np.where(places < len(self.labels), places, NO_LABEL))

    def written(self, data: bytes, recolor: Callable[[Swatch], Rgb]) -> bytes:
        """The recoloured document, with the labels that leave their swatches changed as well."""
        moved = {
            number: recolor(swatch)
            for number, swatch in self.own.items()
            if recolor(swatch) != recolor(self.swatches[number][0])
        }
        if not moved:
            return data
        original = self._scene.document
        result = Document(data, original.name)
        twins = dict(zip(original.root.iter(), result.root.iter(), strict=True))
        for number, rgb in moved.items():
            self._write(self.labels[number], rgb, twins)
        return result.to_bytes()

    def _write(self, label: Label, rgb: Rgb, twins: Mapping[Element, Element]) -> None:
        holder, text = twins[label.holder], spell(rgb, label.inks[0].use.paint.alpha)
        present = self._scene.cascade.of(label.holder).get(label.name)
        if present is None or present.slot == label.name:
            holder.set(label.name, text)
        else:
            set_inline(holder, label.name, text, present.important)
        # Text after a foreignObject stands in for its HTML, which is what browsers show.
        for html in holder.xpath(
            "parent::*[local-name()='switch']/*[local-name()='foreignObject']"
        ):
            for element in html.xpath(".//*[text()[normalize-space()]]"):
                set_inline(element, "color", text)


def _is_plain(label: Label) -> bool:
    return all(kind(ink.use.node.element) != "stop" for ink in label.inks)
