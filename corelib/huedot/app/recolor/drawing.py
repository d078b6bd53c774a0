"""An SVG to recolour, with the flat bitmaps and drawings that it embeds."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cached_property
from html import escape

from huedot import limits
from huedot.app.output import packed
from huedot.app.recolor.bitmap_paints import BitmapPaints
from huedot.app.recolor.embedded_bitmaps import EmbeddedBitmaps
from huedot.app.recolor.grouping import Grouping
from huedot.app.recolor.placed_drawing import PlacedDrawing, placed_drawings
from huedot.color.shading import Shading
from huedot.color.spelling import Rgb
from huedot.svg import (
    Document,
    Element,
    Naming,
    Paintwork,
    Purpose,
    Recoloring,
    Repainter,
    Swatch,
    artwork_page,
    assign_parts,
    has_captions,
    href,
    known_names,
    swatch_colors,
    with_true_names,
)


class Drawing:
    def __init__(
        self,
        document: Document,
        grouping: Grouping,
        matters: Callable[[Rgb], bool],
        named: Collection[Rgb],
    ) -> None:
        self.document = document
        selection, split = document.select(grouping.select), document.select(grouping.split)
        parts = assign_parts(
            document, selection, split, grouping.by, grouping.groups or limits.GROUPS
        )
        self._paintwork = paintwork = Paintwork(document, parts, matters, named)
        self.page, self.paper = artwork_page(document, selection), paintwork.paper
        self.lettering, self.glazes = paintwork.lettering, paintwork.glazes
        images = paintwork.images()
        self.bitmaps = EmbeddedBitmaps(document, images, named)
        self._pictures: dict[Element, BitmapPaints | PlacedDrawing] = dict(self.bitmaps.flat)
        self._pictures.update(
            placed_drawings(
                document, images, lambda inner: Drawing(inner, Grouping(), matters, named)
            )
        )
        self._copies: dict[Purpose, Repainter] = {}
        self._textless: dict[Purpose, Repainter] = {}
        self.swatches: list[Swatch] = paintwork.swatches()
        self.swatches += [s for picture in self._pictures.values() for s in picture.swatches]
        self.swatches += paintwork.variant_swatches()

    def blended(self) -> Iterator[tuple[Swatch, Swatch]]:
        return self._paintwork.blended()

    def swatches_of(self, identifiers: Sequence[str]) -> set[Swatch]:
        """Those that the objects use."""
        swatches, images = self._paintwork.used_by(set(self.document.select(identifiers)))
        for image in images.intersection(self._pictures):
            swatches.update(self._pictures[image].swatches)
        return swatches

    def markup(
        self,
        recolor: Recoloring,
        purpose: Purpose,
        shading: Shading = Shading.RICH,
        sharp: bool = False,
    ) -> bytes:
        """Embedded pictures are reduced to suit the purpose, unless `sharp`."""
        detail = Purpose.EDITING if sharp else purpose
        if purpose not in self._copies:
            self._copies[purpose] = self._paintwork.copied(self._pictures, purpose)
        return self._copies[purpose].paint(
            recolor, lambda image: self._pictures[image].uri(recolor, detail, shading), shading
        )

    def behind_text(self, recolor: Recoloring, purpose: Purpose) -> bytes:
        """Markup with the text left out."""
        if purpose not in self._textless:
            self._textless[purpose] = self._paintwork.without_text(self._pictures, purpose)
        return self._textless[purpose].paint(
            recolor, lambda image: self._pictures[image].uri(recolor, purpose)
        )

    def file(
        self,
        recolor: Recoloring,
        suffix: str,
        shading: Shading = Shading.RICH,
        naming: Naming = Naming(),  # noqa: B008  # it is immutable
    ) -> bytes:
        if suffix == ".png":
            from huedot.svg import document_png, page_png

            if has_captions(self.document):  # which the markup leaves out
                data = self.file(recolor, ".svg", shading, naming)
                return document_png(Document(data, self.document.name, self.document.folders), None)
            return page_png(
                self.markup(recolor, Purpose.PREVIEW, shading, sharp=True), self.document, None
            )

        def relink(image: Element) -> str:
            picture = self._pictures[image]
            unchanged = all(recolor(swatch) == swatch.rgb for swatch in picture.swatches)
            if unchanged and shading is not Shading.FLAT:
                return escape(href(image))
            return picture.uri(recolor, Purpose.EDITING, shading)

        data = self.lettering.written(self._original.paint(recolor, relink, shading), recolor)
        if self.shows_names:
            result = Document(data, self.document.name)
            data = with_true_names(result, self.swatch_colors, self._on_cards, recolor, naming)
        return packed(data, suffix)

    @property
    def shows_names(self) -> bool:
        """Whether it has named swatches or captions, which must follow its colours."""
        return bool(self.swatch_colors or self._on_cards)

    @cached_property
    def swatch_colors(self) -> dict[str, Rgb]:
        """Those of Inkscape's named swatches, by their ids."""
        return swatch_colors(self.document)

    @cached_property
    def color_names(self) -> dict[Rgb, str]:
        """What the document calls its own colours."""
        return known_names(self.document)

    @cached_property
    def anchors(self) -> dict[Swatch, list[str]]:
        """Keys by which a favourite finds each swatch again."""
        return self._paintwork.anchors(self._picture_swatches)

    @cached_property
    def _on_cards(self) -> dict[int, set[Swatch]]:
        return self._paintwork.on_cards(self._picture_swatches)

    @property
    def _picture_swatches(self) -> dict[Element, list[Swatch]]:
        return {image: picture.swatches for image, picture in self._pictures.items()}

    @cached_property
    def _original(self) -> Repainter:
        return self._paintwork.in_place(self._pictures)
