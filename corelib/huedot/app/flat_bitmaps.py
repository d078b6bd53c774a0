"""Recolouring flat bitmaps, as files or embedded in a drawing."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from huedot.app.options import Grouping
from huedot.arrays import Bytes, octets
from huedot.bitmap import Bitmap, check_total, encode, encode_png, opaque_colors
from huedot.color.spelling import WHITE, Rgb
from huedot.errors import HuedotError, notify
from huedot.svg.document import SVG, XLINK, Element
from huedot.svg.geometry import Box
from huedot.svg.links import data_uri, embedded_bitmap
from huedot.svg.paints import (
    Recoloring,
    Swatch,
)
from huedot.svg.parts import BY_COLOR
from huedot.svg.purpose import Purpose
from huedot.svg.scene import KEPT, Role, Scene

if TYPE_CHECKING:
    from huedot.color.exact import ExactPicture
    from huedot.color.flat import FlatPicture

PREVIEW_PIXELS = {Purpose.COVERAGE: 200**2, Purpose.PREVIEW: 700**2}
_AREA = 0.002  # of the pixels: no one shade of a photo has so many


class Picture:
    """A flat bitmap that belongs to one part."""

    def __init__(self, bitmap: Bitmap, flat: "FlatPicture | ExactPicture", part: int) -> None:
        self.flat, self.dpi = flat, bitmap.dpi
        self.swatches = [Swatch(part, (r, g, b)) for r, g, b in flat.palette.tolist()]
        self._notes = []
        if bitmap.is_cmyk or bitmap.is_deep:
            was = "is CMYK" if bitmap.is_cmyk else "has more than 8 bits a channel"
            self._notes.append(f"{bitmap.name} {was}, and its recoloured copy is 8-bit sRGB.")

    def file(self, recolor: Recoloring, suffix: str) -> bytes:
        with suppress(IndexError):  # once, however many colourings are saved
            notify(self._notes.pop())
        return encode(self.flat.painted(self.colors(recolor)), suffix, self.dpi)

    def colors(self, recolor: Recoloring) -> Bytes:
        return octets([recolor(swatch) for swatch in self.swatches])

    def uri(self, recolor: Recoloring, purpose: Purpose) -> str:
        if purpose is Purpose.EDITING:
            return data_uri(self.file(recolor, ".png"))
        flat = self.flat.reduced(PREVIEW_PIXELS[purpose])
        return data_uri(
            encode_png(flat.painted(self.colors(recolor), purpose is not Purpose.COVERAGE))
        )


class FlatBitmap:
    def __init__(self, bitmap: Bitmap, grouping: Grouping, exact: Collection[Rgb] = ()) -> None:
        """With `exact`, those colours can be replaced, and every other stays as it is."""
        from huedot.color.flat import FlatPicture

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
        self._picture = Picture(
            bitmap, _for_colors(bitmap, FlatPicture.of(pixels), exact), BY_COLOR
        )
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
        if suffix == ".gif" and self._picture.dpi:
            notify(f"A GIF cannot hold the dpi of {self._name}; save as PNG to keep it.")
        return self._picture.file(recolor, suffix)


def _has_frames(bitmap: Bitmap) -> str:
    return f"{bitmap.name} has {bitmap.frames} {'pages' if bitmap.format == 'TIFF' else 'frames'}"


def _for_colors(
    bitmap: Bitmap, flat: "FlatPicture", exact: Collection[Rgb]
) -> "FlatPicture | ExactPicture":
    from huedot.color.exact import ExactPicture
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


def flat_images(scene: Scene, exact: Collection[Rgb] = ()) -> Iterator[tuple[Element, Picture]]:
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
            if not flat.is_flat:
                continue
            if bitmap.frames > 1:
                notify(f"{_has_frames(bitmap)} and keeps its colours; embed a still PNG instead.")
            else:
                yield image, Picture(bitmap, _for_colors(bitmap, flat, exact), part)
