"""Matching selectors to elements, with a bound on the work."""

from collections.abc import Iterator
from typing import Any

import cssselect2

from huedot import limits
from huedot.errors import HuedotError
from huedot.svg.css.stylesheets import is_html
from huedot.svg.document import Document, Element, kind


def matches(document: Document, matcher: Any) -> Iterator[tuple[Element, tuple[int, ...]]]:
    """Each element that has any, and the payloads of its rules, weakest first."""
    steps_left = limits.SELECTOR_STEPS

    def walk(start: Any, way: str) -> Iterator[Any]:
        nonlocal steps_left
        while (start := getattr(start, way)) is not None:
            steps_left -= 1
            if steps_left < 0:
                raise HuedotError(
                    f"The stylesheet in {document.name} is too intricate to apply; "
                    "simplify its selectors."
                )
            yield start

    # A chain of combinators tries every way up the tree, and there may be astronomically many.
    class Wrapper(cssselect2.ElementWrapper):  # type: ignore[misc]
        ancestors = property(lambda self: walk(self, "parent"))
        previous_siblings = property(lambda self: walk(self, "previous"))

    for wrapper in Wrapper.from_xml_root(document.root).iter_subtree():
        steps_left += limits.SELECTOR_STEPS_AN_ELEMENT
        element = wrapper.etree_element
        if (kind(element) or is_html(element)) and (found := matcher.match(wrapper)):
            yield element, tuple(rule for _, _, pseudo, rule in found if not pseudo)
