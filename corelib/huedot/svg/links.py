"""The bitmaps that <image> elements hold or name."""

import base64
import binascii
import os
import re
from urllib.parse import unquote, unquote_to_bytes

from huedot.bitmap import Bitmap
from huedot.errors import HuedotError
from huedot.files import read_file
from huedot.svg.document import SODIPODI, Document, Element, href


def image_name(image: Element) -> str:
    return f"The image {image.get('id')!r}" if image.get("id") else "An image"


def embedded_bitmap(image: Element) -> Bitmap | None:
    """None if the image is a link."""
    link = href(image)
    if link[:5].lower() != "data:":
        return None
    header, _, payload = link.partition(",")
    data = unquote_to_bytes(payload) if "%" in payload else payload.encode()
    try:
        return Bitmap(
            base64.b64decode(data + b"==") if "base64" in header.lower() else data,
            image_name(image),
        )
    except binascii.Error as error:
        raise HuedotError(
            f"{image_name(image)} is damaged or cut short; import it again."
        ) from error


def read_bitmap(document: Document, image: Element) -> Bitmap:
    if bitmap := embedded_bitmap(image):
        return bitmap
    link = href(image)
    local = re.sub(r"^file:(//(localhost)?(?=/))?(/(?=[a-z]:))?", "", link, flags=re.IGNORECASE)
    if re.match(r"[a-z][a-z\d+.-]+:|[/\\]{2}", unquote(local), re.IGNORECASE):
        raise HuedotError(
            f"{image_name(image)} links to {link[:80]!r}, and Huedot never uses the network; "
            "embed it."
        )
    names = [unquote(local), local, image.get(f"{{{SODIPODI}}}absref", "")]
    for name in (name for name in names if name and not name.startswith(("//", "\\\\"))):
        for path in (folder / name for folder in document.folders):
            if os.path.isfile(path):  # noqa: PTH113 (pathlib's raises on an overlong name)
                return Bitmap(read_file(path), str(path))
    raise HuedotError(
        f"{image_name(image)} links to {link[:200]!r}, which is missing; relink or embed it."
    )


def data_uri(png: bytes) -> str:
    return "data:image/png;base64," + base64.b64encode(png).decode()
