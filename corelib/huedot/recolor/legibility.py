"""What must stay readable in any colouring: text, and translucent highlights and shadows."""

from typing import NamedTuple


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
