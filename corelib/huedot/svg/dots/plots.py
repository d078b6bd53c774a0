"""Making room for plots: a part of each in each of its pens' layers."""

from collections.abc import Sequence

import numpy as np

from huedot.arrays import Floats
from huedot.color.spelling import Rgb
from huedot.svg.document import LABEL, Document, Element
from huedot.svg.dots.clearing import Place
from huedot.svg.dots.dot_picture import DotPicture
from huedot.svg.dots.marks import DOTS_LABEL, INK, ORIGINAL, PART
from huedot.svg.dots.overprint import set_overprint
from huedot.svg.dots.pen import Pen
from huedot.svg.dots.pen_layers import PenLayers


class Plots:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._pen_layers = PenLayers(document)
        self._layers: dict[Pen, Element] = {}
        self._parts: set[Element] = set()
        self._overprints: dict[Element, bool] = {}

    def parts(
        self,
        picture: DotPicture,
        earlier: dict[str, Place],
        to_page: Floats,
        scale: float,
        original: Element | None,
    ) -> tuple[list[Element], dict[str, Place], list[Place]]:
        """The parts, the place in each, and the `earlier` places that are left over.

        `scale` is from the dots' units to the page's.
        """
        parts, places, spare = [], {}, dict(earlier)
        for coat in picture.coats:
            assert coat.pen
            old = earlier.get(coat.ink)
            part = old.marker.getparent() if old else None
            layer = self._pen_layers.layer_for(Pen(coat.pen.color, coat.pen.width * scale), part)
            if part is not None and part.get(PART) and layer in part.iterancestors():
                marker = spare.pop(coat.ink).marker
            else:
                part, marker = self._new_part(layer)
            if part.get("id") is None:
                self._document.name_anew(part, "huedot-dots")
            part.attrib.update({PART: part.attrib["id"], INK: coat.ink})
            if original is not None:
                part.set(ORIGINAL, original.attrib["id"])
            # One pen's dots may have been moved apart, but a pen cannot be stretched.
            is_kept = old and _is_rigid(old.to_page @ np.linalg.inv(to_page))
            places[coat.ink] = Place(marker, old.to_page if old and is_kept else to_page)
            parts.append(part)
            self._layers[coat.pen] = layer
            self._overprints[layer] = coat.overprint or self._overprints.get(layer, False)
        self._parts.update(parts)
        return parts, places, list(spare.values())

    def arrange(self, order: Sequence[Rgb]) -> dict[Pen, str]:
        """Gives the label of each pen's layer."""
        for layer, overprints in self._overprints.items():
            if overprints or not self._is_shared(layer):
                set_overprint(layer, overprints)
        self._pen_layers.arrange(self._is_shared, order)
        return {pen: layer.get(LABEL, pen.name) for pen, layer in self._layers.items()}

    def _is_shared(self, layer: Element) -> bool:
        """With dots that this run has not made."""
        return not self._parts.issuperset(layer.xpath(f".//*[@{PART}]"))

    def _new_part(self, layer: Element) -> tuple[Element, Element]:
        part, marker = self._document.make("g", {LABEL: DOTS_LABEL}), self._document.make("g")
        layer.append(part)
        part.append(marker)
        return part, marker


def _is_rigid(matrix: Floats) -> bool:
    return bool(np.allclose(matrix[:2, :2].T @ matrix[:2, :2], np.eye(2), atol=1e-3))
