"""Copies of elements that look the same wherever they are put."""

import copy
from collections.abc import Callable

from lxml import etree

from huedot.svg.css.cascade import Cascade, set_inline
from huedot.svg.css.values import URL
from huedot.svg.document import HREFS, SODIPODI, Document, Element


def rename_ids(top: Element, rename: Callable[[Element, str], str], relink: bool) -> None:
    """Give new ids throughout and, with `relink`, make references within `top` follow them."""
    names = {
        f"#{old}": f"#{rename(e, old)}"
        for e in list(top.iter(etree.Element))
        if (old := e.get("id"))
    }
    for element in top.iter(etree.Element) if relink else ():
        for name, text in element.items():
            if name in HREFS:
                element.set(name, names.get(text.strip(), text))
            elif "url(" in text:
                element.set(
                    name, URL.sub(lambda m: m[0].replace(m[1], names.get(m[1], m[1]), 1), text)
                )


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
    rename_ids(twin, lambda element, _: document.name_anew(element, "huedot"), relink=False)
    return twin
