"""Adding pages to a document, in the form that its Inkscape uses."""

import numpy as np
from lxml import etree

from huedot.svg.blank_page import named_view
from huedot.svg.document import INKSCAPE, LABEL, Document, Element, kind
from huedot.svg.geometry import Box, page_box, page_units, pages_of, user_to_page


def add_page(document: Document, box: Box, label: str) -> str:
    """`box` is in CSS pixels. Gives the page's id."""
    root = document.root
    pages = list(pages_of(root))
    if pages and kind(pages[-1]) == "view":
        shown = box.transformed(np.linalg.inv(user_to_page(root)))
        page = document.make("view", {"viewBox": str(shown), LABEL: label})
        pages[-1].addnext(page)
    else:
        page = _page(document, box)
        page.set(LABEL, label)
    return document.name_anew(page, "huedot-page")


def list_first_page(document: Document) -> None:
    """A document of one page need not list it, but Inkscape shows only those that are listed."""
    if not pages_of(document.root):
        document.name_anew(_page(document, page_box(document.root)), "page")


def _page(document: Document, box: Box) -> Element:
    place = box.transformed(np.linalg.inv(page_units(document.root))).attributes()
    return etree.SubElement(
        named_view(document), f"{{{INKSCAPE}}}page", place, nsmap={"inkscape": INKSCAPE}
    )
