"""Pillow's modes and colour profiles to 8-bit sRGB."""

import contextlib
import io

import numpy as np
from PIL import Image
from PIL.ExifTags import Base as Tag

from huedot.bitmap import tiff
from huedot.bitmap.formats import EIGHT_BIT_STEP, refusal

# Highlights may pass white, but with more than this share outside 0..1 the scale is another.
_MOST_OUT_OF_RANGE = 0.25


def eight_bit(image: Image.Image, name: str) -> Image.Image:
    if image.mode.startswith(("I", "F")):
        return _scaled_grey(image, name)
    if image.mode == "La":
        return image.convert("LA")
    wanted = "RGBA" if image.has_transparency_data else "RGB"
    return image if image.mode in (wanted, "CMYK", "LA") else image.convert(wanted)


def _scaled_grey(image: Image.Image, name: str) -> Image.Image:
    """Pillow's own conversion clips deep greys instead of scaling them."""
    deep, tags = np.asarray(image), getattr(image, "tag_v2", {})
    if image.mode != "F":
        depth = tiff.bits(tags) if tags else 16
        levels = (deep >> (depth - 8)).astype(np.uint8)
    elif ((deep < 0) | (deep > 1)).mean() > _MOST_OUT_OF_RANGE:
        what = "a floating-point TIFF with tones outside 0 to 1"
        raise refusal(name, what, EIGHT_BIT_STEP)
    else:
        levels = (np.nan_to_num(deep).clip(0, 1) * 255).astype(np.uint8)
    if tags.get(Tag.PhotometricInterpretation) == tiff.WHITE_IS_ZERO:
        levels = 255 - levels
    grey = Image.fromarray(levels)
    if "transparency" in image.info:
        grey.putalpha(Image.fromarray(deep != image.info["transparency"]).convert("L"))
    return grey


def in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    alpha = image.getchannel("A") if image.mode.endswith("A") else None
    if profile:
        from PIL import ImageCms

        mode = {b"GRAY": "L", b"CMYK": "CMYK"}.get(profile[16:20], "RGB")
        # Viewers ignore a profile that they cannot read, and so does this.
        with contextlib.suppress(ImageCms.PyCMSError):
            target = ImageCms.createProfile("sRGB")
            embedded = io.BytesIO(profile)
            image = (
                ImageCms.profileToProfile(image.convert(mode), embedded, target, outputMode="RGB")
                or image
            )
    image = image.convert("RGB") if image.mode != "RGB" else image
    if alpha:
        image.putalpha(alpha)
    return image
