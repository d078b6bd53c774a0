"""Colours as text."""

import re
from collections.abc import Iterable
from functools import lru_cache

from huedot.errors import HuedotError

Rgb = tuple[int, int, int]
Color = str | Iterable[int]
"""A colour as callers give it: any CSS spelling, bare hex, or three levels of 0..255."""

WHITE: Rgb = (255, 255, 255)
_HEX = re.compile(r"#([0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})", re.IGNORECASE)
LEVELS = re.compile(r"(\d{1,3})[\s,;]+(\d{1,3})[\s,;]+(\d{1,3})", re.ASCII)


@lru_cache(maxsize=4096)
def parse_css(text: str) -> tuple[Rgb, float] | None:
    """The sRGB colour and alpha that `text` spells, or None if it is no colour."""
    if _HEX.fullmatch(text):
        digits = text[1:] if len(text) > 5 else "".join(digit * 2 for digit in text[1:])
        red, green, blue, opacity = bytes.fromhex(digits.ljust(8, "f"))
        return (red, green, blue), opacity / 255

    try:
        levels, alpha = _named_or_functional(text)
    except ValueError, OverflowError, RecursionError:
        return None
    red, green, blue = (int(min(1, max(0, level)) * 255 + 0.5) for level in levels)
    return (red, green, blue), alpha


def _named_or_functional(text: str) -> tuple[Iterable[float], float]:
    from tinycss2.color4 import parse_color

    color = parse_color(text)
    if color and not isinstance(color, str) and color.space in ("srgb", "hsl", "hwb"):
        return color.to("srgb").coordinates, color.alpha
    if "(" not in text:
        raise ValueError(text)
    import coloraide  # slow to load, and needed for the newest spellings alone

    modern = coloraide.Color(text)
    return modern.convert("srgb").coords(nans=False), modern.alpha(nans=False)


def parse_typed(text: str) -> tuple[Rgb, float] | None:
    """As `parse_css`, but hex needs no #, and red, green and blue need no rgb()."""
    text = text.strip()
    if levels := LEVELS.fullmatch(text):
        red, green, blue = map(int, levels.groups())
        return ((red, green, blue), 1) if max(red, green, blue) <= 255 else None
    if text.isdecimal() and len(text) < 6 and len(set(text)) > 1:
        return None  # 128 is more likely a level or a count than #112288
    return parse_css(f"#{text}" if _HEX.fullmatch(f"#{text}") else text)


def is_transparent(text: str) -> bool:
    """Whether `text` spells a colour that is wholly transparent."""
    parsed = parse_typed(text)
    return parsed is not None and parsed[1] == 0


def as_rgb(color: Color) -> Rgb:
    if not isinstance(color, str):
        levels = list(color)
        if len(levels) != 3 or not all(
            0 <= level <= 255 and level == int(level) for level in levels
        ):
            raise HuedotError(f"{color} is not a colour; give three whole numbers from 0 to 255.")
        return int(levels[0]), int(levels[1]), int(levels[2])
    text = color.strip()
    parsed = parse_typed(text)
    if parsed is None:
        raise HuedotError(f"{text[:60]!r} is not a colour; write one like #fe4a49 or teal.")
    if parsed[1] == 0:
        raise HuedotError(
            f"{text[:60]!r} is transparent, and Huedot changes colours but never opacity; "
            "name a solid colour, such as white."
        )
    if parsed[1] < 1:
        raise HuedotError(
            f"{text[:60]!r} is partly transparent, and Huedot changes colours but never opacity; "
            f"write {to_hex(parsed[0])}."
        )
    return parsed[0]


def to_hex(rgb: Iterable[int]) -> str:
    return "#" + bytes(list(rgb)).hex()
