"""Flaws that Inkscape overlooks and Pillow refuses.

Pillow's own switches for these are process-wide, and would also pass files that lack pixels.
"""

import io
import re
import struct
import zlib
from contextlib import suppress

from PIL import Image

_PNG_SIGNATURE_BYTES = 8
_PIXEL_CHUNKS = (b"IHDR", b"PLTE", b"IDAT", b"fdAT", b"IEND")
_USEFUL_CHUNKS = (b"tRNS", b"pHYs", b"acTL", b"fcTL", b"iCCP")
_PHYS_BYTES = 9
_PROFILE_BYTES = 32 * 2**20  # printers' profiles, the largest, take a few megabytes
_PROGRESSIVE_FRAME = b"\xff\xc2\x00"
_SCAN = re.compile(rb"\xff\xda\x00[\x08\x0a\x0c\x0e][\x01-\x04]")


def plain_png(data: bytes) -> tuple[bytes, bytes | None]:
    """The PNG without the chunks that are broken or change no pixel, and its colour profile."""
    view = memoryview(data)
    kept, profile = [view[:_PNG_SIGNATURE_BYTES]], None
    start, kind = _PNG_SIGNATURE_BYTES, b""
    while start + 8 <= len(data) and kind != b"IEND":
        length, kind = struct.unpack_from(">I4s", data, start)
        chunk = view[start : start + length + 12]
        start += len(chunk)
        if kind in _PIXEL_CHUNKS:
            kept.append(chunk)
        elif kind in _USEFUL_CHUNKS and zlib.crc32(chunk[4:-4]) == int.from_bytes(chunk[-4:]):
            if kind == b"iCCP":
                packed = bytes(chunk[8:-4]).partition(b"\0")[2][1:]
                with suppress(zlib.error):
                    profile = zlib.decompressobj().decompress(packed, _PROFILE_BYTES)
            elif kind != b"pHYs" or length == _PHYS_BYTES:
                kept.append(chunk)
    return data if sum(map(len, kept)) == len(data) else b"".join(kept), profile


def ended_jpeg(data: bytes) -> bytes | None:
    """The JPEG with an end marker, if that is all it lacks.

    It is then the same picture whatever is put before the marker.
    """
    one, other = data + _ending(b"\x00" * 64, 0), data + _ending(b"\x6d\xb5" * 32, 4)
    with Image.open(io.BytesIO(one)) as first, Image.open(io.BytesIO(other)) as second:
        if "progressive" in first.info and not _has_every_scan(data, len(first.getbands())):
            return None
        return one if first.tobytes() == second.tobytes() else None


def _ending(filler: bytes, first_restart: int) -> bytes:
    """A decoder may be waiting for any of the eight restart markers."""
    restarts = (bytes([0xFF, 0xD0 + (first_restart + number) % 8]) + filler for number in range(8))
    return filler + b"".join(restarts) + b"\xff\xd9"


def _has_every_scan(data: bytes, channels: int) -> bool:
    """Whether a progressive JPEG gives the last bit of all 64 coefficients (T.81, B.2.3)."""
    finished = 0
    for scan in _SCAN.finditer(data, data.rfind(_PROGRESSIVE_FRAME)):
        count = scan[0][-1]
        first, last, bits = struct.unpack_from("3B", data, scan.end() + 2 * count)
        if bits & 0x0F == 0:
            finished += count * (last - first + 1)
    return finished >= 64 * channels
