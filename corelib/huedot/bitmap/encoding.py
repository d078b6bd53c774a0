"""Pixels to bitmap files."""

import io
import struct
from typing import Any

import numpy as np
from PIL import Image
from PIL.ExifTags import Base as Tag

from huedot.arrays import Bytes
from huedot.bitmap.formats import FORMAT_OF_SUFFIX, Dpi
from huedot.bitmap.pixels import on_paper
from huedot.errors import HuedotError

_SETTINGS: dict[str, dict[str, Any]] = {
    "JPEG": {"quality": 95, "subsampling": 0},
    "PNG": {"compress_level": 1},
    "WEBP": {"lossless": True},
    "AVIF": {"quality": 100, "subsampling": "4:4:4", "speed": 8},
}
_GIF_COLORS = 256


def encode(pixels: Bytes, suffix: str, dpi: Dpi | None = None) -> bytes:
    """In the format of one of SUFFIXES. A GIF has no place for `dpi`."""
    name = FORMAT_OF_SUFFIX[suffix]
    image = Image.fromarray(on_paper(pixels, (255, 255, 255)) if name == "JPEG" else pixels)
    if name == "GIF":
        image = _indexed(image)
    settings = dict(_SETTINGS.get(name, {}))
    if dpi and name in ("WEBP", "AVIF"):
        settings["exif"] = Image.Exif()
        settings["exif"].update({Tag.XResolution: dpi[0], Tag.YResolution: dpi[1]})
    elif dpi:
        settings["dpi"] = dpi
    stream = io.BytesIO()
    try:
        image.save(stream, name, **settings)
    except (ValueError, OSError, RuntimeError, struct.error) as error:
        raise HuedotError(f"The picture is too large for {name}; save it as PNG.") from error
    return stream.getvalue()


def _indexed(image: Image.Image) -> Image.Image:
    """With just its own colours, if they fit: Pillow's quantisers shift them even then."""
    rgba = np.array(image.convert("RGBA"))
    rgba[..., 3] = np.where(rgba[..., 3] < 128, 0, 255)
    rgba[rgba[..., 3] == 0] = 0
    codes, indices = np.unique(rgba.view(np.uint32).ravel(), return_inverse=True)
    if len(codes) > _GIF_COLORS:
        return image
    indexed = Image.fromarray(indices.astype(np.uint8).reshape(rgba.shape[:2]))
    indexed.putpalette(codes.view(np.uint8).reshape(-1, 4)[:, :3].tobytes())
    if codes[0] == 0:
        indexed.info["transparency"] = 0
    return indexed


def encode_png(pixels: Bytes, dpi: Dpi | None = None) -> bytes:
    return encode(pixels, ".png", dpi)


def decode_png(png: bytes) -> Bytes:
    """RGBA, from a PNG of our own making."""
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGBA"))
