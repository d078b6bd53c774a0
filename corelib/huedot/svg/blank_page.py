"""A new document, and its page's colour."""

from lxml import etree

from huedot.svg.document import INKSCAPE, SODIPODI, SVG, Document, Element
from huedot.svg.geometry import Box, length


def blank_page(size: tuple[float, float], dpi: float | None = None) -> Document:
    """`size` is in user units: CSS pixels, or so many to the inch."""
    width, height = (f"{side * 25.4 / dpi:.9g}mm" if dpi else f"{side:.9g}" for side in size)
    page = f'<svg xmlns="{SVG}" xmlns:inkscape="{INKSCAPE}" viewBox="{Box(0, 0, *size)}"'
    return Document(f'{page} width="{width}" height="{height}"/>'.encode(), "The picture")


def named_view(document: Document) -> Element:
    """Where Inkscape keeps the pages and their colour. It is added if it is missing."""
    tag = f"{{{SODIPODI}}}namedview"
    view = document.root.find(tag)
    if view is None:
        view = etree.SubElement(document.root, tag, nsmap={"sodipodi": SODIPODI})
    return view


def show_paper(document: Document, color: str) -> None:
    """As the page's colour in Inkscape, which no program draws. One that is exported stays."""
    view = named_view(document)
    if not length(view.get(f"{{{INKSCAPE}}}pageopacity")):
        view.set("pagecolor", color)
