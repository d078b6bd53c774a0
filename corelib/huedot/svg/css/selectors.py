"""Matching selectors to elements, with a bound on the work."""

from collections.abc import Iterator, Sequence

import cssselect2
from cssselect2 import parser
from cssselect2.compiler import CompiledSelector

from huedot.svg.css.relations import Relations
from huedot.svg.css.stylesheets import is_html
from huedot.svg.document import Document, Element, kind


class Selectors:
    """Numbered from 0, in the order that they are added."""

    def __init__(self, document: Document) -> None:
        self._relations = Relations(document)
        self._matcher = cssselect2.Matcher()
        self._count = 0

    def add(self, texts: Sequence[str]) -> bool:
        """All of them, or none if one cannot be read."""
        try:
            compiled = [self._compile(text) for text in texts]
        # The last three are how cssselect2 fails on [*|href], and on very long selectors.
        except cssselect2.SelectorError, NotImplementedError, RecursionError, SyntaxError:
            return False
        for selector in compiled:
            self._matcher.add_selector(selector, self._count)
            self._count += 1
        return True

    def matches(self) -> Iterator[tuple[Element, tuple[int, ...]]]:
        """Each element that has any, and the numbers of its selectors, weakest first."""
        for wrapper in self._relations.root.iter_subtree():
            element = wrapper.etree_element
            if (kind(element) or is_html(element)) and (found := self._matcher.match(wrapper)):
                yield element, tuple(rule for _, _, pseudo, rule in found if not pseudo)

    def _compile(self, text: str) -> CompiledSelector:
        (parsed,) = parser.parse(text)
        selector = CompiledSelector(parsed)
        if self._relations.are_in(parsed.parsed_tree):
            selector.test = self._relations.test(parsed.parsed_tree)
        return selector
