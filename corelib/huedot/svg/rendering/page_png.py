"""Documents as PNG."""

import io
import math
import struct
import weakref
import zlib

import numpy as np
from PIL import Image

from huedot.bitmap import encode_png
from huedot.bitmap.png_size import png_size
from huedot.color.spelling import to_hex
from huedot.errors import notify
from huedot.svg.blank_page import exported_opacity, page_color
from huedot.svg.css.stylesheets import external_stylesheets
from huedot.svg.document import Document
from huedot.svg.dots.marks import PEN
from huedot.svg.geometry import PX_IN_UNIT, all_pages, length, page_box
from huedot.svg.rendering.renderer import framed, rasterize
from huedot.svg.rendering.unchanged import unchanged_markup
from huedot.svg.rendering.unrendered import losses_in, note_on

_PNG_HEADER_BYTES = 33  # the signature and the IHDR chunk
_MOST_OVERSAMPLED_SIDE = 8000
_OTHER_PAGES = "the pages after the first (save as SVG, and use File > Export)"
_noted: weakref.WeakSet[Document] = weakref.WeakSet()  # many colourings need only one note


def page_png(markup: bytes, document: Document, width: int | None) -> bytes:
    """The first page as Inkscape exports it, from the document's flattened markup."""
    page = page_box(document.root)
    size = png_size((page.width, page.height), width)
    finer = _oversampling(document, size[0] / page.width, size)
    svg = framed(_background(document) + markup, page, (size[0] * finer, size[1] * finer))
    png = rasterize(svg)
    if finer > 1:
        png = encode_png(np.asarray(Image.open(io.BytesIO(png)).reduce(finer)))
    if document not in _noted:
        _noted.add(document)
        _note_losses(svg, document)
    return _with_density(png, (size[0] / page.width if width else 1) * PX_IN_UNIT["mm"] * 1000)


def document_png(document: Document, width: int | None, paper: str | None = None) -> bytes:
    under = _filling(paper) if paper else b""
    return page_png(under + unchanged_markup(document), document, width)


def _oversampling(document: Document, scale: float, size: tuple[int, int]) -> int:
    """The renderer draws a pen's dots too dark if they are under a pixel wide."""
    pens = [length(layer.get(PEN)) or 0 for layer in document.root.xpath(f"*[@{PEN}]")]
    wanted = max((math.ceil(1 / (pen * scale)) for pen in pens if pen > 0), default=1)
    return max(min(wanted, _MOST_OVERSAMPLED_SIDE // max(size)), 1)


def _background(document: Document) -> bytes:
    """The page's colour, which is exported only if the document gives it an opacity."""
    opacity = exported_opacity(document)
    return _filling(to_hex(page_color(document)), opacity) if opacity else b""


def _filling(fill: str, opacity: float = 1) -> bytes:
    return f'<rect width="100%" height="100%" fill="{fill}" opacity="{opacity}"/>'.encode()


def _note_losses(svg: bytes, document: Document) -> None:
    losses = losses_in(svg)
    page, pages = page_box(document.root), all_pages(document.root)
    if max(pages.width - page.width, pages.height - page.height) > 1:
        losses.append(_OTHER_PAGES)
    if stylesheets := external_stylesheets(document):
        losses.append(f"the stylesheet {stylesheets[0][:80]!r} (paste its rules into the drawing)")
    if losses:
        notify(note_on(f"A PNG of {document.name}", losses))


def _with_density(png: bytes, pixels_a_metre: float) -> bytes:
    """So that it prints at the page's size. Adding the chunk spares encoding the pixels again."""
    density = max(round(min(pixels_a_metre, 2**31 - 1)), 1)
    fields = struct.pack(">IIB", density, density, 1)
    chunk = b"pHYs" + fields
    chunk = struct.pack(">I", len(fields)) + chunk + struct.pack(">I", zlib.crc32(chunk))
    return png[:_PNG_HEADER_BYTES] + chunk + png[_PNG_HEADER_BYTES:]
