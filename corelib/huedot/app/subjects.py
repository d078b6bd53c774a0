"""What can be recoloured: a drawing or a flat bitmap, behind one interface."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cached_property
from html import escape
from itertools import pairwise

from huedot import limits
from huedot.app.flat_bitmaps import FlatBitmap, flat_images
from huedot.app.options import Grouping
from huedot.app.sources import SVG_SUFFIXES, Source, packed
from huedot.bitmap import SUFFIXES
from huedot.color.spelling import Rgb
from huedot.errors import HuedotError
from huedot.svg.document import Document, Element, href, kind
from huedot.svg.geometry import all_pages
from huedot.svg.isolation import isolate
from huedot.svg.paints import (
    Recoloring,
    Repainter,
    Swatch,
    copy_repainter,
    document_repainter,
    page_color,
    swatch_of,
)
from huedot.svg.parts import divide
from huedot.svg.purpose import Purpose
from huedot.svg.scene import KEPT, Node, Role


class Drawing:
    def __init__(
        self, document: Document, grouping: Grouping, matters: Callable[[Rgb], bool]
    ) -> None:
        self.document, self._matters = document, matters
        selection, split = document.select(grouping.select), document.select(grouping.split)
        parts = divide(document, selection, split, grouping.by, grouping.groups or limits.GROUPS)
        self.scene = isolate(document, parts, matters)
        self.page, self.paper = all_pages(document.root), page_color(document)
        self._pictures = dict(flat_images(self.scene))
        self._copies: dict[Purpose, Repainter] = {}
        shown = [swatch_of(use) for use in self.scene.colors if use.node.role is Role.SHOWN]
        self.swatches = shown + [s for picture in self._pictures.values() for s in picture.swatches]

    def blended(self) -> Iterator[tuple[Swatch, Swatch]]:
        stops = (use for use in self.scene.colors if kind(use.node.element) == "stop")
        return (
            (swatch_of(a), swatch_of(b))
            for a, b in pairwise(stops)
            if a.node.parent is b.node.parent
        )

    def swatches_of(self, identifiers: Sequence[str]) -> set[Swatch]:
        """Those that the objects use."""
        wanted = set(self.document.select(identifiers))

        def within(node: Node | None) -> bool:
            while node and node.element not in wanted:
                if node.link and not node.link.clone and node.element is node.link.target:
                    return any(
                        within(use.node)
                        for use in node.link.holders
                        if use.node.link is not node.link
                    )
                node = node.parent
            return node is not None

        found = {swatch_of(use) for use in self.scene.colors if within(use.node)}
        for image, picture in self._pictures.items():
            if any(map(within, self.scene.appearances[image])):
                found.update(picture.swatches)
        return found

    def markup(self, recolor: Recoloring, purpose: Purpose) -> bytes:
        if purpose not in self._copies:
            self._copies[purpose] = copy_repainter(self.scene, self._pictures, purpose)
        return self._copies[purpose].paint(
            recolor, lambda image: self._pictures[image].uri(recolor, purpose)
        )

    def file(self, recolor: Recoloring, suffix: str) -> bytes:
        if suffix == ".png":
            from huedot.app.previews import page_png

            return page_png(self.markup(recolor, Purpose.PREVIEW), self.document, None)

        def relink(image: Element) -> str:
            picture = self._pictures[image]
            if (picture.colors(recolor) == picture.flat.palette).all():
                return escape(href(image))
            return picture.uri(recolor, Purpose.EDITING)

        return packed(self._original.paint(recolor, relink), suffix)

    @cached_property
    def _original(self) -> Repainter:
        return document_repainter(self.scene, self._pictures, self._matters)


Subject = Drawing | FlatBitmap


def suffixes_for(source: Source) -> tuple[str, ...]:
    """The formats that it can be saved in, the usual one first."""
    return (*SVG_SUFFIXES, ".png") if isinstance(source, Document) else SUFFIXES


def subject_of(
    source: Source,
    grouping: Grouping,
    matters: Callable[[Rgb], bool] = lambda _: True,
    named: Collection[Rgb] = (),
) -> Subject:
    """Only colours for which `matters` is true can be changed afterwards.

    `named` are colours that the user gave, which bitmaps keep apart however rare they are.
    """
    subject = (
        Drawing(source, grouping, matters)
        if isinstance(source, Document)
        else FlatBitmap(source, grouping)
    )
    if all(swatch.part == KEPT for swatch in subject.swatches):
        where = "The selection" if grouping.select else source.name
        raise HuedotError(
            f"{where} has no colours to change; draw, unlock or select some shapes first."
        )
    return subject
