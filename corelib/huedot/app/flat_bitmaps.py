"""Recolouring flat bitmaps, as files or embedded in a drawing."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from huedot import limits
from huedot.app.options import Grouping
from huedot.arrays import Bytes, octets
from huedot.bitmap import Bitmap, check_total, encode, encode_png
from huedot.color.spelling import WHITE, Rgb
from huedot.errors import HuedotError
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


class FlatBitmap:
    def __init__(self, bitmap: Bitmap, grouping: Grouping, exact: Collection[Rgb] = ()) -> None:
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
            if flat.is_flat:
                yield image, Picture(flat, part)
