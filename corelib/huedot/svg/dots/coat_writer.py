"""Filling a result with its coats of dots, each in a frame and in batches."""

import re

import numpy as np
from lxml import etree

from huedot.arrays import Floats
from huedot.svg.document import LABEL, Document, Element
from huedot.svg.dots.clearing import PAINT, Place, drop_unused_clips, prune
from huedot.svg.dots.dot_picture import DotPicture
from huedot.svg.dots.marks import BATCH, FRAME_CLIP, INK, LAYER
from huedot.svg.dots.overprint import set_overprint
from huedot.svg.geometry import format_matrix, user_space
from huedot.svg.stencil import Stencil

# Dots must not pick these up from the groups round them.
_RESET = "fill-opacity:1;fill-rule:nonzero;stroke:none;marker:none"
_PEN_RESET = "stroke-opacity:1;stroke-dasharray:none;marker:none"
_OUR_LABEL = re.compile(r"\d+ Ink #[0-9a-f]{6}")


class CoatWriter:
    """Dots join the text after serialising; as elements they would cost more than painting them."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._stencil: Stencil[int] = Stencil()
        self._texts: list[bytes] = []

    def fill(
        self,
        group: Element,
        places: dict[str, Place],
        picture: DotPicture,
        run: str,
        frame: Floats,
        to_page: Floats,
    ) -> None:
        """Each coat takes its ink's place, or else a new one in `group`, shown at `to_page`."""
        framing = self._framing(picture)
        previous = None
        for coat in picture.coats:
            if coat.ink in places:
                marker, shown = places.pop(coat.ink)
            else:
                marker, shown = self._new_marker(group, coat.ink, previous, places), to_page
            parent = next(marker.iterancestors())
            if coat.ink and not coat.pen:
                set_overprint(parent, coat.overprint)
                label = parent.get(LABEL)
                if not label or _OUR_LABEL.fullmatch(label):
                    parent.set(LABEL, coat.label)
            placed = np.linalg.inv(user_space(parent)[0]) @ shown @ frame
            holder = self._holder(parent, {"transform": format_matrix(placed), **framing})
            parent.insert(parent.index(marker), holder)
            parent.remove(marker)
            previous = parent if coat.ink else holder
            holder.text = self._stencil.hole(len(self._texts))
            self._texts.append(b"".join(self._batch(run, dots) for dots in coat.batches))
        for unused in places.values():
            prune(self._document, unused.marker, group)

    def to_bytes(self) -> bytes:
        """The whole document, with its dots."""
        drop_unused_clips(self._document)
        self._stencil.cut(self._document.to_bytes())
        return self._stencil.fill(self._texts.__getitem__)

    def _batch(self, run: str, dots: bytes) -> bytes:
        name = self._document.name_anew(self._document.make("g"), "huedot-batch")
        return f'<g id="{name}" {BATCH}="{run} {name}">'.encode() + dots + b"</g>\n"

    def _new_marker(
        self, group: Element, ink: str, previous: Element | None, unused: dict[str, Place]
    ) -> Element:
        """Just above the previous coat or, for the first, where the earlier dots began."""
        marker = outer = self._document.make("g")
        if ink:
            outer = self._document.make("g", {**LAYER, INK: ink})
            outer.append(marker)
        if previous is not None:
            previous.addnext(outer)
        elif unused:
            key, (lowest, _) = next(iter(unused.items()))
            (lowest if key == PAINT else next(lowest.iterancestors())).addprevious(outer)
        else:
            group.insert(0, outer)
        return marker

    def _holder(self, parent: Element, attributes: dict[str, str]) -> Element:
        # The markup has no prefixes, so its namespace must be the default here.
        namespace = etree.QName(self._document.root).namespace
        prefixes = {None: namespace} if namespace else {}
        return etree.SubElement(parent, etree.QName(namespace, "g"), attributes, prefixes)

    def _framing(self, picture: DotPicture) -> dict[str, str]:
        if picture.is_plot:
            return {"style": _PEN_RESET}  # a plotter knows no clip or opacity
        attributes = {"style": _RESET}
        if picture.opacity < 1:
            attributes["opacity"] = f"{picture.opacity:.3g}"
        if picture.trim:
            clip = self._document.make("clipPath")
            clip.append(self._document.make("rect", picture.trim.attributes()))
            self._document.defs.append(clip)
            attributes["clip-path"] = f"url(#{self._document.name_anew(clip, FRAME_CLIP)})"
        return attributes
