"""What the Stipple job gives."""

from dataclasses import dataclass

from huedot.app.stipple.pen_report import PenReport


@dataclass(frozen=True)
class Stippled:
    data: bytes
    """The SVG or PNG file."""
    dots: int
    images: int
    pens: tuple[PenReport, ...] = ()
    """With a pen, what the plot asks of each."""
