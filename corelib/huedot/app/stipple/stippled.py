"""What the Stipple job gives."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Stippled:
    data: bytes
    """The SVG or PNG file."""
    dots: int
    images: int
