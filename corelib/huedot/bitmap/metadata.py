"""What a bitmap's header says of its orientation, resolution and frames."""

from contextlib import suppress

from PIL import Image, ImageSequence
from PIL.ExifTags import Base as Tag

from huedot.bitmap import tiff
from huedot.bitmap.formats import DECODING_ERRORS, Dpi

UPRIGHT = 1
SIDEWAYS = (5, 6, 7, 8)
_INCH, _CENTIMETRE = 2, 3
_HALF_A_PIXEL_A_METRE = 0.0127  # in dpi: the error of PNG's and BMP's whole numbers
_MOST_DPI = 65_535  # that a JPEG can hold


def exif_tags(image: Image.Image) -> tiff.Tags:
    """Unlike `getexif`, this takes nothing from XMP. Viewers ignore broken tags, and so does it."""
    if hasattr(image, "tag_v2"):
        tags: tiff.Tags = image.tag_v2
        return tags
    exif = Image.Exif()
    with suppress(*DECODING_ERRORS):
        exif.load(image.info.get("exif", b""))
        return dict(exif)
    return {}


def orientation(format_name: str, tags: tiff.Tags) -> int:
    """The EXIF orientation, in the formats where Inkscape obeys it, and AVIF's own rotation."""
    value = tags.get(Tag.Orientation)
    return (
        int(value or 0)
        if format_name in ("JPEG", "TIFF", "AVIF") and value in range(1, 9)
        else UPRIGHT
    )


def resolution(image: Image.Image, tags: tiff.Tags) -> Dpi | None:
    # Unless the JFIF header has a unit, Pillow makes up a JPEG's dpi.
    in_header = image.format in ("PNG", "BMP") or image.info.get("jfif_unit") in (1, 2)
    with suppress(*DECODING_ERRORS):
        if in_header:
            across, down = image.info["dpi"]
        else:
            units = {_INCH: 1, _CENTIMETRE: 2.54}[tags.get(Tag.ResolutionUnit, _INCH)]
            across = float(tags[Tag.XResolution]) * units
            down = float(tags.get(Tag.YResolution, tags[Tag.XResolution])) * units
        if 1 < across <= _MOST_DPI and 1 < down <= _MOST_DPI:
            return _as_meant(across), _as_meant(down)
    return None


def _as_meant(dpi: float) -> float:
    return float(round(dpi) if abs(dpi - round(dpi)) <= _HALF_A_PIXEL_A_METRE else dpi)


def frame_count(image: Image.Image) -> int:
    if image.format == "MPO":  # a camera's JPEG, with a preview or a gain map
        return 1
    if image.format == "TIFF":
        pages = ImageSequence.Iterator(image)
        return max(sum(not tiff.is_preview(exif_tags(page)) for page in pages), 1)
    return int(getattr(image, "n_frames", 1))
