"""Recolouring a flat bitmap."""

from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING

from huedot.app.recolor.bitmap_paints import BitmapPaints
from huedot.app.recolor.grouping import Grouping
from huedot.arrays import octets
from huedot.bitmap import Bitmap, opaque_colors
from huedot.color.shading import Shading
from huedot.color.spelling import WHITE, Rgb
from huedot.errors import HuedotError, notify, remark
from huedot.svg import BY_COLOR, Box, Purpose, Recoloring, Swatch, image_markup

if TYPE_CHECKING:
    from huedot.color.exact_picture import ExactPicture
    from huedot.color.flat_picture import FlatPicture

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
                f"{has_frames(bitmap)}, and recolouring would keep only the first; "
                "export each as a PNG and recolour those."
            )
        pixels = bitmap.pixels()
        self._name = bitmap.name
        self.page, self.paper = Box(0, 0, *bitmap.size), WHITE
        flat = FlatPicture.of(pixels)
        self._picture = BitmapPaints(bitmap, for_colors(bitmap, flat, exact), BY_COLOR)
        is_blank = pixels.shape[2] == 4 and not pixels[..., 3].any()
        self.swatches = [] if is_blank else self._picture.swatches
        if not (flat.is_flat or is_blank or exact):
            remark(
                f"{bitmap.name} is shaded like a photo, so it is recoloured from a few main "
                "colours and its finer hues are lost."
            )

    def blended(self) -> Iterator[tuple[Swatch, Swatch]]:
        return iter(())

    def markup(
        self, recolor: Recoloring, purpose: Purpose, shading: Shading = Shading.RICH
    ) -> bytes:
        return image_markup(self._picture.uri(recolor, purpose, shading), self.page)

    def file(self, recolor: Recoloring, suffix: str, shading: Shading = Shading.RICH) -> bytes:
        if suffix == ".gif" and self._picture.dpi:
            notify(f"A GIF cannot hold the dpi of {self._name}; save as PNG to keep it.")
        return self._picture.file(recolor, suffix, shading)


def has_frames(bitmap: Bitmap) -> str:
    return f"{bitmap.name} has {bitmap.frames} {'pages' if bitmap.format == 'TIFF' else 'frames'}"


def for_colors(
    bitmap: Bitmap, flat: FlatPicture, exact: Collection[Rgb]
) -> FlatPicture | ExactPicture:
    from huedot.color.exact_picture import ExactPicture
    from huedot.color.flat import NOISES

    if not exact:
        return flat
    if flat.is_flat:
        was_jpeg = flat.noise == NOISES[1]
        return ExactPicture.of(flat.pixels, flat.palette, exact, bitmap.is_lossy or was_jpeg)
    # A photo's groups stand for many shades, which follow them. A colour that fills an area,
    # such as a plain ground, is replaced alone.
    sample = opaque_colors(flat.pixels, 10_000)
    areas = [color for color in exact if (sample == color).all(1).sum() > _AREA * len(sample)]
    groups = [color for color in exact if (flat.palette == color).all(1).any()]
    if not areas or not set(groups) <= set(areas):
        return flat
    return ExactPicture.of(flat.pixels, octets(areas), exact, bitmap.is_lossy)
