"""What is unusual about a TIFF."""

import io
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import numpy as np
from PIL.ExifTags import Base as Tag

from huedot.bitmap.formats import DECODING_ERRORS, EIGHT_BIT_STEP, RAW, refusal
from huedot.errors import HuedotError

Tags = Mapping[int, Any]

WHITE_IS_ZERO = 0
_SIGNED, _FLOAT = 2, 3
_SENSOR_DATA = (32803, 34892)
_UNCOMPRESSED, _PLANAR = 1, 2
# None, fax, LZW, JPEG, Deflate and PackBits, which every build of Pillow reads.
_USUAL_COMPRESSIONS = (1, 2, 3, 4, 5, 7, 8, 32773, 32946)


def _first_tags(data: bytes) -> Tags:
    """Those of the first page: none, if its pixels are cut short."""
    from PIL import TiffImagePlugin

    big = b"+" in data[2:4]
    tags = TiffImagePlugin.ImageFileDirectory_v2(data[: 16 if big else 8])
    stream = io.BytesIO(data)
    stream.seek(tags.next)
    tags.load(stream)
    starts = tags.get(Tag.StripOffsets) or tags[Tag.TileOffsets]
    lengths = tags.get(Tag.StripByteCounts) or tags[Tag.TileByteCounts]
    return dict(tags) if starts[-1] + lengths[-1] <= len(data) else {}


def is_preview(tags: Tags) -> bool:
    """Whether this page is a small copy of another."""
    return bool(tags.get(Tag.NewSubfileType, 0) & 1)


def bits(tags: Tags) -> int:
    return int(np.max(tags.get(Tag.BitsPerSample, 1)))


def misread(tags: Tags, name: str) -> HuedotError | None:
    """The refusal, if Pillow would open it and give the wrong pixels."""
    if (
        Tag.DNGVersion in tags
        or tags.get(Tag.PhotometricInterpretation) in _SENSOR_DATA
        or (is_preview(tags) and Tag.SubIFDs in tags)
    ):
        return refusal(name, RAW)
    deep_planes = (
        tags.get(Tag.PlanarConfiguration) == _PLANAR
        and tags.get(Tag.Compression, _UNCOMPRESSED) == _UNCOMPRESSED
        and bits(tags) > 8
    )
    if deep_planes or _SIGNED in tags.get(Tag.SampleFormat, ()):
        return refusal(name, _describe(tags), EIGHT_BIT_STEP)
    return None


def unread(data: bytes, name: str, header_read: bool) -> HuedotError | None:
    """Why Pillow failed, unless the file is damaged."""
    with suppress(*DECODING_ERRORS, OverflowError):
        tags = _first_tags(data)
        if tags and (not header_read or _has_rare_compression(tags)):
            return misread(tags, name) or refusal(name, _describe(tags), EIGHT_BIT_STEP)
    return None


def _has_rare_compression(tags: Tags) -> bool:
    return tags.get(Tag.Compression, _UNCOMPRESSED) not in _USUAL_COMPRESSIONS


def _describe(tags: Tags) -> str:
    sample_format = tags.get(Tag.SampleFormat, (1,))[0]
    number = {_SIGNED: " signed", _FLOAT: " floating-point"}.get(sample_format, "")
    oddities = [f"{bits(tags)}-bit{number} samples"]
    if (channels := tags.get(Tag.SamplesPerPixel, 1)) != 1:
        oddities.append(f"{channels} channels")
    if tags.get(Tag.PlanarConfiguration) == _PLANAR:
        oddities.append("stored per channel")
    if _has_rare_compression(tags):
        oddities.append(f"compression method {tags[Tag.Compression]}")
    return f"an unusual TIFF ({', '.join(oddities)})"
