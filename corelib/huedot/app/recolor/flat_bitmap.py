"""Recolouring flat bitmaps, as files or embedded in a drawing."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

from huedot.app.recolor.grouping import Grouping
from huedot.arrays import octets
from huedot.bitmap import Bitmap, check_total, opaque_colors
from huedot.color.spelling import WHITE, Rgb
from huedot.errors import HuedotError, notify
from huedot.svg import (
    BY_COLOR,
    KEPT,
    Box,
    Document,
    Element,
    Purpose,
    Recoloring,
    Swatch,
    embedded_bitmap,
    image_markup,
)

if TYPE_CHECKING:
    from huedot.color.exact_picture import ExactPicture
    from huedot.color.flat_picture import FlatPicture
from huedot.app.recolor.bitmap_paints import BitmapPaints

_AREA = 0.002  # of the pixels: no one shade of a photo has so many


class FlatBitmap:
    def __init__(self, bitmap: Bitmap, grouping: Grouping, exact: Collection[Rgb] = ()) -> None:
        """With `exact`, those colours can be replaced, and every other stays as it is."""
        from huedot.color.flat_picture import FlatPicture

        objects = (*grouping.select, *grouping.split, *grouping.keep, *grouping.join)
        if objects or grouping.by != "color":
            raise HuedotError(
                f"{bitmap.name} is a bitmap, with no objects or layers; go by its colours."
            )
        if bitmap.frames > 1:
            raise HuedotError(
                f"{_has_frames(bitmap)}, and recolouring would keep only the first; "
                "export each as a PNG and recolour those."
            )
        pixels = bitmap.pixels()
        self._name = bitmap.name
        self.page, self.paper = Box(0, 0, *bitmap.size), WHITE
        self._picture = BitmapPaints(
            bitmap, _for_colors(bitmap, FlatPicture.of(pixels), exact), BY_COLOR
        )
        self.swatches = (
            self._picture.swatches if pixels.shape[2] == 3 or pixels[..., 3].any() else []
        )

    def blended(self) -> Iterator[tuple[Swatch, Swatch]]:
        return iter(())

    def markup(self, recolor: Recoloring, purpose: Purpose) -> bytes:
        return image_markup(self._picture.uri(recolor, purpose), self.page)

    def file(self, recolor: Recoloring, suffix: str) -> bytes:
        if suffix == ".gif" and self._picture.dpi:
            notify(f"A GIF cannot hold the dpi of {self._name}; save as PNG to keep it.")
        return self._picture.file(recolor, suffix)


def _has_frames(bitmap: Bitmap) -> str:
    return f"{bitmap.name} has {bitmap.frames} {'pages' if bitmap.format == 'TIFF' else 'frames'}"


def _for_colors(
    bitmap: Bitmap, flat: "FlatPicture", exact: Collection[Rgb]
) -> "FlatPicture | ExactPicture":
    from huedot.color.exact_picture import ExactPicture
    from huedot.color.flat import NOISES, find_palette

    if not exact:
        return flat
    if flat.is_flat:
        was_jpeg = find_palette(flat.pixels)[1] == NOISES[1]
        return ExactPicture.of(flat.pixels, flat.palette, exact, bitmap.is_lossy or was_jpeg)
    # A photo's groups stand for many shades, which follow them. A colour that fills an area,
    # such as a plain ground, is replaced alone.
    sample = opaque_colors(flat.pixels, 10_000)
    areas = [color for color in exact if (sample == color).all(1).sum() > _AREA * len(sample)]
    groups = [color for color in exact if (flat.palette == color).all(1).any()]
    if not areas or not set(groups) <= set(areas):
        return flat
    return ExactPicture.of(flat.pixels, octets(areas), exact, bitmap.is_lossy)


def flat_images(
    document: Document, images: Mapping[Element, list[int]], exact: Collection[Rgb] = ()
) -> Iterator[tuple[Element, BitmapPaints]]:
    """Embedded bitmaps that are flat, and that show in one part only. Photos are left alone."""
    found = {}
    # An image that cannot be read is kept as it is, like a photo.
    for image, appearances in images.items():
        parts = set(appearances)
        with suppress(HuedotError):
            if len(parts) == 1 and KEPT not in parts and (bitmap := embedded_bitmap(image)):
                found[image] = bitmap, parts.pop()
    check_total((bitmap for bitmap, _ in found.values()), document.name)
    for image, (bitmap, part) in found.items():
        from huedot.color.flat import find_palette
        from huedot.color.flat_picture import FlatPicture

        with suppress(HuedotError):
            pixels = bitmap.pixels(4 * 10**6)
            if not find_palette(pixels)[1]:
                continue
            flat = FlatPicture.of(pixels if pixels.shape[1::-1] == bitmap.size else bitmap.pixels())
            if not flat.is_flat:
                continue
            if bitmap.frames > 1:
                notify(f"{_has_frames(bitmap)} and keeps its colours; embed a still PNG instead.")
            else:
                yield image, BitmapPaints(bitmap, _for_colors(bitmap, flat, exact), part)
