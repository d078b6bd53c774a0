"""Shades of one colour."""

from typing import NamedTuple

from huedot.color.spelling import Rgb
from huedot.svg import Swatch


class Family(NamedTuple):
    color: Rgb
    swatches: tuple[Swatch, ...]
    stops: frozenset[Swatch] = frozenset()
    """Those that meet another of them in a gradient."""
