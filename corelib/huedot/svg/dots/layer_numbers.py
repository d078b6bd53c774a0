"""The numbers under which plotter programs file what a document draws."""

import re
from collections.abc import Collection

from huedot.svg.css.cascade import Cascade
from huedot.svg.document import LABEL, Document, Element, href, kind
from huedot.svg.scene.scene import CONTAINERS, SHAPES

_DIGITS = re.compile(r"\d{1,9}")


def number_of(layer: Element) -> int | None:
    """As vpype reads it: the first digits in its label, or else in its id."""
    digits = _DIGITS.search(layer.get(LABEL, "")) or _DIGITS.search(layer.get("id", ""))
    return max(int(digits[0]), 1) if digits else None


def numbers_in_use(document: Document, but: Collection[Element]) -> set[int]:
    """Of top-level things that a plotter would draw. Images, text and hidden things take none."""
    cascade = Cascade(document)

    def is_shown(element: Element) -> bool:
        display = cascade.of(element).get("display")
        return not display or display.value != "none"

    def draws(top: Element) -> bool:
        pending, seen = [top], set()
        while pending:
            element = pending.pop()
            if element in seen or not kind(element) or not is_shown(element):
                continue
            seen.add(element)
            if kind(element) in SHAPES:
                return True
            if kind(element) in (*CONTAINERS, "a", "symbol"):
                pending += element
            elif kind(element) == "use" and (cloned := document.linked(href(element))) is not None:
                pending.append(cloned)
        return False

    groups = [child for child in document.root if kind(child) == "g" and is_shown(child)]
    numbers = {
        number_of(group) or place
        for place, group in enumerate(groups, 1)
        if group not in but and draws(group)
    }
    if any(draws(child) for child in document.root if kind(child) not in ("g", "symbol")):
        numbers.add(1)
    return numbers
