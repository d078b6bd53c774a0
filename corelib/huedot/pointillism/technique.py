"""The choices that a painting is made with."""

from collections.abc import Iterable
from dataclasses import dataclass

from huedot import limits
from huedot.color.spelling import Color
from huedot.errors import HuedotError, check_range

DEFAULT_DOTS = 60_000


@dataclass(frozen=True)
class Technique:
    dot_size: float | None = None
    """A typical dot's diameter, in the picture's units. Overrides the number of dots."""
    aspect: float | None = None
    """A dot's length over its width. By default the painter's or, with inks, round."""
    fidelity: float = 1.0
    """From 0, the painter's own tones, to 1, the photo's."""
    division: float = 0.5
    """From 0, each dot the local colour, to 1, strongly divided colour."""
    halo: float = 0.2
    """Lighten the light side of contours and darken the dark side."""
    detail: float = 0.5
    """From 0, broad regions and even dots, to 1, fine regions and small dots on detail."""
    inks: int | Iterable[Color] | None = None
    """How many inks to choose, or the inks themselves."""
    paper: Color = "#ffffff"
    """What shows between dots of ink."""
    overlap: bool = True

    def __post_init__(self) -> None:
        for name in ("fidelity", "division", "halo", "detail"):
            check_range(name.capitalize(), getattr(self, name), 0, 1)
        if self.aspect is not None:
            check_range("A dot's length over its width", self.aspect, 1, 6)
        if self.dot_size is not None and not 0 < self.dot_size < float("inf"):
            raise HuedotError("The dot size must be more than zero.")
        if isinstance(self.inks, int):
            check_range("The number of inks", self.inks, 1, limits.INKS)
