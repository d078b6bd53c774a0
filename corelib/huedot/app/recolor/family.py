"""Shades of one colour."""

from typing import NamedTuple

from huedot.color.spelling import Rgb
from huedot.svg import Swatch


class Family(NamedTuple):
    color: Rgb
    swatches: tuple[Swatch, ...]
