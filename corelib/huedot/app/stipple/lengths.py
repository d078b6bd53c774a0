"""Lengths, and ranges of them, as people type them: 0.8mm, 0,8 mm, 0.5..2mm."""

import re
from collections.abc import Collection
from typing import Any

from huedot.errors import HuedotError
from huedot.options import kinds
from huedot.options.option import Option

Length = str | float
CSS_DPI, MM_AN_INCH = 96, 25.4
RANGE = ".."
_TO = r"(?<!\.)\.\.(?!\.)"  # not three, as 1...2 could end in 2 or in .2
_UNIT = re.compile(r"[a-z]*$")


def length_option(help: str, metavar: str, or_range: bool = False) -> Option:
    """By its type alone: `pixels` says what is wrong with a spelling."""

    def is_length(value: Any) -> bool:
        return isinstance(value, str) or kinds.is_positive(value) or _is_zero(value)

    def is_pair(value: Any) -> bool:
        return isinstance(value, Collection) and not isinstance(value, str) and len(value) == 2

    def accepts(value: Any) -> bool:
        return is_length(value) or (or_range and is_pair(value) and all(map(is_length, value)))

    def convert(value: Any) -> Any:
        return f" {RANGE} ".join(map(str, value)) if is_pair(value) else value

    expected = "a length, or a least and a greatest" if or_range else "a length"
    unit = "any CSS unit, or else px"
    return Option(help, metavar, expected, accepts, convert=convert, unit=unit)


def ends(typed: object, separator: str = _TO, bare_unit: str = "") -> list[str]:
    """One for a single length. A unit that is written once holds for both."""
    parts = re.split(separator, str(typed).lower().replace('"', "in"))
    texts = [_tidied(part) for part in parts]
    unit = next(filter(None, map(unit_of, texts)), bare_unit)
    return [text if unit_of(text) else text + unit for text in texts]


def _tidied(text: str) -> str:
    text = re.sub(r"\s+(?=[a-z]*$)", "", text.strip()).replace(",", ".")
    return f"0{text}" if text.startswith(".") else text


def unit_of(text: str) -> str:
    found = _UNIT.search(text)
    return found[0] if found else ""


def pixels(text: str, dpi: float | None = None) -> float | None:
    """One of the `ends`, in CSS pixels or in a bitmap's at `dpi`. None if it is no length."""
    from huedot.svg import length

    size = length(text)
    if size is None or size < 0:
        return None
    return size if dpi is None or is_in_pixels(text) else size * dpi / CSS_DPI


def in_mm(size: float, dpi: float = CSS_DPI) -> float:
    """From pixels."""
    return size * MM_AN_INCH / dpi


def is_in_pixels(text: str) -> bool:
    return unit_of(text) in ("", "px")


def one_length(
    typed: Length, what: str, example: str, dpi: float | None = None, or_zero: bool = False
) -> float:
    first, *others = ends(typed)
    size = pixels(first, dpi)
    if others or size is None or not (size or or_zero):
        raise HuedotError(f"{typed!r:.60} is not {what}; write one like {example}.")
    return size


def _is_zero(value: Any) -> bool:
    return kinds.is_number(value) and bool(value == 0)
