"""A new document, and its page's colour."""

from lxml import etree

from huedot.color.spelling import WHITE, Rgb
from huedot.svg.css.values import parse_paint
from huedot.svg.document import INKSCAPE, SODIPODI, SVG, Document, Element
from huedot.svg.geometry import Box, length

_NAMED_VIEW = f"{{{SODIPODI}}}namedview"


def blank_page(size: tuple[float, float], dpi: float | None = None) -> Document:
    """`size` is in user units: CSS pixels, or so many to the inch."""
    width, height = (f"{side * 25.4 / dpi:.9g}mm" if dpi else f"{side:.9g}" for side in size)
    page = f'<svg xmlns="{SVG}" xmlns:inkscape="{INKSCAPE}" viewBox="{Box(0, 0, *size)}"'
    return Document(f'{page} width="{width}" height="{height}"/>'.encode(), "The picture")


def named_view(document: Document) -> Element:
    """Where Inkscape keeps the pages and their colour. It is added if it is missing."""
    view = document.root.find(_NAMED_VIEW)
    if view is None:
        view = etree.SubElement(document.root, _NAMED_VIEW, nsmap={"sodipodi": SODIPODI})
    return view


def page_color(document: Document) -> Rgb:
    view = document.root.find(_NAMED_VIEW)
    paint = None if view is None else parse_paint(view.get("pagecolor", "").strip())
    return paint.rgb if paint and paint.rgb else WHITE


def exported_opacity(document: Document) -> float:
    """Of the page's colour, in what Inkscape exports."""
    view = document.root.find(_NAMED_VIEW)
    return 0 if view is None else length(view.get(f"{{{INKSCAPE}}}pageopacity")) or 0


def show_paper(document: Document, color: str) -> None:
    """As the page's colour in Inkscape, which no program draws. One that is exported stays."""
    if not exported_opacity(document):
        named_view(document).set("pagecolor", color)
