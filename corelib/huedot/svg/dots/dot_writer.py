"""Putting dots in a document: in an object's place, in that of earlier dots, or on a new page."""

import json
import re
import zlib

import numpy as np
from lxml import etree

from huedot.arrays import Floats
from huedot.svg.blank_page import blank_page, show_paper
from huedot.svg.css.cascade import Cascade, set_inline
from huedot.svg.document import Document, Element, href
from huedot.svg.dots.clearing import PAINT, Place, clear_dots, drop_unused_clips, prune
from huedot.svg.dots.dot_picture import DotPicture
from huedot.svg.dots.marks import (
    BATCH,
    FRAME_CLIP,
    INK,
    KEY,
    LABEL,
    LAYER,
    ORIGINAL,
    SETTINGS,
    Record,
)
from huedot.svg.dots.sight import Sight
from huedot.svg.dots.targets import Target, stipple_layers
from huedot.svg.geometry import Box, affine, format_matrix, user_space
from huedot.svg.stencil import Stencil

# Dots must not pick these up from the groups round them.
_RESET = "fill-opacity:1;fill-rule:nonzero;stroke:none;marker:none"
_OUR_LABEL = re.compile(r"\d+ Ink #[0-9a-f]{6}")


class DotWriter:
    """Dots join the text after serialising; as elements they would cost more than painting them."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self._stencil: Stencil[int] = Stencil()
        self._texts: list[bytes] = []
        self._cloned = {document.linked(href(clone)) for clone in document.all("use")}
        self._layers = stipple_layers(document)

    def replace(
        self, target: Target, sight: Sight, picture: DotPicture, cascade: Cascade
    ) -> Element:
        """Gives the result's element."""
        original, result = target
        if result:
            assert result.record
            group, record = result.element, result.record
            places = clear_dots(self.document, result)
        else:
            assert original is not None
            group, original = self._new_result(original, cascade)
            record, places = Record("", "", group.attrib["id"], "", (), picture.size), {}
        if original is not None:
            record = record._replace(key=_key_of(original))
        self._fill(group, places, picture, record, sight.frame, sight.to_page)
        return group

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
        group = root = self.document.root
        if not any(coat.ink for coat in picture.coats):
            layer, group = (self.document.make("g", a) for a in ({**LAYER, LABEL: "Stipple"}, {}))
            root.append(layer)
            layer.append(group)
        record = Record("", photo, "", "", (), picture.size)
        self._fill(group, {}, picture, record, frame, user_space(root)[0])

    def to_bytes(self) -> bytes:
        drop_unused_clips(self.document)
        self._stencil.cut(self.document.to_bytes())
        return self._stencil.fill(self._texts.__getitem__)

    def _new_result(self, original: Element, cascade: Cascade) -> tuple[Element, Element]:
        """An empty result in the object's layer, and the object or its wrapper, now hidden."""
        document, declared = self.document, cascade.of(original)
        name = _name_of(original)
        layer = self._layers.get(original)
        original = self.hide(original, cascade)
        if layer is None:
            layer = document.make(
                "g", {**LAYER, LABEL: f"Stipple: {name}", ORIGINAL: original.attrib["id"]}
            )
            document.name_anew(layer, "huedot-stipple")
            original.addnext(layer)
        group = document.make("g", {LABEL: "Dots"})
        document.name_anew(group, "huedot-dots")
        if blend := declared.get("mix-blend-mode"):
            group.set("style", f"mix-blend-mode:{blend.value}")
        # Over dots that were ungrouped, and under whatever else the user has there.
        loose = layer.xpath(f"*[descendant-or-self::*[@{BATCH}]]")
        layer.insert(layer.index(loose[-1]) + 1 if loose else 0, group)
        return group, original

    def _fill(
        self,
        group: Element,
        places: dict[str, Place],
        picture: DotPicture,
        record: Record,
        frame: Floats,
        to_page: Floats,
    ) -> None:
        run = _checksum(f"{record.key} {record.photo} {group.get('id')}".encode())
        matrix = tuple(float(f"{value:.9g}") for value in frame[:2].T.ravel())
        record._replace(run=run, frame=matrix, size=picture.size).write(group)
        group.set(SETTINGS, json.dumps(dict(picture.settings)))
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
            if coat.ink and (not label or _OUR_LABEL.fullmatch(label)):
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
    return writer.to_bytes()


def _name_of(element: Element) -> str:
    return element.get(LABEL) or element.attrib["id"]


def _checksum(data: bytes) -> str:
    return f"{zlib.crc32(data):08x}"


def _key_of(original: Element) -> str:
    if KEY not in original.attrib:
        original.set(KEY, _checksum(etree.tostring(original)))
    return original.attrib[KEY]
