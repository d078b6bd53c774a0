"""Where an <image> puts its pixels."""

from typing import NamedTuple

from huedot.svg.css.cascade import Declarations
from huedot.svg.document import Element
from huedot.svg.geometry import Box, fit, length, user_space


class Placement(NamedTuple):
    visible: Box
    """What the bitmap covers, in the image's user units."""
    crop: Box
    """The part of the bitmap that shows, in fractions of its size."""


def place_image(
    image: Element, declarations: Declarations, pixels: tuple[int, int]
) -> Placement | None:
    """None if the image has no area."""
    reference = user_space(image)[1]

    def side(name: str, whole: float) -> float | None:
        return length(declarations[name].value if name in declarations else image.get(name), whole)

    natural = Box(0, 0, *pixels)
    width, height = side("width", reference.width), side("height", reference.height)
    if width is None:
        width = natural.width if height is None else height * natural.width / natural.height
    if height is None:
        height = width * natural.height / natural.width
    if min(width, height) <= 0:
        return None
    viewport = Box(side("x", reference.width) or 0, side("y", reference.height) or 0, width, height)
    whole = natural.transformed(fit(natural, viewport, image))
    visible = whole.within(viewport)
    crop = Box(
        (visible.x - whole.x) / whole.width,
        (visible.y - whole.y) / whole.height,
        visible.width / whole.width,
        visible.height / whole.height,
    )
    return Placement(visible, crop)
