"""What can be recoloured: a drawing or a flat bitmap, behind one interface."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cached_property
from html import escape
from itertools import pairwise

from huedot import limits
from huedot.app.flat_bitmaps import FlatBitmap, Picture, flat_images
from huedot.app.options import Grouping
from huedot.app.placed_drawings import PlacedDrawing, placed_drawings
from huedot.app.sources import SVG_SUFFIXES, Source, packed
from huedot.bitmap import SUFFIXES
from huedot.color.spelling import Rgb, to_hex
from huedot.errors import HuedotError, notify
from huedot.svg.document import Document, Element, href, kind
from huedot.svg.expansion import check_clones
from huedot.svg.geometry import all_pages
from huedot.svg.isolation import isolate
from huedot.svg.paints import (
    Recoloring,
    Repainter,
    Swatch,
    copy_repainter,
    document_repainter,
    page_color,
)
from huedot.svg.parts import divide
from huedot.svg.path_effects import unlink_styles
from huedot.svg.purpose import Purpose
from huedot.svg.scene import KEPT, Node, Role, Scene, Use
from huedot.svg.spares import sprites
from huedot.svg.swatch import swatch_of
from huedot.svg.unreachable import check_external_sheets, note_modern_paints


class Drawing:
    def __init__(
        self,
        document: Document,
        grouping: Grouping,
        matters: Callable[[Rgb], bool],
        named: Collection[Rgb],
    ) -> None:
        self.document, self._matters = document, matters
        selection, split = document.select(grouping.select), document.select(grouping.split)
        parts = divide(document, selection, split, grouping.by, grouping.groups or limits.GROUPS)
        check_clones(document)
        scene = Scene(document, parts)
        if tops := sprites(scene):
            scene = Scene(document, parts, tops)
        check_external_sheets(scene)
        self.scene, self._followers = isolate(scene, matters, named)
        unlink_styles(self.scene, matters)
        note_modern_paints(self.scene)
        self.page, self.paper = all_pages(document.root), page_color(document)
        self._pictures: dict[Element, Picture | PlacedDrawing] = dict(
            flat_images(self.scene, named)
        )
        self._pictures.update(
            placed_drawings(self.scene, lambda inner: Drawing(inner, Grouping(), matters, named))
        )
        self._copies: dict[Purpose, Repainter] = {}
        shown = [swatch_of(use) for use in self.scene.colors if use.node.role is Role.SHOWN]
        self.swatches: list[Swatch] = shown
        self.swatches += [s for picture in self._pictures.values() for s in picture.swatches]
        self.swatches += map(swatch_of, self._independent_variants())

    def _independent_variants(self) -> Iterator[Use]:
        """Those that are no shade of another colour, and so have swatches of their own."""
        for variant, leader in self._followers:
            if leader == swatch_of(variant.use):
                yield variant.use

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

        uses = [*self.scene.colors, *self._independent_variants()]
        found = {swatch_of(use) for use in uses if within(use.node)}
        for image, picture in self._pictures.items():
            if any(map(within, self.scene.appearances[image])):
                found.update(picture.swatches)
        return found

    def markup(self, recolor: Recoloring, purpose: Purpose, sharp: bool = False) -> bytes:
        """Embedded pictures are reduced to suit the purpose, unless `sharp`."""
        detail = Purpose.EDITING if sharp else purpose
        if purpose not in self._copies:
            self._copies[purpose] = copy_repainter(
                self.scene, self._pictures, purpose, self._followers
            )
        return self._copies[purpose].paint(
            recolor, lambda image: self._pictures[image].uri(recolor, detail)
        )

    def file(self, recolor: Recoloring, suffix: str) -> bytes:
        if suffix == ".png":
            from huedot.app.previews import page_png

            return page_png(self.markup(recolor, Purpose.PREVIEW, sharp=True), self.document, None)

        def relink(image: Element) -> str:
            picture = self._pictures[image]
            if all(recolor(swatch) == swatch.rgb for swatch in picture.swatches):
                return escape(href(image))
            return picture.uri(recolor, Purpose.EDITING)

        return packed(self._original.paint(recolor, relink), suffix)

    @cached_property
    def _original(self) -> Repainter:
        return document_repainter(self.scene, self._pictures, self._matters, self._followers)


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
        Drawing(source, grouping, matters, named)
        if isinstance(source, Document)
        else FlatBitmap(source, grouping, named)
    )
    if all(swatch.part == KEPT for swatch in subject.swatches):
        where = "The selection" if grouping.select else source.name
        raise HuedotError(
            f"{where} has no colours to change; draw, unlock or select some shapes first."
        )
    _check_reach(subject.swatches, named, source.name)
    return subject


def _check_reach(swatches: Sequence[Swatch], named: Collection[Rgb], name: str) -> None:
    """A colour may be painted only where it must be kept, and setting it then changes nothing."""
    present = {swatch for swatch in swatches if swatch.rgb in named}
    changing = {swatch.rgb for swatch in present if swatch.part != KEPT}
    if kept := {swatch.rgb for swatch in present} - changing:
        colors = ", ".join(map(to_hex, sorted(kept)))
        message = (
            f"In {name}, only locked or unselected objects have {colors}; "
            "unlock or select them to change it."
        )
        if not changing:
            raise HuedotError(message)
        notify(message)
