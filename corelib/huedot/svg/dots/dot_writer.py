"""Putting dots in a document: in an object's place, in that of earlier dots, or on a new page."""

import json
import math
import zlib
from collections.abc import Sequence

import numpy as np
from lxml import etree

from huedot.arrays import Floats
from huedot.color.spelling import Rgb
from huedot.svg.blank_page import blank_page, show_paper
from huedot.svg.css.cascade import Cascade
from huedot.svg.document import LABEL, Document, Element
from huedot.svg.dots.clearing import Place, clear_dots, prune, retire
from huedot.svg.dots.coat_writer import CoatWriter
from huedot.svg.dots.dot_picture import DotPicture
from huedot.svg.dots.marks import KEY, LAYER, MADE, PAGE_LABEL, SETTINGS, Record
from huedot.svg.dots.pen import Pen
from huedot.svg.dots.plots import Plots
from huedot.svg.dots.sight import Sight
from huedot.svg.dots.stand_ins import StandIns
from huedot.svg.dots.targets import Target
from huedot.svg.geometry import Box, affine, user_space


class DotWriter:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.stand_ins = StandIns(document)
        self._coats = CoatWriter(document)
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
            original = self.stand_ins.stand_in_for(original, cascade)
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
            if original is None:
                parts = [self._page_result(picture)]
            else:
                parts = [self.stand_ins.new_result(original)]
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
        return self._coats.to_bytes()

    def _page_result(self, picture: DotPicture) -> Element:
        root = self.document.root
        if any(coat.ink for coat in picture.coats) and root.get(MADE) is None:
            return root
        layer, group = (self.document.make("g", a) for a in ({**LAYER, LABEL: PAGE_LABEL}, {}))
        root.append(layer)
        layer.append(group)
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
        names = " ".join(str(part.get("id")) for part in parts)
        run = _checksum(f"{record.key} {record.photo} {names}".encode())
        matrix = tuple(float(f"{value:.9g}") for value in frame[:2].T.ravel())
        for part in parts:
            record._replace(run=run, frame=matrix, size=picture.size).write(part)
            part.set(SETTINGS, json.dumps(dict(picture.settings)))
        self._coats.fill(parts[0], places, picture, run, frame, to_page)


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


def _checksum(data: bytes) -> str:
    return f"{zlib.crc32(data):08x}"


def _key_of(original: Element) -> str:
    if KEY not in original.attrib:
        original.set(KEY, _checksum(etree.tostring(original)))
    return original.attrib[KEY]
