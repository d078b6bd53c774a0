"""What an <image> shows, read when it is first drawn and at the size that it is drawn."""

import math
from functools import cached_property

from lxml import etree

from huedot import limits
from huedot.bitmap import Bitmap, encode_png, fitted, resized
from huedot.errors import HuedotError
from huedot.svg.document import Document, Element
from huedot.svg.geometry import page_box
from huedot.svg.links import data_uri, image_name, read_bitmap, read_image

MOST_NESTED = 3  # SVGs placed as images within each other, which also ends any loop
_KEPT_SIZES = 3  # a gallery asks for a thumbnail and a preview or two
_SVG_STARTS = (b"<", b"\x1f\x8b", b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff")  # gzip and BOMs too


class Picture:
    """A bitmap, or an SVG placed as an image. Either leaves here only as pixels."""

    def __init__(self, document: Document, image: Element, depth: int = 0) -> None:
        self._document, self._image, self._depth = document, image, depth
        self._uris: dict[tuple[int, int], str] = {}

    @property
    def size(self) -> tuple[float, float]:
        """In CSS pixels. Raises HuedotError if the picture cannot be read."""
        content = self._content
        return page_box(content.root)[2:] if isinstance(content, Document) else content

    def uri(self, enough: float | None) -> str:
        """A PNG of about `enough` pixels, as a data URI. A bitmap is never enlarged."""
        size = self._pixel_size(enough)
        if (uri := self._uris.get(size)) is None:
            uri = data_uri(self._png(size))
            self._uris = dict([*self._uris.items(), (size, uri)][-_KEPT_SIZES:])
        return uri

    def check(self) -> None:
        """Raise HuedotError if the picture cannot be drawn."""
        if not self._uris:
            self.uri(1)

    @cached_property
    def drawing(self) -> Element | None:
        """The flattened copy, if the picture is an SVG."""
        from huedot.svg.rendering.embedding import placed_copy

        content = self._content
        return placed_copy(content, self._depth + 1) if isinstance(content, Document) else None

    @cached_property
    def _content(self) -> Document | tuple[int, int]:
        """Of a bitmap only the size is kept, as a drawing may link to gigabytes of them."""
        data, path = read_image(self._document, self._image)
        name = str(path or image_name(self._image))
        if not data[:1000].lstrip().startswith(_SVG_STARTS):
            return Bitmap(data, name).size
        if self._depth >= MOST_NESTED:
            raise HuedotError(
                f"{name} is an SVG placed within {MOST_NESTED} others, or within itself; "
                "import it as editable objects."
            )
        return Document(data, name, [path.parent] if path else self._document.folders)

    def _pixel_size(self, enough: float | None) -> tuple[int, int]:
        content = self._content
        if isinstance(content, Document):
            return fitted(*self.size, min(enough or math.prod(self.size), limits.PIXELS / 4))
        width, height = content
        if enough is None or enough >= width * height:
            return width, height
        return fitted(width, height, enough)

    def _png(self, size: tuple[int, int]) -> bytes:
        from huedot.svg.rendering.renderer import framed, rasterize

        content = self._content
        if not isinstance(content, Document):
            pixels = read_bitmap(self._document, self._image).pixels(math.prod(size))
            return encode_png(resized(pixels, size))
        assert self.drawing is not None
        return rasterize(framed(etree.tostring(self.drawing), page_box(content.root), size))
