"""Copies of elements that look the same wherever they are put."""

import copy

from lxml import etree

from huedot.svg.css.cascade import Cascade, set_inline
from huedot.svg.document import SODIPODI, Document, Element


def private_copy(document: Document, cascade: Cascade, original: Element) -> Element:
    """A copy with fresh ids, not yet in the tree, that no longer depends on selectors."""
    twin = copy.deepcopy(original)
    twin.tail = None
    for old, new in zip(original.iter(etree.Element), twin.iter(etree.Element), strict=True):
        new.attrib.pop(f"{{{SODIPODI}}}insensitive", None)
        for name, declaration in cascade.of(old).items():
            if declaration.stylesheet is not None:
                set_inline(new, name, declaration.value, declaration.important)
    for stylesheet in list(twin.iter("{*}style")):
        stylesheet.clear()
    twin.set("id", original.get("id", "unnamed"))
    for element in twin.iter(etree.Element):
        if element.get("id"):
            document.name_anew(element, "huedot")
    return twin
