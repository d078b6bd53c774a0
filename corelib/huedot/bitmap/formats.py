"""Picture formats, known by their first bytes."""

import re
import struct

from huedot.errors import HuedotError

Dpi = tuple[float, float]
"""Pixels to the inch, across and down."""

DECODING_ERRORS = (
    OSError,
    SyntaxError,
    ValueError,
    EOFError,
    TypeError,
    LookupError,
    RuntimeError,
    struct.error,
)
"""What Pillow's readers raise on bad data."""

FORMAT_OF_SUFFIX = {
    ".png": "PNG",
    ".jpg": "JPEG",
    ".jpeg": "JPEG",
    ".webp": "WEBP",
    ".gif": "GIF",
    ".tif": "TIFF",
    ".tiff": "TIFF",
    ".bmp": "BMP",
    ".avif": "AVIF",
}
SUFFIXES = tuple(FORMAT_OF_SUFFIX)
_READ = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "WEBP": rb"RIFF....WEBP",
    "GIF": rb"GIF8[79]a",
    "TIFF": rb"II[*+]\0(?!....CR\x02)|MM\0[*+]",
    "BMP": rb"BM.{12}.\0\0\0",
    "AVIF": rb"....ftyp(....){0,8}avi[fs]",
}
FORMATS = tuple(_READ)

RAW = "a camera's RAW file"
EIGHT_BIT_STEP = "export it as an 8-bit PNG"
_EXPORT = "export it as PNG or JPEG"
_CONVERT = "open it in Inkscape and save it as SVG"
_REFUSED = (
    (rb"....ftyp(hei[cxms]|hev[cx]|m[is]f1)", "a HEIC image", _EXPORT),
    (rb"....ftypcrx |II\*\0....CR|IIR[OS]|MMOR|IIU\0|FUJIFILMCCD|FOVb", RAW, _EXPORT),
    (rb"\0...ftyp|\x1aE\xdf\xa3|RIFF....AVI ", "a video", "export a frame as PNG"),
    (rb"\xff\x0a|\0\0\0\x0cJXL ", "a JPEG XL image", _EXPORT),
    (rb"\xff\x4f\xff\x51|\0\0\0\x0cjP  ", "a JPEG 2000 image", _EXPORT),
    (rb"II\xbc", "a JPEG XR image", _EXPORT),
    (rb"8BPS", "a Photoshop (PSD) file", _EXPORT),
    (rb"gimp xcf", "a GIMP (XCF) file", _EXPORT),
    (rb"PK.{28}mimetype.{0,40}(krita|openraster)", "a Krita or OpenRaster file", _EXPORT),
    (rb"CSFCHUNK", "a Clip Studio file", _EXPORT),
    (rb"v/1\x01", "an OpenEXR image", _EXPORT),
    (rb"#\?RADIANCE", "a Radiance HDR image", _EXPORT),
    (rb"\0\0\x01\0[^\0]\0|icns\0", "an icon (ICO or ICNS) file", _EXPORT),
    (rb"P[1-6]\r?\n[#\d]", "a Netpbm (PPM, PGM or PBM) image", _EXPORT),
    (rb"\0\xffKA", "an Affinity file", "export it as SVG or PNG"),
    (rb"%PDF-", "a PDF or Illustrator file", _CONVERT),
    (rb"%!PS|\xc5\xd0\xd3\xc6", "a PostScript (EPS) file", _CONVERT),
    (rb"RIFF....CDR", "a CorelDRAW file", _CONVERT),
    (rb"\xd7\xcd\xc6\x9a|\x01\0\0\0.{36} EMF", "a Windows metafile (WMF or EMF)", _CONVERT),
)


def is_bitmap(data: bytes) -> bool:
    """Whether `Bitmap` will read it, or refuse it by the name of its format."""
    if data.startswith(b"<"):  # spares an SVG the time to compile the signatures
        return False
    signatures = [*_READ.values(), *(signature for signature, _, _ in _REFUSED)]
    return bool(re.match(b"|".join(signatures), data, re.DOTALL))


def format_of(data: bytes, name: str) -> str:
    """One of FORMATS."""
    for format_name, signature in _READ.items():
        if re.match(signature, data, re.DOTALL):
            return format_name
    for signature, what, step in _REFUSED:
        if re.match(signature, data, re.DOTALL):
            raise refusal(name, what, step)
    raise HuedotError(
        f"{name} is not a PNG, JPEG, WebP, AVIF, GIF, TIFF or BMP image; convert it first."
    )


def refusal(name: str, what: str, step: str = _EXPORT) -> HuedotError:
    return HuedotError(f"{name} is {what}, which Huedot cannot read; {step}.")
