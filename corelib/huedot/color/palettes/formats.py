"""Palette formats, known by their content. To add one, add a row to FORMATS."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from huedot.color.palettes.ase import read_ase
from huedot.color.palettes.code import parse_json, parse_stylesheet
from huedot.color.palettes.lines import parse_gpl, parse_jasc, parse_list, parse_paint_net
from huedot.color.palettes.named_color import NamedColor
from huedot.errors import HuedotError

Reader = Callable[[bytes, str], Iterator[NamedColor]]
"""Takes the file's content, and its name for messages."""


class Format(NamedTuple):
    signature: bytes
    """A pattern to search for, in which ^ is the start of a line and case is ignored."""
    read: Reader
    pasted: bool = False
    """Whether it may also stand in place of a typed list."""


def _text(parse: Callable[[str, str], Iterator[NamedColor]]) -> Reader:
    def read(data: bytes, name: str) -> Iterator[NamedColor]:
        if b"\0" in data:
            raise HuedotError(
                f"{name} is neither UTF-8 text nor an .ase palette; export it as one of those."
            )
        return parse(data.decode("utf-8", "replace"), name)

    return read


def _refuse_markup(data: bytes, name: str) -> Iterator[NamedColor]:
    raise HuedotError(f"{name} is SVG or XML, not a palette; export it as .gpl, .ase or PNG.")


FORMATS = (
    Format(rb"\AASEF", read_ase),
    Format(rb"\A\s*<", _refuse_markup),
    Format(rb"^[ \t]*gimp\s+palette|^(columns|channels)\s*:", _text(parse_gpl)),
    Format(rb"\AJASC-PAL", _text(parse_jasc)),
    Format(rb"\A;\s*paint\.net", _text(parse_paint_net)),
    Format(rb"\A\s*(\{\s*\"[^\"]*\"\s*:|\[\s*[\[{])", _text(parse_json), pasted=True),
    Format(
        rb"\{[^{}:]*:|(--|[$@])[\w-]{1,80}\s*:|-gradient\(|color\s*:[^;\n]{1,80};",
        _text(parse_stylesheet),
        pasted=True,
    ),
    Format(rb"", _text(parse_list)),
)


def format_of(data: bytes) -> Format:
    """The first that fits."""
    flags = re.IGNORECASE | re.MULTILINE
    return next(format for format in FORMATS if re.search(format.signature, data, flags))
