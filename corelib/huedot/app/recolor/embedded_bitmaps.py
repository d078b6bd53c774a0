"""Which of a drawing's embedded bitmaps are recoloured."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from itertools import compress
from typing import TYPE_CHECKING

from huedot.app.recolor.bitmap_paints import BitmapPaints
from huedot.app.recolor.flat_bitmap import for_colors, has_frames
from huedot.arrays import octets
from huedot.bitmap import Bitmap, check_total
from huedot.color.shades import NEUTRAL, chroma_of
from huedot.color.spelling import Rgb
from huedot.errors import HuedotError, notify
from huedot.svg import KEPT, Document, Element, embedded_bitmap

if TYPE_CHECKING:
    from huedot.color.color_key import ColorKey

MOST_PIXELS = 4 * 10**6  # in the copy by which a bitmap is judged
FEWEST_CELLS = 6  # colours of shapes that are on a key by more than chance


class EmbeddedBitmaps:
    """Those that are flat, and that show in one part only. Photos are left alone.

    So is a colour key, and then also the heat map that it explains, unless colours are `named`.
    """

    def __init__(
        self, document: Document, images: Mapping[Element, list[int]], named: Collection[Rgb]
    ) -> None:
        self.flat: dict[Element, BitmapPaints] = {}
        self._keys: list[ColorKey] = []
        found = {}
        # An image that cannot be read is kept as it is, like a photo.
        for image, appearances in images.items():
            parts = set(appearances)
            with suppress(HuedotError):
                if len(parts) == 1 and KEPT not in parts and (bitmap := embedded_bitmap(image)):
                    found[image] = bitmap, parts.pop()
        check_total((bitmap for bitmap, _ in found.values()), document.name)
        for image, (bitmap, part) in found.items():
            with suppress(HuedotError):
                self._read(image, bitmap, part, named)
        for image, paints in list(self.flat.items()):
            if any(key.explains(paints.flat.palette) for key in self._keys):
                del self.flat[image]

    def keyed(self, colors: Sequence[Rgb]) -> set[Rgb]:
        """Those of a heat map that is drawn as shapes, and whose key is left alone."""
        keyed: set[Rgb] = set()
        for key in self._keys if colors else ():
            on_key = compress(colors, key.has(octets(colors)))
            cells = {color for color in on_key if chroma_of(color) >= NEUTRAL}
            if len(cells) >= FEWEST_CELLS:
                keyed |= cells
        return keyed

    def _read(self, image: Element, bitmap: Bitmap, part: int, named: Collection[Rgb]) -> None:
        from huedot.color.color_key import ColorKey
        from huedot.color.flat import find_palette
        from huedot.color.flat_picture import FlatPicture

        pixels, flat = bitmap.pixels(MOST_PIXELS), None
        _, noise = found = find_palette(pixels)
        if noise:
            is_whole = pixels.shape[1::-1] == bitmap.size
            flat = FlatPicture.of(pixels, found) if is_whole else FlatPicture.of(bitmap.pixels())
        if flat is None or not flat.is_flat:
            if not named and (key := ColorKey.of(pixels)):
                self._keys.append(key)
        elif bitmap.frames > 1:
            notify(f"{has_frames(bitmap)} and keeps its colours; embed a still PNG instead.")
        else:
            self.flat[image] = BitmapPaints(bitmap, for_colors(bitmap, flat, named), part)
