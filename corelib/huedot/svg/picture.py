"""What an <image> shows, read when it is first drawn and at the size that it is drawn."""

import math
from functools import cached_property

from lxml import etree

from huedot import limits
from huedot.bitmap import Bitmap, encode_png, fitted, resized
from huedot.errors import HuedotError
from huedot.svg.document import Document, Element
from huedot.svg.geometry import Box, page_box
from huedot.svg.links import data_uri, image_name, read_image
from huedot.svg.rendering import framed, render_png

MOST_NESTED = 3  # SVGs placed as images within each other, which also ends any loop
_KEPT_SIZES = 3  # a gallery asks for a thumbnail and a preview or two
_SVG_STARTS = (b"<", b"\x1f\x8b", b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff")  # gzip and BOMs too


class Picture:
    """A bitmap, or an SVG placed as an image. Either leaves here only as pixels."""

    def __init__(self, document: Document, image: Element, depth: int = 0) -> None:
        self._document, self._image, self._depth = document, image, depth
        self._uris: dict[tuple[int, int], str] = {}

    @cached_property
    def size(self) -> tuple[float, float]:
        """In CSS pixels. Raises HuedotError if the picture cannot be read."""
        source = self._source
        return source.size if isinstance(source, Bitmap) else page_box(source.root)[2:]

    def uri(self, enough: float | None) -> str:
        """A data URI of about `enough` pixels, which has the size and shape of the whole."""
        size = self._pixel_size(enough)
        if (uri := self._uris.get(size)) is None:
            uri = self._stretched(data_uri(self._png(size)), size)
            self._uris = dict([*self._uris.items(), (size, uri)][-_KEPT_SIZES:])
        return uri

    @cached_property
    def drawing(self) -> Element | None:
        """The flattened copy, if the picture is an SVG."""
        from huedot.svg.embedding import placed_copy  # which in turn makes Pictures

        source = self._source
        return None if isinstance(source, Bitmap) else placed_copy(source, self._depth + 1)

    @cached_property
    def _source(self) -> Bitmap | Document:
        data, path = read_image(self._document, self._image)
        name = str(path or image_name(self._image))
        if not data[:1000].lstrip().startswith(_SVG_STARTS):
            return Bitmap(data, name)
        if self._depth >= MOST_NESTED:
            raise HuedotError(
                f"{name} is an SVG placed within {MOST_NESTED} others, or within itself; "
                "import it as editable objects."
            )
        return Document(data, name, [path.parent] if path else self._document.folders)

    def _pixel_size(self, enough: float | None) -> tuple[int, int]:
        source = self._source
        if not isinstance(source, Bitmap):
            return fitted(*self.size, min(enough or math.prod(self.size), limits.PIXELS / 4))
        width, height = source.size
        if enough is None or enough >= width * height:
            return width, height
        # Exact proportions, where they are to be had, spare the renderer a frame.
        steps = math.gcd(width, height)
        wanted = steps * math.sqrt(enough / (width * height))
        if wanted >= 10:
            return width // steps * round(wanted), height // steps * round(wanted)
        return fitted(width, height, enough)

    def _png(self, size: tuple[int, int]) -> bytes:
        source = self._source
        if isinstance(source, Bitmap):
            return encode_png(resized(source.pixels(math.prod(size)), size))
        assert self.drawing is not None
        return render_png(framed(etree.tostring(self.drawing), page_box(source.root), size))

    def _stretched(self, uri: str, size: tuple[int, int]) -> str:
        """In a frame of the picture's own size, if the image's layout depends on that."""
        width, height = self.size
        sized = all(self._image.get(side, "auto") != "auto" for side in ("width", "height"))
        stretches = "none" in self._image.get("preserveAspectRatio", "")
        if size == self.size or (sized and (stretches or size[0] * height == size[1] * width)):
            return uri
        image = f'<image width="{size[0]}" height="{size[1]}" href="{uri}"/>'
        return data_uri(framed(image.encode(), Box(0, 0, *size), self.size), "svg+xml")
