"""Giving a preview's images their pixels, as many as each needs where it is drawn."""

import contextlib
import math
from collections import defaultdict

from huedot import limits
from huedot.errors import HuedotError
from huedot.svg.document import HREFS, Element, kind
from huedot.svg.geometry import Box, fit, length
from huedot.svg.rendering.embedding import picture_of
from huedot.svg.rendering.flat_copy import FlatCopy, Place
from huedot.svg.rendering.picture import Picture

# resvg samples pictures without averaging: much finer ones alias, and equal ones blur.
_OVERSAMPLING = 1.5


def fill_images(copy: FlatCopy) -> None:
    """Exchange tickets for pixels. `left_out` names the pictures that cannot be read."""
    # Copies of a picture at much the same size share their pixels.
    alike: dict[tuple[Picture, int], dict[Element, float]] = defaultdict(dict)
    for image in copy.top.iter("{*}image", "{*}feImage"):
        if picture := picture_of(image):
            del image.attrib[HREFS[1]]
            with contextlib.suppress(HuedotError):
                if copy.shows(image):
                    pixels = _place(image, picture, copy.drawn[image])
                    alike[picture, round(math.log2(pixels))][image] = pixels
    for (picture, _), needs in alike.items():
        with contextlib.suppress(HuedotError):
            uri = picture.uri(max(needs.values()))
            for image in needs:
                image.set(HREFS[1], uri)


def _place(image: Element, picture: Picture, place: Place) -> float:
    """Fix the image's box, so that a reduced picture fills it; and count the pixels it needs."""
    natural = Box(0, 0, *picture.size)
    if kind(image) == "feImage":
        shown = Box(0, 0, *FlatCopy.sides(image, place.viewport))
    else:
        box = _box(image, natural, place.viewport)
        shown = natural.transformed(fit(natural, box, image))
        if "slice" in image.get("preserveAspectRatio", ""):
            image.attrib.update(box.attributes())
        else:
            image.attrib.update({**shown.attributes(), "preserveAspectRatio": "none"})
    scale = max(shown.width / natural.width, shown.height / natural.height)
    scale *= place.scale * _OVERSAMPLING
    return min(max(natural.width * scale * natural.height * scale, 1), limits.PIXELS)


def _box(image: Element, natural: Box, viewport: Box) -> Box:
    x, width = (length(image.get(name), viewport.width) for name in ("x", "width"))
    y, height = (length(image.get(name), viewport.height) for name in ("y", "height"))
    if width is None:
        width = natural.width if height is None else height * natural.width / natural.height
    if height is None:
        height = width * natural.height / natural.width
    return Box(x or 0, y or 0, width, height)
