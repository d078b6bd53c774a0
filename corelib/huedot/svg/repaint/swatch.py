"""What a recolouring maps to a new colour."""

from typing import NamedTuple

from huedot.color.spelling import Rgb
from huedot.svg.scene.node import Use
from huedot.svg.scene.scene import GLAZE, KEPT


class Swatch(NamedTuple):
    """A colour as one part of the drawing uses it."""

    part: int
    rgb: Rgb
    glaze: bool = False
    """A neutral highlight or shadow. It counts as kept, yet a recolouring can replace it."""
    label: int | None = None
    """The number of a piece of text, which may need another colour than the swatch's other uses."""


def swatch_of(use: Use) -> Swatch:
    assert use.paint.rgb
    if use.part == GLAZE:
        return Swatch(KEPT, use.paint.rgb, glaze=True)
    return Swatch(use.part, use.paint.rgb)
