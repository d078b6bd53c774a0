"""Bitmap files to and from 8-bit sRGB pixels."""

from huedot.bitmap.bitmap import Bitmap, check_total
from huedot.bitmap.encoding import decode_png, encode, encode_png
from huedot.bitmap.formats import FORMATS, SUFFIXES, is_bitmap
from huedot.bitmap.pixels import as_pixels, fitted, on_paper, opaque_colors, reduced, resized

__all__ = [
    "FORMATS",
    "SUFFIXES",
    "Bitmap",
    "as_pixels",
    "check_total",
    "decode_png",
    "encode",
    "encode_png",
    "fitted",
    "is_bitmap",
    "on_paper",
    "opaque_colors",
    "reduced",
    "resized",
]
