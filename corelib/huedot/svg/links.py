"""The pictures that <image> elements hold or name."""

import base64
import binascii
import os
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote_to_bytes

from huedot.bitmap import Bitmap
from huedot.errors import HuedotError
from huedot.files import read_file
from huedot.inputs import Unvisited
from huedot.svg.document import SODIPODI, Document, Element, href
from huedot.svg.link_paths import is_on_another_share, is_remote, paths_named


def image_name(image: Element) -> str:
    return f"The image {image.get('id')!r}" if image.get("id") else "An image"


def is_embedded(image: Element) -> bool:
    return _holds_data(href(image))


def _holds_data(link: str) -> bool:
    return link[:5].lower() == "data:"


def is_drawing(image: Element) -> bool:
    """Whether it is an SVG placed as an image."""
    link = href(image)
    if _holds_data(link):
        return link[:14].lower() == "data:image/svg"
    return link.lower().partition("#")[0].endswith((".svg", ".svgz"))


def embedded_drawing(holder: Document, image: Element) -> Document | None:
    """None if the image is a link."""
    name = f"an image in {holder.name}"
    return Document(_embedded_data(image), name) if is_embedded(image) else None


def embedded_bitmap(image: Element) -> Bitmap | None:
    """None if the image is a link."""
    return Bitmap(_embedded_data(image), image_name(image)) if is_embedded(image) else None


def read_bitmap(document: Document, image: Element) -> Bitmap:
    data, path = read_image(document, image)
    return Bitmap(data, str(path or image_name(image)))


def read_image(document: Document, image: Element) -> tuple[bytes, Path | None]:
    """The image's bytes, unchecked, and the file that they came from."""
    if is_embedded(image):
        return _embedded_data(image), None
    if path := linked_file(document, image):
        return read_file(path), path
    link = href(image)
    if is_remote(link):
        raise HuedotError(
            f"{image_name(image)} links to {link[:80]!r}, and Huedot never uses the network; "
            "embed it."
        )
    raise HuedotError(
        f"{image_name(image)} links to {link[:200]!r}, which is missing; relink or embed it."
    )


def linked_file(document: Document, image: Element) -> Path | None:
    """The file that the image names; None if it is embedded, remote or missing."""
    if is_embedded(image):
        return None
    for link in (href(image), image.get(f"{{{SODIPODI}}}absref", "")):
        for path in files_named(document, link):
            if not isinstance(path, Unvisited):
                return path
    return None


def files_named(document: Document, link: str) -> Iterator[Path]:
    """Those that exist, and those on a share other than the document's, which may."""
    for path in paths_named(link, document.folders, Path):
        # The real path of a mapped drive is its share's.
        homes = (home for folder in document.folders for home in (folder, folder.resolve()))
        if is_on_another_share(path, homes):
            yield Unvisited(os.path.normpath(path))
        elif path.is_file():
            yield path


def _embedded_data(image: Element) -> bytes:
    header, _, payload = href(image).partition(",")
    data = unquote_to_bytes(payload) if "%" in payload else payload.encode()
    try:
        return base64.b64decode(data + b"==") if "base64" in header.lower() else data
    except binascii.Error as error:
        raise HuedotError(
            f"{image_name(image)} is damaged or cut short; import it again."
        ) from error


def data_uri(data: bytes, subtype: str = "png") -> str:
    return f"data:image/{subtype};base64," + base64.b64encode(data).decode()
