"""The last pass before resvg, which makes it draw what Inkscape draws."""

import contextlib
import math

from lxml import etree

from huedot.errors import HuedotError
from huedot.svg.document import HREFS, Element, parse_markup
from huedot.svg.embedding import TICKET, picture_of
from huedot.svg.flat_copy import FlatCopy, inherited
from huedot.svg.geometry import length
from huedot.svg.picture import Picture

# resvg samples pictures without averaging: much finer ones alias, and equal ones blur.
_OVERSAMPLING = 1.5


def as_inkscape_draws(svg: bytes) -> bytes:
    if TICKET.encode() not in svg:
        return svg
    top = parse_markup(svg)
    _fill_images(FlatCopy(top))
    return etree.tostring(top, encoding="UTF-8")


def _fill_images(copy: FlatCopy) -> None:
    """Exchange tickets for pixels. `left_out` names the pictures that cannot be read."""
    for image in copy.top.iter("{*}image", "{*}feImage"):
        if not image.get(HREFS[1], "").startswith(TICKET):
            continue
        picture = picture_of(image)
        del image.attrib[HREFS[1]]
        if picture and image in copy.drawn and inherited(image, "visibility") != "hidden":
            with contextlib.suppress(HuedotError):
                image.set(HREFS[1], picture.uri(_pixels_needed(copy, image, picture)))


def _pixels_needed(copy: FlatCopy, image: Element, picture: Picture) -> float:
    width, height = picture.size
    across = length(image.get("width"), copy.viewport.width) or 0
    down = length(image.get("height"), copy.viewport.height) or 0
    scale = copy.drawn[image] * (max(across / width, down / height) or 1) * _OVERSAMPLING
    return max(math.prod((width, height, scale, scale)), 1)
