"""Putting dots in a document: in an object's place, in that of earlier dots, or on a new page."""

import json
import math
import re
import zlib
from collections.abc import Sequence

import numpy as np
from lxml import etree

from huedot.arrays import Floats
from huedot.color.spelling import Rgb
from huedot.svg.blank_page import blank_page, show_paper
from huedot.svg.css.cascade import Cascade, set_inline
from huedot.svg.document import Document, Element, href
from huedot.svg.dots.clearing import PAINT, Place, clear_dots, drop_unused_clips, prune, retire
from huedot.svg.dots.dot_picture import DotPicture
from huedot.svg.dots.marks import (
    BATCH,
    DOTS_LABEL,
    FRAME_CLIP,
    INK,
    KEY,
    LABEL,
    LAYER,
    MADE,
    ORIGINAL,
    PAGE_LABEL,
    SETTINGS,
    Record,
)
from huedot.svg.dots.overprint import set_overprint
from huedot.svg.dots.pen import Pen
from huedot.svg.dots.plots import Plots
from huedot.svg.dots.sight import Sight
from huedot.svg.dots.targets import Target, stipple_layers
from huedot.svg.geometry import Box, affine, format_matrix, user_space
from huedot.svg.stencil import Stencil

# Dots must not pick these up from the groups round them.
_RESET = "fill-opacity:1;fill-rule:nonzero;stroke:none;marker:none"
_PEN_RESET = "stroke-opacity:1;stroke-dasharray:none;marker:none"
_OUR_LABEL = re.compile(r"\d+ Ink #[0-9a-f]{6}")


