"""The parts of selectors that look at other elements, in time that goes with the document's size.

cssselect2 searches and counts afresh for every element. Here each answer is worked out once.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property
from typing import Any

import cssselect2
from cssselect2 import parser
from cssselect2.compiler import CompiledSelector
from tinycss2.nth import parse_nth

from huedot import limits
from huedot.errors import HuedotError
from huedot.svg.document import Document, Element

type Test = Callable[[Wrapper], bool]

_WAYS = {" ": "parent", ">": "parent", "~": "previous", "+": "previous"}
_ONE_STEP = (">", "+")
_NTH = ("nth-child", "nth-last-child", "nth-of-type", "nth-last-of-type")
_FIRST_BY = {
    "first-of-type": ("nth-of-type",),
    "last-of-type": ("nth-last-of-type",),
    "only-of-type": ("nth-of-type", "nth-last-of-type"),
}


class Wrapper(cssselect2.ElementWrapper):  # type: ignore[misc]
    """An element, which keeps its children's wrappers."""

    @cached_property
    def children(self) -> list[Wrapper]:
        return list(super().iter_children())

    def iter_children(self) -> Iterator[Wrapper]:
        return iter(self.children)


class Relations:
    """Makes tests from cssselect2's parsed selectors, for one document."""

    def __init__(self, document: Document) -> None:
        self._name = document.name
        self.root: Wrapper = Wrapper.from_xml_root(document.root)
        self._steps = 0

    @staticmethod
    def are_in(node: Any) -> bool:
        """Whether the selector may look at other elements."""
        return isinstance(node, parser.CombinedSelector) or any(
            hasattr(simple, "selector_list") or _counts_siblings(simple)
            for simple in node.simple_selectors
        )

    def test(self, node: Any) -> Test:
        if isinstance(node, parser.CombinedSelector):
            tests = [self.test(node.right), self._beyond(node.combinator, self.test(node.left))]
        else:
            tests = [self._simple(simple) for simple in node.simple_selectors]
        return _all_of(tests)

    def _simple(self, simple: Any) -> Test:
        if isinstance(simple, parser.RelationalSelector):
            return _any_of([self._has(relative) for relative in simple.selector_list])
        if hasattr(simple, "selector_list"):
            listed = self._listed(simple.selector_list)
            return (lambda e: not listed(e)) if type(simple) is parser.NegationSelector else listed
        if not _counts_siblings(simple):
            alone = CompiledSelector(parser.Selector(parser.CompoundSelector([simple])))
            return alone.test  # type: ignore[no-any-return]
        if simple.name in _FIRST_BY:
            return _all_of([self._nth(name, 0, 1, None) for name in _FIRST_BY[simple.name]])
        formula, among = simple.arguments, None
        for index, token in enumerate(formula):
            if token.type == "ident" and token.value == "of":
                formula, among = formula[:index], self._listed(parser.parse(formula[index + 1 :]))
                break
        step, start = parse_nth(formula)
        return self._nth(simple.name, step, start, among)

    def _listed(self, selectors: Iterable[Any]) -> Test:
        return _any_of([self.test(selector.parsed_tree) for selector in selectors])

    def _beyond(self, combinator: str, test: Test) -> Test:
        """Whether an element that the combinator leads back to passes the test."""
        way = _WAYS[combinator]
        if combinator in _ONE_STEP:
            return lambda element: (other := getattr(element, way)) is not None and test(other)
        known: dict[Element, bool] = {}

        def search(element: Wrapper) -> bool:
            passed, found = [], False
            while not found and (element := getattr(element, way)) is not None:
                if element.etree_element in known:
                    found = known[element.etree_element]
                    break
                passed.append(element.etree_element)
                found = test(element)
            self._spend(len(passed))
            known.update(dict.fromkeys(passed, found))
            return found

        return search

    def _has(self, relative: Any) -> Test:
        """Works back from every element that the selector could end on."""
        links, node = [], relative.selector.parsed_tree
        while isinstance(node, parser.CombinedSelector):
            links.append((self.test(node.right), node.combinator))
            node = node.left
        links.append((self.test(node), relative.combinator))

        @cache
        def holders() -> set[Wrapper]:
            found = self._elements
            for test, combinator in links:
                self._spend(len(found))
                found = _reached(filter(test, found), combinator)
            return found

        return lambda element: element in holders()

    def _nth(self, name: str, step: int, start: int, among: Test | None) -> Test:
        ranks: dict[Element, int] = {}  # from 1; 0 for those that are not counted

        def rank_siblings(element: Wrapper) -> None:
            siblings = list(element.iter_siblings())
            self._spend(len(siblings))
            ranks.update(dict.fromkeys(element.etree_siblings, 0))
            counts: dict[str, int] = defaultdict(int)
            for sibling in filter(among or bool, siblings[::-1] if "last" in name else siblings):
                family = sibling.etree_element.tag if "type" in name else ""
                counts[family] += 1
                ranks[sibling.etree_element] = counts[family]

        def test(element: Wrapper) -> bool:
            if element.etree_element not in ranks:
                rank_siblings(element)
            if not (rank := ranks[element.etree_element]):
                return False
            if step == 0:
                return rank == start
            return (rank - start) % step == 0 and (rank - start) // step >= 0

        return test

    @cached_property
    def _elements(self) -> set[Wrapper]:
        return set(self.root.iter_subtree())

    def _spend(self, steps: int) -> None:
        """Thousands of such selectors over thousands of elements would still take minutes."""
        self._steps += steps
        spare = self._steps - limits.SELECTOR_STEPS
        if spare > 0 and spare > limits.SELECTOR_STEPS_AN_ELEMENT * len(self._elements):
            raise HuedotError(
                f"The stylesheet in {self._name} is too intricate to apply; simplify its selectors."
            )


def _counts_siblings(simple: Any) -> bool:
    """Other than by the element's index alone, which cssselect2 has at hand."""
    if isinstance(simple, parser.PseudoClassSelector):
        return simple.name in _FIRST_BY
    if not isinstance(simple, parser.FunctionalPseudoClassSelector) or simple.name not in _NTH:
        return False
    return "type" in simple.name or parse_nth(simple.arguments) is None


def _reached(elements: Iterable[Wrapper], combinator: str) -> set[Wrapper]:
    """All that the combinator leads back to from any of them."""
    reached: set[Wrapper] = set()
    for start in elements:
        element = getattr(start, _WAYS[combinator])
        while element is not None and element not in reached:
            reached.add(element)
            element = None if combinator in _ONE_STEP else getattr(element, _WAYS[combinator])
    return reached


def _all_of(tests: list[Test]) -> Test:
    return tests[0] if len(tests) == 1 else lambda element: all(test(element) for test in tests)


def _any_of(tests: list[Test]) -> Test:
    return tests[0] if len(tests) == 1 else lambda element: any(test(element) for test in tests)
