"""Adding pages to a document, in the form that its Inkscape uses."""

import numpy as np
from lxml import etree

from huedot.svg.blank_page import named_view
from huedot.svg.document import INKSCAPE, LABEL, Document, Element, kind
from huedot.svg.geometry import (
    Box,
    has_percentages,
    page_box,
    page_units,
    pages_of,
    user_to_page,
    view_box,
)
from huedot.svg.references import referenced_ids
from huedot.svg.scene.scene import DRAWN

_SAME_SHAPE = 1e-4  # programs round the two sizes differently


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
    pages = pages_of(document.root)
    if not any(kind(page) == "view" for page in pages):
        _match_view_to_page(document)
    if not pages:
        document.name_anew(_page(document, page_box(document.root)), "page")


def _match_view_to_page(document: Document) -> None:
    """Inkscape 1.2 exports pages wrongly unless the viewBox starts at 0 0 and has the page's shape.

    The artwork is shifted to make up for the change, so nothing moves.
    """
    root, view = document.root, view_box(document.root)
    shown = page_box(root).transformed(np.linalg.inv(user_to_page(root)))
    if view is None:
        return
    reshaped = not np.allclose(shown[2:], view[2:], rtol=_SAME_SHAPE)
    if not reshaped and view[:2] == (0, 0):
        return
    shown = shown if reshaped else view
    pages = pages_of(root)
    root.set("viewBox", str(shown._replace(x=0, y=0)))
    for page, box in pages.items():
        page.attrib.update(box.transformed(np.linalg.inv(page_units(root))).attributes())
    shift, linked = f"translate({-shown.x:.9g} {-shown.y:.9g})", set(referenced_ids(root))
    for child in [child for child in root if kind(child) in DRAWN]:
        if reshaped and has_percentages(child):
            viewport = view._replace(x=0, y=0).attributes()
            child = _wrapped(child, document.make("svg", {**viewport, "overflow": "visible"}))
        # A clone of it would be shifted twice, and the others would ignore the attribute.
        styled = "transform" in child.get("style", "")
        if child.get("id") in linked or kind(child) == "svg" or styled:
            child = _wrapped(child, document.make("g"))
        child.set("transform", f"{shift} {child.get('transform', '')}".strip())


def _wrapped(element: Element, wrapper: Element) -> Element:
    element.addprevious(wrapper)
    wrapper.append(element)
    return wrapper


def _page(document: Document, box: Box) -> Element:
    place = box.transformed(np.linalg.inv(page_units(document.root))).attributes()
    return etree.SubElement(
        named_view(document), f"{{{INKSCAPE}}}page", place, nsmap={"inkscape": INKSCAPE}
    )
