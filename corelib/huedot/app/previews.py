"""Documents as PNG."""

from huedot.app.sources import png_size
from huedot.svg.document import Document
from huedot.svg.expansion import check_clones
from huedot.svg.geometry import page_box
from huedot.svg.paints import copy_repainter
from huedot.svg.purpose import Purpose
from huedot.svg.rendering import framed, render_png
from huedot.svg.scene import KEPT, Scene


def page_png(markup: bytes, document: Document, width: int | None) -> bytes:
    """From the document's flattened markup."""
    page = page_box(document.root)
    return render_png(framed(markup, page, png_size((page.width, page.height), width)))


def document_png(document: Document, width: int | None) -> bytes:
    check_clones(document)
    repainter = copy_repainter(Scene(document, {document.root: KEPT}), (), Purpose.PREVIEW)
    return page_png(repainter.paint(lambda swatch: swatch.rgb, str), document, width)
