"""Palettes as files, with their colours' names."""

import struct
from collections.abc import Iterable, Sequence

from huedot.color.naming import one_line
from huedot.color.palettes.named_color import NamedColor
from huedot.color.spelling import Rgb, to_hex
from huedot.errors import HuedotError

PALETTE_SUFFIXES = (".gpl", ".ase")
Colorway = tuple[str, Iterable[NamedColor]]
"""Its name, and its colours."""

LONGEST_NAME = 200  # letters; Inkscape reads a line in pieces of 1,024 bytes
_COLOR, _GROUP_START, _GROUP_END = 0x0001, 0xC001, 0xC002  # kinds of block in an .ase
_GLOBAL = 0  # a swatch that Illustrator keeps linked to whatever it paints


def palette_file(title: str, named_colors: Iterable[NamedColor], suffix: str) -> bytes:
    """One colourway as a .gpl or an .ase. A colour without a name goes by its hex."""
    return colorways_file(title, [(title, named_colors)], suffix)


def colorways_file(title: str, colorways: Sequence[Colorway], suffix: str) -> bytes:
    """In an .ase each is a named group; in a .gpl each follows a comment with its name."""
    if suffix.lower() not in PALETTE_SUFFIXES:
        raise HuedotError(f"A palette cannot be saved as {suffix!r}; use .gpl or .ase.")
    plain = [(_short_line(name), _distinct(colors)) for name, colors in colorways]
    return _ase(plain) if suffix.lower() == ".ase" else _gpl(_short_line(title), plain)


def _distinct(colors: Iterable[NamedColor]) -> dict[Rgb, str]:
    """Each colour once, with its first name."""
    names: dict[Rgb, str] = {}
    for color in colors:
        names.setdefault(color.rgb, _short_line(color.name) or to_hex(color.rgb))
    return names


def _short_line(name: str) -> str:
    """A control character would end the line, or make the file binary."""
    return one_line(name)[:LONGEST_NAME].rstrip()


def _gpl(title: str, colorways: Sequence[tuple[str, dict[Rgb, str]]]) -> bytes:
    lines = ["GIMP Palette", f"Name: {title or 'Huedot'}"]
    for heading, names in colorways:
        lines.append(f"# {heading}".rstrip())
        lines += ["{:3} {:3} {:3}\t{}".format(*rgb, name) for rgb, name in names.items()]
    return "\n".join([*lines, ""]).encode()


def _ase(colorways: Sequence[tuple[str, dict[Rgb, str]]]) -> bytes:
    blocks = []
    taken: dict[str, Rgb] = {}
    for heading, names in colorways:
        blocks.append(_block(_GROUP_START, _ase_text(heading or "Huedot")))
        for rgb, name in names.items():
            # Adobe's programs know a swatch by its name, and would merge two that share one.
            if taken.setdefault(name, rgb) != rgb:
                name = f"{name} {to_hex(rgb)}"
            values = struct.pack(">4s3fH", b"RGB ", *(level / 255 for level in rgb), _GLOBAL)
            blocks.append(_block(_COLOR, _ase_text(name) + values))
        blocks.append(_block(_GROUP_END, b""))
    return b"".join([struct.pack(">4sHHI", b"ASEF", 1, 0, len(blocks)), *blocks])


def _block(kind: int, content: bytes) -> bytes:
    return struct.pack(">HI", kind, len(content)) + content


def _ase_text(text: str) -> bytes:
    units = f"{text}\0".encode("utf-16-be")
    return struct.pack(">H", len(units) // 2) + units
