"""What must stay readable in any colouring: text, and translucent highlights and shadows."""

from collections.abc import Iterable
from typing import NamedTuple

from huedot.arrays import Bytes
from huedot.color.contrast import contrast_ratio


class Contrast(NamedTuple):
    """Text of one group that lies on another."""

    text: int
    ground: int
    ratio: float
    """The least contrast ratio between the two groups' colours, as WCAG defines it."""


class Overlay(NamedTuple):
    """A translucent group that lightens or darkens the one under it."""

    top: int
    under: int
    lightens: bool


def holds(contrasts: Iterable[Contrast], colors: Bytes) -> bool:
    return all(contrast_ratio(colors[c.text], colors[c.ground]) >= c.ratio for c in contrasts)
