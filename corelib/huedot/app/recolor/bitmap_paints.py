"""A flat bitmap's colours, as swatches that can be replaced."""

from contextlib import suppress
from typing import TYPE_CHECKING

from huedot.arrays import Bytes, octets
from huedot.bitmap import Bitmap, encode, encode_png
from huedot.color.shading import Shading
from huedot.errors import notify
from huedot.svg import Purpose, Recoloring, Swatch, data_uri

if TYPE_CHECKING:
    from huedot.color.exact_picture import ExactPicture
    from huedot.color.flat_picture import FlatPicture

PREVIEW_PIXELS = {Purpose.COVERAGE: 200**2, Purpose.PREVIEW: 700**2}


class BitmapPaints:
    """A flat bitmap that belongs to one part."""

    def __init__(self, bitmap: Bitmap, flat: FlatPicture | ExactPicture, part: int) -> None:
        self.flat, self.dpi = flat, bitmap.dpi
        self.swatches = [Swatch(part, (r, g, b)) for r, g, b in flat.palette.tolist()]
        self._notes = []
        if bitmap.is_cmyk or bitmap.is_deep:
            was = "is CMYK" if bitmap.is_cmyk else "has more than 8 bits a channel"
            self._notes.append(f"{bitmap.name} {was}, and its recoloured copy is 8-bit sRGB.")

    def file(self, recolor: Recoloring, suffix: str, shading: Shading) -> bytes:
        with suppress(IndexError):  # once, however many colourings are saved
            notify(self._notes.pop())
        shaded = shading is not Shading.FLAT
        return encode(self.flat.painted(self.colors(recolor), shaded), suffix, self.dpi)

    def colors(self, recolor: Recoloring) -> Bytes:
        return octets([recolor(swatch) for swatch in self.swatches])

    def uri(self, recolor: Recoloring, purpose: Purpose, shading: Shading = Shading.RICH) -> str:
        if purpose is Purpose.EDITING:
            return data_uri(self.file(recolor, ".png", shading))
        flat = self.flat.reduced(PREVIEW_PIXELS[purpose])
        shaded = shading is not Shading.FLAT and purpose is not Purpose.COVERAGE
        return data_uri(encode_png(flat.painted(self.colors(recolor), shaded)))
