"""What the images of a flattened copy hold.

A preview is rendered at many sizes, and may never draw some of its images. So each holds only a
ticket, good for as long as its document lives, which rendering exchanges for pixels.
"""

import os
import re
import weakref

from huedot.svg.document import HREFS, SODIPODI, Document, Element, href, kind, parse_markup
from huedot.svg.rendering.picture import Picture
from huedot.svg.rendering.purpose import Purpose

TICKET = "huedot-picture:"

_by_ticket: weakref.WeakValueDictionary[str, Picture] = weakref.WeakValueDictionary()
_by_document: weakref.WeakKeyDictionary[Document, dict[object, tuple[str, Picture]]]
_by_document = weakref.WeakKeyDictionary()
_depths: weakref.WeakKeyDictionary[Document, int] = weakref.WeakKeyDictionary()


def embed(
    document: Document, original: Element, image: Element, replacement: str, purpose: Purpose
) -> None:
    """Give `image`, the copy of an <image> or <feImage>, the link that suits the purpose."""
    link = href(original)
    for name in list(image.attrib):
        if name.endswith("href"):
            del image.attrib[name]
    if replacement or purpose is Purpose.EDITING:
        image.set(HREFS[1], replacement or link)
    elif purpose is Purpose.COVERAGE or not link:
        return
    elif kind(original) == "feImage" and link.startswith("#"):
        if re.fullmatch(r"#[\w.:-]+", link):  # resvg opens it as a path, if nothing has the id
            image.set(HREFS[1], link)
    else:
        image.set(HREFS[1], _ticket(document, original))


def picture_of(image: Element) -> Picture | None:
    """For an element of a flattened copy; None if it holds no ticket."""
    return _by_ticket[href(image)] if href(image).startswith(TICKET) else None


def placed_copy(document: Document, depth: int) -> Element:
    """The flattened copy of an SVG that is placed as an image, within `depth` others."""
    from huedot.svg.rendering.unchanged import unchanged_markup

    _depths[document] = depth
    return parse_markup(unchanged_markup(document))


def _ticket(document: Document, image: Element) -> str:
    """Images that are alike share one picture."""
    pictures = _by_document.setdefault(document, {})
    key = href(image), image.get(f"{{{SODIPODI}}}absref")
    if key not in pictures:
        ticket = TICKET + os.urandom(8).hex()
        picture = Picture(weakref.proxy(document), image, _depths.get(document, 0))
        pictures[key], _by_ticket[ticket] = (ticket, picture), picture
    return pictures[key][0]
