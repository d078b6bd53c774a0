"""Adobe Swatch Exchange (.ase) files."""

import struct
from collections.abc import Iterator

from huedot.arrays import floats
from huedot.color.palettes.named_color import NamedColor
from huedot.color.spaces import to_bytes
from huedot.color.spelling import Rgb, as_rgb
from huedot.errors import HuedotError, notify

_HEADER = struct.Struct(">8xI")  # the signature and version, and then the number of blocks
_BLOCK = struct.Struct(">HI")  # its kind and length
_COLOR_BLOCK = 1  # the others open and close groups
_CHANNELS = {"RGB": 3, "CMYK": 4, "LAB": 3, "GRAY": 1}


def read_ase(data: bytes, name: str) -> Iterator[NamedColor]:
    """The colours of all its groups."""
    models = set()
    try:
        start = _HEADER.size
        for _ in range(_HEADER.unpack_from(data)[0]):
            kind, length = _BLOCK.unpack_from(data, start)
            start += _BLOCK.size + length
            if kind == _COLOR_BLOCK:
                label, model, values = _swatch(data[start - length : start])
                models.add(model)
                yield NamedColor(_in_srgb(model, values), label)
    except (struct.error, KeyError, ValueError) as error:
        raise HuedotError(f"{name} is damaged or cut short; export the swatches again.") from error
    if "CMYK" in models:
        notify(
            f"{name} has CMYK swatches, which were converted without a printer's profile; "
            "export them as RGB to keep their look."
        )


def _swatch(block: bytes) -> tuple[str, str, tuple[float, ...]]:
    end = 2 + 2 * int.from_bytes(block[:2])
    label = block[2:end].decode("utf-16-be", "replace").rstrip("\0")
    model = block[end : end + 4].decode().strip().upper()
    values = struct.unpack_from(f">{_CHANNELS[model]}f", block, end + 4)
    if not all(abs(value) <= 255 for value in values):
        raise ValueError(values)
    return label, model, values


def _in_srgb(model: str, values: tuple[float, ...]) -> Rgb:
    if model == "LAB":  # under D50, as in CSS
        return as_rgb(f"lab({values[0] * 100:f} {values[1]:f} {values[2]:f})")
    if model == "CMYK":
        values = tuple((1 - ink) * (1 - values[3]) for ink in values[:3])
    elif model == "GRAY":
        values *= 3
    return as_rgb(to_bytes(floats(values)).tolist())
