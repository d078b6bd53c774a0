"""Finished dots, ready to be written."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from huedot.svg.geometry import Box


class Coat(NamedTuple):
    batches: Sequence[bytes]
    """Markup, in the dots' units."""
    ink: str = ""
    """An ink's number, or "paper". Either has a layer of its own."""
    label: str = ""


class DotPicture(NamedTuple):
    coats: Sequence[Coat]
    size: tuple[float, float]
    trim: Box | None
    opacity: float
    settings: Mapping[str, str]
