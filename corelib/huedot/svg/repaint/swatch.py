"""What a recolouring maps to a new colour."""

from typing import NamedTuple

from huedot.color.spelling import Rgb
from huedot.svg.scene.node import Use


class Swatch(NamedTuple):
    """A colour as one part of the drawing uses it."""

    part: int
    rgb: Rgb
    label: int | None = None
    """The number of a piece of text, which may need another colour than the swatch's other uses."""


def swatch_of(use: Use) -> Swatch:
    assert use.paint.rgb
    return Swatch(use.part, use.paint.rgb)