class DotWriter:
    """Dots join the text after serialising; as elements they would cost more than painting them."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self._stencil: Stencil[int] = Stencil()
        self._texts: list[bytes] = []
        self._cloned = {document.linked(href(clone)) for clone in document.all("use")}
        self._layers = stipple_layers(document)
        self._blends: dict[Element, str] = {}
        self._plots = Plots(document)

    def replace(
        self, target: Target, sight: Sight, picture: DotPicture, cascade: Cascade
    ) -> list[Element]:
        """Gives the result's parts."""
        original, result = target
        record, places = Record("", "", "", "", (), picture.size), {}
        if result:
            assert result.record
            record, places = result.record, clear_dots(self.document, result)
        else:
            assert original is not None
            original = self._stood_in_for(original, cascade)
        if original is not None:
            record = record._replace(key=_key_of(original))
        spare: list[Place] = []
        if picture.is_plot:
            scale = math.sqrt(abs(np.linalg.det(sight.to_page @ sight.frame)))
            parts, places, spare = self._plots.parts(
                picture, places, sight.to_page, scale, original
            )
        elif result and not result.is_plot:
            parts = [result.element]
        else:
            spare, places = list(places.values()), {}
            parts = [self._new_result(original, picture)]
        if not (result and (result.is_duplicate or parts == [result.element])):
            record = record._replace(first_id=parts[0].get("id", ""))
        self._fill(parts, places, picture, record, sight.frame, sight.to_page)
        if result:
            for place in spare:
                prune(self.document, place.marker, *result.parts)
            for part in result.parts:
                if part not in parts:
                    retire(self.document, part)
        return parts

    def hide(self, element: Element, cascade: Cascade) -> Element:
        """Gives what is now hidden: the element, or a new group round it."""
        if element not in self._cloned or element in self._layers:
            display = cascade.of(element).get("display")
            set_inline(element, "display", "none", bool(display and display.important))
            return element
        # Its clones would vanish with it, but they ignore the groups round it.
        wrapper = self.document.make("g", {LABEL: _name_of(element), "style": "display:none"})
        self.document.name_anew(wrapper, "huedot-original")
        element.addprevious(wrapper)
        wrapper.append(element)
        return wrapper

    def fill_page(self, picture: DotPicture, photo: str, frame: Floats) -> None:
        """Each ink is a top-level layer, which is where plotter drivers look."""
        to_page = user_space(self.document.root)[0]
        places: dict[str, Place] = {}
        if picture.is_plot:
            parts, places, _ = self._plots.parts(picture, {}, to_page, float(to_page[0, 0]), None)
        else:
            parts = [self._page_result(picture)]
        record = Record("", photo, parts[0].get("id", ""), "", (), picture.size)
        self._fill(parts, places, picture, record, frame, to_page)

    def arrange_pens(self, order: Sequence[Rgb] = ()) -> dict[Pen, str]:
        """Once all the dots are in. Gives the label of each pen's layer."""
        return self._plots.arrange(order)

    def to_bytes(self) -> bytes:
        drop_unused_clips(self.document)
        self._stencil.cut(self.document.to_bytes())
        return self._stencil.fill(self._texts.__getitem__)

    def _stood_in_for(self, original: Element, cascade: Cascade) -> Element:
        """The object or its wrapper, now hidden, and followed by the group that stands for it."""
        name, declared = _name_of(original), cascade.of(original)
        original = self.hide(original, cascade)
        if blend := declared.get("mix-blend-mode"):
            self._blends[original] = blend.value
        self._stand_in(original, name)
        return original

    def _stand_in(self, original: Element, name: str) -> Element:
        """It becomes a layer when it holds dots, which a plot's never does."""
        if original not in self._layers:
            marks = {LABEL: f"Stipple: {name}", ORIGINAL: original.attrib["id"]}
            self._layers[original] = self.document.make("g", marks)
            self.document.name_anew(self._layers[original], "huedot-stipple")
            original.addnext(self._layers[original])
        return self._layers[original]

    def _page_result(self, picture: DotPicture) -> Element:
        root = self.document.root
        if any(coat.ink for coat in picture.coats) and root.get(MADE) is None:
            return root
        layer, group = (self.document.make("g", a) for a in ({**LAYER, LABEL: PAGE_LABEL}, {}))
        root.append(layer)
        layer.append(group)
        return group

    def _new_result(self, original: Element | None, picture: DotPicture) -> Element:
        """An empty result in the object's layer."""
        if original is None:
            return self._page_result(picture)
        layer = self._stand_in(original, _name_of(original))
        layer.attrib.update(LAYER)
        group = self.document.make("g", {LABEL: DOTS_LABEL})
        self.document.name_anew(group, "huedot-dots")
        if original in self._blends:
            group.set("style", f"mix-blend-mode:{self._blends[original]}")
        # Over dots that were ungrouped, and under whatever else the user has there.
        loose = layer.xpath(f"*[descendant-or-self::*[@{BATCH}]]")
        layer.insert(layer.index(loose[-1]) + 1 if loose else 0, group)
        return group

    def _fill(
        self,
        parts: list[Element],
        places: dict[str, Place],
        picture: DotPicture,
        record: Record,
        frame: Floats,
        to_page: Floats,
    ) -> None:
        group, names = parts[0], " ".join(str(part.get("id")) for part in parts)
        run = _checksum(f"{record.key} {record.photo} {names}".encode())
        matrix = tuple(float(f"{value:.9g}") for value in frame[:2].T.ravel())
        for part in parts:
            record._replace(run=run, frame=matrix, size=picture.size).write(part)
            part.set(SETTINGS, json.dumps(dict(picture.settings)))
        framing = self._framing(picture)
        previous = None
        for coat in picture.coats:
            if coat.ink not in places:
                places[coat.ink] = Place(
                    self._new_place(group, coat.ink, previous, places), to_page
                )
            place, shown = places.pop(coat.ink)
            parent = next(place.iterancestors())
            label = parent.get(LABEL)
            if coat.ink and not coat.pen:
                set_overprint(parent, coat.overprint)
                if not label or _OUR_LABEL.fullmatch(label):
                    parent.set(LABEL, coat.label)
            placed = np.linalg.inv(user_space(parent)[0]) @ shown @ frame
            holder = self._holder(parent, {"transform": format_matrix(placed), **framing})
            parent.insert(parent.index(place), holder)
            parent.remove(place)
            previous = parent if coat.ink else holder
            holder.text = self._stencil.hole(len(self._texts))
            self._texts.append(b"".join(self._batch(run, dots) for dots in coat.batches))
        for unused in places.values():
            prune(self.document, unused.marker, group)

    def _batch(self, run: str, dots: bytes) -> bytes:
        name = self.document.name_anew(self.document.make("g"), "huedot-batch")
        return f'<g id="{name}" {BATCH}="{run} {name}">'.encode() + dots + b"</g>\n"

    def _new_place(
        self, group: Element, ink: str, previous: Element | None, unused: dict[str, Place]
    ) -> Element:
        """Just above the previous coat or, for the first, where the earlier dots began."""
        place = outer = self.document.make("g")
        if ink:
            outer = self.document.make("g", {**LAYER, INK: ink})
            outer.append(place)
        if previous is not None:
            previous.addnext(outer)
        elif unused:
            key, (lowest, _) = next(iter(unused.items()))
            (lowest if key == PAINT else next(lowest.iterancestors())).addprevious(outer)
        else:
            group.insert(0, outer)
        return place

    def _holder(self, parent: Element, attributes: dict[str, str]) -> Element:
        # The markup has no prefixes, so its namespace must be the default here.
        namespace = etree.QName(self.document.root).namespace
        prefixes = {None: namespace} if namespace else {}
        return etree.SubElement(parent, etree.QName(namespace, "g"), attributes, prefixes)

    def _framing(self, picture: DotPicture) -> dict[str, str]:
        if picture.is_plot:
            return {"style": _PEN_RESET}  # a plotter knows no clip or opacity
        attributes = {"style": _RESET}
        if picture.opacity < 1:
            attributes["opacity"] = f"{picture.opacity:.3g}"
        if picture.trim:
            clip = self.document.make("clipPath")
            clip.append(self.document.make("rect", picture.trim.attributes()))
            self.document.defs.append(clip)
            attributes["clip-path"] = f"url(#{self.document.name_anew(clip, FRAME_CLIP)})"
        return attributes


def dots_page(
    picture: DotPicture,
    photo: str,
    dpi: float | None,
    page: Box | None = None,
    paper: str | None = None,
) -> bytes:
    """`photo` and `dpi` are the bitmap file's. `page`, in the dots' units, may be larger."""
    page = page or Box(0, 0, *picture.size)
    writer = DotWriter(blank_page((page.width, page.height), dpi))
    if paper:
        show_paper(writer.document, paper)
    writer.fill_page(picture, photo, affine(e=-page.x, f=-page.y))
    writer.arrange_pens()
    return writer.to_bytes()


def _name_of(element: Element) -> str:
    return element.get(LABEL) or element.attrib["id"]


def _checksum(data: bytes) -> str:
    return f"{zlib.crc32(data):08x}"


def _key_of(original: Element) -> str:
    if KEY not in original.attrib:
        original.set(KEY, _checksum(etree.tostring(original)))
    return original.attrib[KEY]
