"""Palettes: typed, in GIMP's .gpl files, or drawn from a photo."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from huedot import limits
from huedot.arrays import Bytes, octets
from huedot.bitmap import SUFFIXES, Bitmap, is_bitmap, opaque_colors
from huedot.color.clusters import kmeans
from huedot.color.spaces import bytes_to_lab, lab_to_bytes, squared_distances
from huedot.color.spelling import Color, Rgb, as_rgb, to_hex
from huedot.errors import HuedotError
from huedot.files import read_file

_TYPED_COLOR = re.compile(r"[\w-]+\([^()]*\)|[^\s,;|\"'\[\]]+")
_GPL_HEADER = re.compile(r"gimp\s+palette|(name|columns|channels)\s*:", re.IGNORECASE)
_GPL_ROW = re.compile(r"(\d{1,3})[\s,;]+(\d{1,3})[\s,;]+(\d{1,3})(?![\d.])")
_HEX_ROW = re.compile(r"(#?[0-9a-f]{6}\b[\s,;]*)+", re.IGNORECASE)


def as_palette(colors: Iterable[Color]) -> Bytes:
    """The distinct colours, in order."""
    distinct = list(dict.fromkeys(map(as_rgb, colors)))
    if not 0 < len(distinct) <= limits.PALETTE_COLORS:
        raise HuedotError(
            f"A palette needs 1 to {limits.PALETTE_COLORS} colours, and this one has "
            f"{len(distinct)}."
        )
    return octets(distinct)


def split_typed(text: str) -> list[str]:
    return _TYPED_COLOR.findall(text)


def read_palette(source: str | Path, photo_colors: int = 5) -> Bytes:
    """The colours of a typed list, a palette file or a photo."""
    path = Path(source).expanduser()
    is_file = path.suffix.lower() in (".gpl", ".hex", ".txt", *SUFFIXES) or os.path.isfile(path)  # noqa: PTH113
    if not is_file:
        return as_palette(split_typed(str(source)))
    data = read_file(path)
    if is_bitmap(data):
        return photo_theme(Bitmap(data, str(path)).pixels(40_000), photo_colors)
    return as_palette(parse_gpl(data.decode("utf-8-sig", "replace"), str(path)))


def parse_gpl(text: str, name: str) -> list[Rgb]:
    if "\0" in text:
        raise HuedotError(f"{name} is not UTF-8 text; save the palette as UTF-8.")
    lines = [line.strip() for line in text.splitlines()]
    # Under a GIMP header, # always starts a comment; elsewhere it may start a colour.
    headed = any(map(_GPL_HEADER.match, lines))
    colors: list[Rgb] = []
    for number, line in enumerate(lines, 1):
        row = _GPL_ROW.match(line)
        if row and max(map(int, row.groups())) <= 255:
            colors.append(as_rgb(map(int, row.groups())))
        elif not headed and _HEX_ROW.fullmatch(line):
            colors.extend(map(as_rgb, split_typed(line)))
        elif (
            line.strip(",;")
            and not line.startswith(("#", "//", ";"))
            and not _GPL_HEADER.match(line)
        ):
            raise HuedotError(
                f"Line {number} of {name} is not a colour ({line[:40]!r}); "
                "write red, green and blue from 0 to 255."
            )
    return colors


def format_gpl(name: str, colors: Iterable[Rgb]) -> str:
    rows = ["{:3} {:3} {:3}\t{}".format(*rgb, to_hex(rgb)) for rgb in colors]
    return "\n".join(["GIMP Palette", f"Name: {' '.join(name.split())}", "#", *rows, ""])


def photo_theme(pixels: Bytes, count: int) -> Bytes:
    """Colours that a person would pick from the photo: common, vivid and unlike each other."""
    lab = bytes_to_lab(opaque_colors(pixels, 10_000))
    if not len(lab):
        raise HuedotError("The photo is wholly transparent; choose another.")
    centres, labels = kmeans(lab, max(32, 2 * count), np.random.default_rng(0))
    # A cluster's mean is muddier than it looks, so its more vivid half stands for it.
    for cluster in np.unique(labels):
        members = lab[labels == cluster]
        chroma = np.hypot(members[:, 1], members[:, 2])
        centres[cluster] = members[chroma >= np.median(chroma)].mean(0)
    shares = np.bincount(labels, minlength=len(centres)) / len(lab)
    gaps = np.sqrt(squared_distances(*[centres * [1.3, 1, 1]] * 2))
    appeal = shares**0.3 * (1 + np.hypot(centres[:, 1], centres[:, 2]) / 50)
    chosen = [int((np.exp(-((gaps / 20) ** 2)) @ shares * appeal).argmax())]
    while len(chosen) < count and (unlikeness := gaps[chosen].min(0)).max() > 5:
        chosen.append(int((appeal * np.minimum(unlikeness, 60) ** 1.5).argmax()))
    return as_palette(lab_to_bytes(centres[chosen]))
