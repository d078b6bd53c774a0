"""Copies of elements that look the same wherever they are put."""

import copy
from collections.abc import Callable

from lxml import etree

from huedot.svg.css.cascade import Cascade, set_inline
from huedot.svg.document import SODIPODI, Document, Element
from huedot.svg.references import relink


def rename_ids(top: Element, rename: Callable[[Element, str], str], follow: bool) -> None:
    """Give new ids throughout and, with `follow`, make references within `top` follow them."""
    names = {old: rename(e, old) for e in list(top.iter(etree.Element)) if (old := e.get("id"))}
    if follow:
        relink(top, names)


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
    rename_ids(twin, lambda element, _: document.name_anew(element, "huedot"), follow=False)
    return twin
