"""What can be recoloured: a drawing or a flat bitmap, behind one interface."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from html import escape
from itertools import pairwise
from typing import TYPE_CHECKING

from huedot import limits
from huedot.app.options import Grouping
from huedot.app.sources import SVG_SUFFIXES, Source, packed
from huedot.arrays import Bytes, octets
from huedot.bitmap import SUFFIXES, Bitmap, check_total, encode, encode_png
from huedot.color.spelling import WHITE, Rgb
from huedot.errors import HuedotError
from huedot.svg.document import SVG, XLINK, Document, Element, href, kind
from huedot.svg.flattening import Purpose
from huedot.svg.geometry import Box, all_pages
from huedot.svg.isolation import isolate
from huedot.svg.links import data_uri, embedded_bitmap
from huedot.svg.paints import (
    Recoloring,
    Repainter,
    Swatch,
    copy_repainter,
    document_repainter,
    page_color,
    swatch_of,
)
from huedot.svg.parts import BY_COLOR, divide
from huedot.svg.scene import KEPT, Node, Role, Scene

if TYPE_CHECKING:
    from huedot.color.flat import FlatPicture

PREVIEW_PIXELS = {Purpose.COVERAGE: 200**2, Purpose.PREVIEW: 700**2, Purpose.EDITING: limits.PIXELS}


class Picture:
    """A flat bitmap that belongs to one part."""

    def __init__(self, flat: "FlatPicture", part: int) -> None:
        self.flat = flat
        self.swatches = [Swatch(part, (r, g, b)) for r, g, b in flat.palette.tolist()]

    def colors(self, recolor: Recoloring) -> Bytes:
        return octets([recolor(swatch) for swatch in self.swatches])

    def uri(self, recolor: Recoloring, purpose: Purpose) -> str:
        flat = (
            self.flat if purpose is Purpose.EDITING else self.flat.reduced(PREVIEW_PIXELS[purpose])
        )
        return data_uri(
            encode_png(flat.painted(self.colors(recolor), purpose is not Purpose.COVERAGE))
        )


class Drawing:
    def __init__(
        self, document: Document, grouping: Grouping, matters: Callable[[Rgb], bool]
    ) -> None:
        self.document, self._matters = document, matters
        selection, split = document.select(grouping.select), document.select(grouping.split)
        parts = divide(document, selection, split, grouping.by, grouping.groups or limits.GROUPS)
        self.scene = isolate(document, parts, matters)
        self.page, self.paper = all_pages(document.root), page_color(document)
        self._pictures = dict(_flat_images(self.scene))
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


class FlatBitmap:
    def __init__(self, bitmap: Bitmap, grouping: Grouping) -> None:
        from huedot.color.flat import FlatPicture

        objects = (*grouping.select, *grouping.split, *grouping.keep, *grouping.join)
        if objects or grouping.by != "color":
            raise HuedotError(
                f"{bitmap.name} is a bitmap, with no objects or layers; go by its colours."
            )
        pixels = bitmap.pixels()
        self.page, self.paper = Box(0, 0, *bitmap.size), WHITE
        self._picture = Picture(FlatPicture.of(pixels), BY_COLOR)
        self.swatches = (
            self._picture.swatches if pixels.shape[2] == 3 or pixels[..., 3].any() else []
        )

    def blended(self) -> Iterator[tuple[Swatch, Swatch]]:
        return iter(())

    def markup(self, recolor: Recoloring, purpose: Purpose) -> bytes:
        size = f'width="{self.page.width}" height="{self.page.height}"'
        uri = self._picture.uri(recolor, purpose)
        image = f'<image {size} preserveAspectRatio="none" xlink:href="{uri}"/>'
        return f'<svg xmlns="{SVG}" xmlns:xlink="{XLINK}" {size}>{image}</svg>'.encode()

    def file(self, recolor: Recoloring, suffix: str) -> bytes:
        return encode(self._picture.flat.painted(self._picture.colors(recolor)), suffix)


Subject = Drawing | FlatBitmap


def suffixes_for(source: Source) -> tuple[str, ...]:
    """The formats that it can be saved in, the usual one first."""
    return (*SVG_SUFFIXES, ".png") if isinstance(source, Document) else SUFFIXES


def subject_of(
    source: Source, grouping: Grouping, matters: Callable[[Rgb], bool] = lambda _: True
) -> Subject:
    """Only colours for which `matters` is true can be changed afterwards."""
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


def _flat_images(scene: Scene) -> Iterator[tuple[Element, Picture]]:
    """Embedded bitmaps that are flat, and that show in one part only. Photos are left alone."""
    found = {}
    # An image that cannot be read is kept as it is, like a photo.
    for image in dict.fromkeys(node.element for node in scene.images):
        parts = {n.part if n.role is Role.SHOWN else KEPT for n in scene.appearances[image]}
        with suppress(HuedotError):
            if len(parts) == 1 and KEPT not in parts and (bitmap := embedded_bitmap(image)):
                found[image] = bitmap, parts.pop()
    check_total((bitmap for bitmap, _ in found.values()), scene.document.name)
    for image, (bitmap, part) in found.items():
        from huedot.color.flat import FlatPicture, find_palette

        with suppress(HuedotError):
            pixels = bitmap.pixels(4 * 10**6)
            if not find_palette(pixels)[1]:
                continue
            flat = FlatPicture.of(pixels if pixels.shape[1::-1] == bitmap.size else bitmap.pixels())
            if flat.is_flat:
                yield image, Picture(flat, part)
