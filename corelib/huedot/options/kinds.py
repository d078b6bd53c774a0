"""The kinds of option: what each accepts from Python, and how it is typed."""

import math
import os
from collections.abc import Collection, Hashable, Iterable, Iterator
from numbers import Integral, Real
from typing import Any

from huedot.color.spelling import Rgb, as_rgb
from huedot.errors import HuedotError
from huedot.options.numbers import decimal, whole
from huedot.options.option import Option

LARGEST_SEED = 2**63


def is_number(value: Any) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool)


def is_positive(value: Any) -> bool:
    return is_number(value) and bool(0 < value < math.inf)


def is_path(value: Any) -> bool:
    return isinstance(value, str | os.PathLike)


def is_color(value: Any) -> bool:
    """By its type alone: `as_rgb` says what is wrong with a spelling."""
    return isinstance(value, str) or (isinstance(value, Collection) and all(map(is_number, value)))


def as_colors(values: Iterable[Any]) -> list[Rgb]:
    colors = []
    for value in values:
        if not is_color(value):
            raise HuedotError(f"{value!r:.60} is not a colour; write one like #fe4a49 or teal.")
        colors.append(as_rgb(value))
    return colors


def switch(help: str) -> Option:
    def accepts(value: Any) -> bool:
        return isinstance(value, Hashable) and value in (True, False)

    return Option(help, "", "True or False", accepts, lambda text: text == "true", bool)


def number(help: str, metavar: str, low: float, high: float, unit: str = "") -> Option:
    def accepts(value: Any) -> bool:
        return is_number(value) and bool(low <= value <= high)

    expected = f"a number between {low:,} and {high:,}"
    return Option(help, metavar, expected, accepts, decimal, bounds=(low, high), unit=unit)


def amount(help: str) -> Option:
    return number(help, "AMOUNT", 0, 1)


def count(help: str, most: int, metavar: str = "N", unit: str = "") -> Option:
    def accepts(value: Any) -> bool:
        return is_number(value) and bool(1 <= value <= most and value == int(value))

    expected = f"a whole number between 1 and {most:,}"
    return Option(help, metavar, expected, accepts, whole, int, bounds=(1, most), unit=unit)


def random_seed(help: str, or_none: bool = True) -> Option:
    """None, from Python, gives another result each time."""

    def accepts(value: Any) -> bool:
        if value is None:
            return or_none
        return isinstance(value, Integral) and is_number(value) and 0 <= int(value) <= LARGEST_SEED

    return Option(help, "N", f"a whole number between 0 and {LARGEST_SEED:,}", accepts, whole)


def choice(help: str, *choices: str) -> Option:
    def accepts(value: Any) -> bool:
        return isinstance(value, str) and value in choices

    return Option(help, "|".join(choices), " or ".join(choices), accepts, choices=choices)


def text(help: str, metavar: str) -> Option:
    return Option(help, metavar, "a string", lambda value: isinstance(value, str))


def texts(help: str, metavar: str) -> Option:
    def accepts(value: Any) -> bool:
        return isinstance(value, Collection) and all(isinstance(each, str) for each in value)

    def convert(value: Collection[str]) -> tuple[str, ...]:
        return (value,) if isinstance(value, str) else tuple(value)

    expected = "a string or a list of strings"
    return Option(help, metavar, expected, accepts, convert=convert, repeatable=True)


def file(help: str, metavar: str) -> Option:
    return Option(help, metavar, "a file's name", is_path)


def colors(help: str, metavar: str) -> Option:
    """A string or a path stays as it is, for the job to read."""

    def accepts(value: Any) -> bool:
        return is_path(value) or isinstance(value, Collection | Iterator)

    def convert(value: Any) -> Any:
        return value if is_path(value) else as_colors(value)

    return Option(help, metavar, "colours or a palette file", accepts, convert=convert)


def style_or_file(help: str, class_name: str) -> Option:
    """The class goes by its name, as importing it would slow every start."""

    def accepts(value: Any) -> bool:
        return is_path(value) or type(value).__name__ == class_name

    return Option(help, "STYLE", f"a style's name, its file or a {class_name}", accepts)
