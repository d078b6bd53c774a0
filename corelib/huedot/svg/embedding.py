"""What the images of a flattened copy hold."""

from huedot.svg.document import HREFS, Document, Element, href
from huedot.svg.purpose import Purpose

_BITMAP_DATA = tuple(f"data:image/{name}" for name in ("png", "jpeg", "jpg", "gif", "webp"))


def embed(
    document: Document, original: Element, image: Element, replacement: str, purpose: Purpose
) -> None:
    link = href(image)
    allowed = purpose is Purpose.EDITING or (
        purpose is Purpose.PREVIEW and link.startswith(_BITMAP_DATA)
    )
    for name in list(image.attrib):
        if name.endswith("href"):
            del image.attrib[name]
    if replacement or allowed:
        image.set(HREFS[1], replacement or link)
