"""Finished dots, ready to be written."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from huedot.svg.geometry import Box

if TYPE_CHECKING:
    from huedot.svg.dots.pen import Pen


class Coat(NamedTuple):
    batches: Sequence[bytes]
    """Markup, in the dots' units."""
    ink: str = ""
    """An ink's number, or "paper". Either has a layer of its own."""
    label: str = ""
    pen: Pen | None = None
    """In the dots' units. If one coat has a pen, all have."""
    overprint: bool = False


class DotPicture(NamedTuple):
    coats: Sequence[Coat]
    size: tuple[float, float]
    trim: Box | None
    opacity: float
    settings: Mapping[str, str]

    @property
    def is_plot(self) -> bool:
        return any(coat.pen for coat in self.coats)
