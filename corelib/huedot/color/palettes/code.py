"""Palettes in CSS and JSON, as palette sites and design systems export them."""

import json
import re
from collections.abc import Iterator
from typing import Any

from huedot.color.palettes.named_color import NamedColor
from huedot.color.palettes.typed import WORD
from huedot.color.spelling import parse_css, parse_typed
from huedot.errors import HuedotError

_COMMENT = re.compile(r"/\*.*?(\*/|\Z)|(?<!:)//[^\n]*|url\([^()]*\)", re.DOTALL)
_COLOR_KEYS = ("hex", "rgb", "color", "colour", "value", "$value")
_REMARK_KEYS = ("name", "title", "author", "description", "id", "tags")


def parse_stylesheet(text: str, name: str) -> Iterator[NamedColor]:
    """The colours among the values of CSS, Sass or Less."""
    # What comes before a { is a selector, in which #add is no colour.
    for statement in re.findall(r"[^;{}]+\{?", _COMMENT.sub(" ", text)):
        if statement.endswith("{"):
            continue
        for label, value in _declarations(statement):
            for word in _value_words(value):
                if parsed := parse_css(word):
                    yield NamedColor(parsed[0], label, parsed[1])
                elif word.startswith(("#", "rgb(", "rgba(", "hsl(", "hsla(")):
                    raise _mistyped(word, name)


def _declarations(statement: str) -> Iterator[tuple[str, str]]:
    for line in statement.splitlines():
        label, colon, value = line.partition(":")
        yield (label.strip(" \t$@-'\""), value) if colon else ("", line)


def _value_words(value: str) -> Iterator[str]:
    for word in WORD.findall(value):
        function, _, arguments = word.partition("(")
        yield from WORD.findall(arguments) if function.endswith("gradient") else [word]


def parse_json(text: str, name: str) -> Iterator[NamedColor]:
    try:
        yield from _colors_in(json.loads(text, parse_int=float), "", name)
    except (json.JSONDecodeError, RecursionError) as error:
        raise HuedotError(f"{name} is not valid JSON; export the palette again.") from error


def _colors_in(value: Any, label: str, name: str) -> Iterator[NamedColor]:
    """`value` is meant as a colour, or holds colours."""
    if isinstance(value, dict):
        yield from _colors_in_object(value, label, name)
    elif isinstance(value, list) and not any(isinstance(item, float) for item in value):
        for item in value:
            yield from _colors_in(item, "", name)
    else:
        spelling = ",".join(map(_plain, value)) if isinstance(value, list) else _plain(value)
        if not (parsed := parse_typed(spelling)):
            raise _mistyped(spelling, name)
        yield NamedColor(parsed[0], label, parsed[1])


def _colors_in_object(members: dict[str, Any], label: str, name: str) -> Iterator[NamedColor]:
    lower = {key.lower(): value for key, value in members.items()}
    if {"r", "g", "b"} <= lower.keys() and "hex" not in lower:
        lower["rgb"] = [lower["r"], lower["g"], lower["b"]]
    # One colour may be given in several spaces.
    if key := next((key for key in _COLOR_KEYS if key in lower), None):
        yield from _colors_in(lower[key], str(lower.get("name", label)), name)
        return
    for key, value in members.items():
        spelled = isinstance(value, str) and (value.startswith("#") or parse_typed(value))
        if key.lower() not in _REMARK_KEYS and (spelled or isinstance(value, dict | list)):
            yield from _colors_in(value, key, name)


def _plain(value: Any) -> str:
    return f"{value:g}" if isinstance(value, float) else str(value)


def _mistyped(word: str, name: str) -> HuedotError:
    return HuedotError(f"{word[:60]!r} in {name} is not a colour; write one like #fe4a49 or teal.")
