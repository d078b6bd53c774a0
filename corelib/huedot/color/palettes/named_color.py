"""One entry of a palette."""

from typing import NamedTuple

from huedot.color.spelling import Rgb


class NamedColor(NamedTuple):
    rgb: Rgb
    name: str = ""
    alpha: float = 1.0
