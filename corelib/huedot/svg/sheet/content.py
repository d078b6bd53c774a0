"""What a card shows."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from huedot.color.spelling import Rgb
from huedot.svg.geometry import Box
from huedot.svg.repaint.swatch import Swatch


class Exhibit(NamedTuple):
    """One piece of artwork, in the colourway."""

    markup: bytes
    """From a flattened copy."""
    frame: Box
    paper: Rgb
    old_swatches: Mapping[str, Rgb]
    """The colour that each named swatch had, by its id."""
    label: str = ""
    ground: Rgb | None = None
    """Its main colour, if it hides all that is behind it."""


class CardContent(NamedTuple):
    title: str
    theme: str
    colors: Mapping[Rgb, str]
    """With their names, largest first."""
    exhibits: Sequence[Exhibit]


class Naming(NamedTuple):
    """What a recolouring calls its colours. It is empty if they were replaced one by one."""

    names: Mapping[Rgb, str] = MappingProxyType({})
    group_colors: Mapping[Swatch, Rgb] = MappingProxyType({})
    """The new colour of each swatch's group, largest first."""
    theme: str = ""
