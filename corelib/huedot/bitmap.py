"""Bitmap files to and from 8-bit sRGB pixels."""

import contextlib
import io
import math
import struct
import warnings
from collections.abc import Iterable

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from huedot import limits
from huedot.arrays import Bytes
from huedot.errors import HuedotError

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "TIFF", "BMP")
SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".tif", ".tiff", ".bmp")
_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff", b"RIFF", b"GIF8", b"II*\0", b"MM\0*", b"II+\0", b"BM")
_DECODING_ERRORS = (OSError, SyntaxError, ValueError, EOFError, TypeError, struct.error)
_ORIENTATION_TAG = 0x0112


def is_bitmap(data: bytes) -> bool:
    return data.startswith(_SIGNATURES)


class Bitmap:
    """A bitmap whose header has been checked. `size` is its width and height, upright."""

    def __init__(self, data: bytes, name: str) -> None:
        self.data, self.name = data, name
        with self._open() as image:
            width, height = image.size
            self.dpi: tuple[float, float] | None = image.info.get("dpi")
            try:
                # Asking a PNG would decode it whole, in search of a tag that few have.
                tagged = image.format != "PNG" or b"eXIf" in data
                turned = tagged and image.getexif().get(_ORIENTATION_TAG, 1) in (5, 6, 7, 8)
            except _DECODING_ERRORS as error:
                raise self._damaged() from error
            if image.format == "TIFF":  # its reader has applied the tag already
                turned = False
        self.size = (height, width) if turned else (width, height)

    @property
    def frames(self) -> int:
        """How many frames or pages it has."""
        with self._open() as image:
            return int(getattr(image, "n_frames", 1))

    def pixels(self, enough: float | None = None) -> Bytes:
        """Upright (h, w, 3 or 4) pixels: all of them or, when quicker, at least `enough`."""
        shrink = max(math.sqrt(self.size[0] * self.size[1] / enough), 1) if enough else 1
        try:
            with self._open() as opened, warnings.catch_warnings(action="ignore"):
                wanted = max(int(opened.width / shrink), 1), max(int(opened.height / shrink), 1)
                opened.draft(None, wanted)
                opened.load()
                profile = opened.info.get("icc_profile")
                factor = min(opened.width // wanted[0], opened.height // wanted[1])
                ImageOps.exif_transpose(opened, in_place=True)
                image = _eight_bit(opened)
                return np.asarray(_in_srgb(image.reduce(factor) if factor > 1 else image, profile))
        except _DECODING_ERRORS as error:
            raise self._damaged() from error

    def _damaged(self) -> HuedotError:
        return HuedotError(f"{self.name} is damaged or cut short; export the image again.")

    def _open(self) -> Image.Image:
        too_large = HuedotError(
            f"{self.name} is over the limit of {limits.PIXELS // 10**6} megapixels; scale it down."
        )
        try:
            with warnings.catch_warnings(action="ignore"):
                image = Image.open(io.BytesIO(self.data), formats=FORMATS)
        except Image.DecompressionBombError as error:
            raise too_large from error
        except _DECODING_ERRORS as error:
            if isinstance(error, UnidentifiedImageError) and not is_bitmap(self.data):
                raise HuedotError(
                    f"{self.name} is not a PNG, JPEG, WebP, GIF, TIFF or BMP image; "
                    "convert it first."
                ) from error
            raise self._damaged() from error
        if image.width * image.height > limits.PIXELS:
            raise too_large
        return image


def check_total(bitmaps: Iterable[Bitmap], name: str) -> None:
    if sum(math.prod(bitmap.size) for bitmap in bitmaps) > limits.DOCUMENT_PIXELS:
        raise HuedotError(
            f"The images in {name} come to over {limits.DOCUMENT_PIXELS // 10**6:,} megapixels; "
            "select fewer."
        )


def _eight_bit(image: Image.Image) -> Image.Image:
    if image.mode.startswith(("I", "F")):
        # Pillow's own conversion clips deep greys instead of scaling them.
        deep = np.asarray(image)
        grey = Image.fromarray(
            (deep.clip(0, 1) * 255 if image.mode == "F" else deep.clip(0, 65535) >> 8).astype("u1")
        )
        if "transparency" in image.info:
            grey.putalpha(Image.fromarray(deep != image.info["transparency"]).convert("L"))
        return grey
    wanted = "RGBA" if image.has_transparency_data else "RGB"
    return image if image.mode in (wanted, "CMYK", "LA") else image.convert(wanted)


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    alpha = image.getchannel("A") if image.mode.endswith("A") else None
    if profile:
        from PIL import ImageCms

        mode = {b"GRAY": "L", b"CMYK": "CMYK"}.get(profile[16:20], "RGB")
        # Viewers ignore a profile that they cannot read, and so does this.
        with contextlib.suppress(ImageCms.PyCMSError):
            target = ImageCms.createProfile("sRGB")
            source = io.BytesIO(profile)
            image = (
                ImageCms.profileToProfile(image.convert(mode), source, target, outputMode="RGB")
                or image
            )
    image = image.convert("RGB") if image.mode != "RGB" else image
    if alpha:
        image.putalpha(alpha)
    return image


def as_pixels(pixels: Bytes) -> Bytes:
    """Check an array that a caller says is a picture."""
    pixels = np.asarray(pixels)
    if (
        pixels.dtype != np.uint8
        or pixels.ndim != 3
        or pixels.shape[2] not in (3, 4)
        or not pixels.size
    ):
        raise HuedotError("Pixels must be a uint8 array of shape (height, width, 3 or 4).")
    return pixels


def resized(pixels: Bytes, size: tuple[int, int]) -> Bytes:
    return np.asarray(
        Image.fromarray(pixels).resize(size, Image.Resampling.BICUBIC, reducing_gap=2)
    )


def reduced(pixels: Bytes, factor: int) -> Bytes:
    return np.asarray(Image.fromarray(pixels).reduce(factor))


def fitted(width: float, height: float, pixel_count: float) -> tuple[int, int]:
    """The size with these proportions that has about `pixel_count` pixels."""
    scale = math.sqrt(pixel_count / (width * height))
    return max(round(width * scale), 1), max(round(height * scale), 1)


def opaque_colors(pixels: Bytes, most: int) -> Bytes:
    """An even sample of the colours that are mostly opaque, as rows."""
    step = max(int(math.sqrt(pixels.shape[0] * pixels.shape[1] / most)), 1)
    rows = pixels[::step, ::step].reshape(-1, pixels.shape[2])
    return rows if rows.shape[1] == 3 else rows[rows[:, 3] >= 128, :3]


def on_paper(pixels: Bytes, paper: tuple[int, int, int]) -> Bytes:
    """RGB."""
    image, sheet = Image.fromarray(pixels), Image.new("RGB", pixels.shape[1::-1], paper)
    sheet.paste(image, mask=image if image.mode == "RGBA" else None)
    return np.asarray(sheet)


def encode(pixels: Bytes, suffix: str, dpi: tuple[float, float] | None = None) -> bytes:
    """In the format of one of SUFFIXES."""
    name = {".jpg": "JPEG", ".tif": "TIFF"}.get(suffix, suffix[1:].upper())
    image = Image.fromarray(on_paper(pixels, (255, 255, 255)) if name == "JPEG" else pixels)
    stream = io.BytesIO()
    settings = {"JPEG": {"quality": 95, "subsampling": 0}, "PNG": {"compress_level": 1}}
    try:
        image.save(
            stream, name, lossless=True, **({"dpi": dpi} if dpi else {}), **settings.get(name, {})
        )
    except (ValueError, OSError, struct.error) as error:
        raise HuedotError(f"The picture is too large for {name}; save it as PNG.") from error
    return stream.getvalue()


def encode_png(pixels: Bytes, dpi: tuple[float, float] | None = None) -> bytes:
    return encode(pixels, ".png", dpi)


def decode_png(png: bytes) -> Bytes:
    """RGBA, from a PNG of our own making."""
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGBA"))
