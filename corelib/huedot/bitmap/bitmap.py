"""A bitmap file, and its pixels as Inkscape shows them."""

import io
import math
import re
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property

import numpy as np
from PIL import Image, ImageOps
from PIL.ExifTags import Base as Tag

from huedot import limits
from huedot.arrays import Bytes
from huedot.bitmap import metadata, repair, tiff
from huedot.bitmap.formats import DECODING_ERRORS, EIGHT_BIT_STEP, Dpi, format_of, refusal
from huedot.bitmap.tones import eight_bit, in_srgb
from huedot.errors import HuedotError
from huedot.threads import meanwhile

_PNG_DEPTH = 24  # where the header has it
_TWELVE_BIT = re.compile(rb"\xff[\xc1\xc2]\x00.\x0c")  # the start of a JPEG frame
Decoded = tuple[Image.Image, bytes | None]
"""Upright, with its colour profile."""


class Bitmap:
    """A bitmap whose header has been checked. `size` and `dpi` are those of the upright picture."""

    def __init__(self, data: bytes, name: str) -> None:
        self.data, self.name = data, name
        self.format = format_of(data, name)
        self._readable, self._png_profile = data, None
        self._kept: dict[tuple[int, int], Decoded] | None = None
        self._ahead: Callable[[], Decoded] | None = None
        if self.format == "PNG":
            self._readable, self._png_profile = repair.plain_png(data)
        elif self.format == "TIFF":  # its reader would obey XMP, which Inkscape ignores
            self._readable = data.replace(b"tiff:Orientation", b"tiff:orientation")
        with self._opened() as image:
            tags = metadata.exif_tags(image)
            if self.format == "TIFF" and (error := tiff.misread(tags, name)):
                raise error
            self._orientation = metadata.orientation(self.format, tags)
            self.size: tuple[int, int] = image.size
            self.dpi: Dpi | None = metadata.resolution(image, tags)
            self.is_cmyk = image.mode == "CMYK"
            self.is_deep = (data[_PNG_DEPTH] if self.format == "PNG" else tiff.bits(tags)) > 8
        if self._orientation in metadata.SIDEWAYS:
            self.dpi = self.dpi and self.dpi[::-1]
            if self.format != "TIFF":  # its reader has turned the size already
                self.size = self.size[::-1]

    @cached_property
    def frames(self) -> int:
        """How many frames or pages it has. `pixels` gives the first."""
        with self._opened() as image:
            return metadata.frame_count(image)

    @property
    def is_lossy(self) -> bool:
        """Whether compression may have scattered its colours."""
        if self.format == "WEBP":
            return b"VP8L" not in self.data
        return self.format in ("JPEG", "AVIF")

    def keep_decoded(self) -> None:
        """From now on, spend memory so that `pixels` need not decode the file again."""
        self._kept = {}

    def decode_ahead(self) -> None:
        """Start on the next `pixels`, while the caller loads its modules and styles."""

        def whole() -> Decoded:
            with self._opened() as opened:
                return self._upright(opened)

        if self.format != "JPEG":  # which is decoded at the size that is asked for
            self._ahead = meanwhile(whole)

    def pixels(self, enough: float | None = None) -> Bytes:
        """Upright (h, w, 3 or 4) pixels: all of them or, when quicker, at least `enough`."""
        shrink = max(math.sqrt(self.size[0] * self.size[1] / enough), 1) if enough else 1
        if ahead := self._ahead:
            self._ahead = None
            return _shrunk(*ahead(), shrink)
        with self._opened() as opened:
            try:
                return self._decoded(opened, shrink)
            except OSError:
                if self.format != "JPEG" or not (ended := repair.ended_jpeg(self.data)):
                    raise
                self._readable = ended
        with self._opened() as opened:
            return self._decoded(opened, shrink)

    def _decoded(self, opened: Image.Image, shrink: float) -> Bytes:
        whole_width = opened.width
        opened.draft(
            None, (max(int(opened.width / shrink), 1), max(int(opened.height / shrink), 1))
        )
        drafted, kept = opened.size, {} if self._kept is None else self._kept
        if drafted not in kept:
            kept[drafted] = self._upright(opened)
        return _shrunk(*kept[drafted], shrink * drafted[0] / whole_width)

    def _upright(self, opened: Image.Image) -> Decoded:
        opened.load()
        profile = self._png_profile or opened.info.get("icc_profile")
        # A TIFF's reader has turned it already.
        if self.format != "TIFF" and self._orientation != metadata.UPRIGHT:
            opened.info.clear()  # Pillow would rewrite the other tags, and fail on odd ones
            opened.getexif()[Tag.Orientation] = self._orientation
            ImageOps.exif_transpose(opened, in_place=True)
        return eight_bit(opened, self.name), profile

    @contextmanager
    def _opened(self) -> Iterator[Image.Image]:
        """Pillow's errors within the block become messages too."""
        too_large = HuedotError(
            f"{self.name} is over the limit of {limits.PIXELS // 10**6} megapixels; scale it down."
        )
        image = None
        with warnings.catch_warnings(action="ignore"):
            try:
                with Image.open(io.BytesIO(self._readable), formats=[self.format]) as image:
                    if image.width * image.height > limits.PIXELS:
                        raise too_large
                    yield image
            except HuedotError:
                raise
            except Image.DecompressionBombError as error:
                raise too_large from error
            except DECODING_ERRORS as error:
                raise self._unreadable(header_read=image is not None) from error

    def _unreadable(self, header_read: bool) -> HuedotError:
        if self.format == "TIFF" and (error := tiff.unread(self.data, self.name, header_read)):
            return error
        if self.format == "JPEG" and not header_read and _TWELVE_BIT.search(self.data):
            return refusal(self.name, "a 12-bit JPEG", EIGHT_BIT_STEP)
        return HuedotError(f"{self.name} is damaged or cut short; export the image again.")


def _shrunk(image: Image.Image, profile: bytes | None, shrink: float) -> Bytes:
    """By a whole factor, of `shrink` at most."""
    factor = min(int(shrink), *image.size)
    return np.asarray(in_srgb(image.reduce(factor) if factor > 1 else image, profile))


def check_total(bitmaps: Iterable[Bitmap], name: str) -> None:
    if sum(math.prod(bitmap.size) for bitmap in bitmaps) > limits.DOCUMENT_PIXELS:
        raise HuedotError(
            f"The images in {name} come to over {limits.DOCUMENT_PIXELS // 10**6:,} megapixels; "
            "select fewer."
        )
