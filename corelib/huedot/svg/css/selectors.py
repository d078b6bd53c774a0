"""Matching selectors to elements, with a bound on the work."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

import cssselect2

from huedot import limits
from huedot.errors import HuedotError
from huedot.svg.css.positions import Counting, compile_counting
from huedot.svg.css.stylesheets import is_html
from huedot.svg.document import Document, Element, kind

_COUNTS_SIBLINGS = re.compile(r"\bof\b", re.IGNORECASE)


class Selectors:
    """Numbered from 0, in the order that they are added."""

    def __init__(self) -> None:
        self._matcher = cssselect2.Matcher()
        self._count = 0
        self._wrapper: Any = cssselect2.ElementWrapper  # quicker, while nothing needs counting

    def add(self, texts: Sequence[str]) -> bool:
        """All of them, or none if one cannot be read."""
        compile_list = cssselect2.compile_selector_list
        if any(map(_COUNTS_SIBLINGS.search, texts)):
            compile_list, self._wrapper = compile_counting, Counting
        try:
            compiled = [compile_list(text) for text in texts]
        except cssselect2.SelectorError, RecursionError, SyntaxError:
            return False
        for (selector,) in compiled:
            self._matcher.add_selector(selector, self._count)
            self._count += 1
        return True

    def matches(self, document: Document) -> Iterator[tuple[Element, tuple[int, ...]]]:
        """Each element that has any, and the numbers of its selectors, weakest first."""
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
        class Wrapper(self._wrapper):  # type: ignore[misc, name-defined]
            ancestors = property(lambda self: walk(self, "parent"))
            previous_siblings = property(lambda self: walk(self, "previous"))

        for wrapper in Wrapper.from_xml_root(document.root).iter_subtree():
            steps_left += limits.SELECTOR_STEPS_AN_ELEMENT
            element = wrapper.etree_element
            if (kind(element) or is_html(element)) and (found := self._matcher.match(wrapper)):
                yield element, tuple(rule for _, _, pseudo, rule in found if not pseudo)
