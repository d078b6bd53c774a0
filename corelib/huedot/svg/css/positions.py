"""Pseudo-classes that count siblings, such as :nth-of-type, in linear time.

cssselect2 counts afresh for every element. So each such pseudo-class is compiled as a class
whose name is a `_Position`, and `Counting` elements answer from one count for each parent.
"""

from collections import defaultdict
from functools import cached_property, lru_cache
from typing import Any

import cssselect2
import tinycss2
from cssselect2 import parser
from cssselect2.compiler import CompiledSelector, split_whitespace
from tinycss2.nth import parse_nth

type _Position = tuple[str, int, int, str]
"""The pseudo-class's name, and A, B and S in (An+B of S). Its repr must be a literal."""

_NTH = ("nth-child", "nth-last-child", "nth-of-type", "nth-last-of-type")
_ENDS = {
    "first-of-type": ("nth-of-type",),
    "last-of-type": ("nth-last-of-type",),
    "only-of-type": ("nth-of-type", "nth-last-of-type"),
}


def compile_counting(selectors: str) -> list[Any]:
    """As cssselect2.compile_selector_list, but for `Counting` elements alone."""
    parsed = list(parser.parse(selectors))
    for selector in parsed:  # each keeps the specificity that it was parsed with
        _replace_positions(selector.parsed_tree)
    return [CompiledSelector(selector) for selector in parsed]


_compile_filter = lru_cache(maxsize=1024)(compile_counting)


def _replace_positions(node: Any) -> None:
    if isinstance(node, parser.CombinedSelector):
        _replace_positions(node.left)
        _replace_positions(node.right)
        return
    for index, simple in enumerate(node.simple_selectors):
        if positions := _positions(simple):
            # Within :is(), as a matcher files each selector under its outermost class.
            classes = parser.CompoundSelector([parser.ClassSelector(p) for p in positions])
            node.simple_selectors[index] = parser.MatchesAnySelector([parser.Selector(classes)])
        for inner in getattr(simple, "selector_list", ()):
            _replace_positions(getattr(inner, "selector", inner).parsed_tree)


def _positions(simple: Any) -> list[_Position]:
    """Empty for what cssselect2 does quickly, or refuses."""
    if isinstance(simple, parser.PseudoClassSelector):
        return [(name, 0, 1, "") for name in _ENDS.get(simple.name, ())]
    if not isinstance(simple, parser.FunctionalPseudoClassSelector) or simple.name not in _NTH:
        return []
    formula, among = simple.arguments, ""
    for index, token in enumerate(simple.arguments):
        if token.type == "ident" and token.value == "of":
            formula, among = formula[:index], tinycss2.serialize(formula[index + 1 :])
            _compile_filter(among)  # raises if it cannot be read
            break
    step_and_start = parse_nth(formula)
    if step_and_start is None or (simple.name.endswith("child") and not among):
        return []
    step, start = step_and_start
    return [(simple.name, step, start, among)]


class Counting(cssselect2.ElementWrapper):  # type: ignore[misc]
    @cached_property
    def classes(self) -> set[str]:
        return _Classes(self)

    def stands_at(self, position: _Position) -> bool:
        name, step, start, among = position
        known, key = (self.parent or self).ranks, (self.parent is None, name, among)
        if key not in known:
            known[key] = self._rank_siblings(name, among)
        if (rank := known[key].get(self.index)) is None:
            return False
        if step == 0:
            return rank == start
        return (rank - start) % step == 0 and (rank - start) // step >= 0

    @cached_property
    def ranks(self) -> dict[object, dict[int, int]]:
        """Its children's, by their indices; and the root's own."""
        return {}

    def _rank_siblings(self, name: str, among: str) -> dict[int, int]:
        filters = _compile_filter(among) if among else ()
        kinds = defaultdict(list)
        for sibling in self.iter_siblings():
            if all(selector.test(sibling) for selector in filters):
                kinds[sibling.etree_element.tag if "type" in name else ""].append(sibling.index)
        return {
            index: rank
            for indices in kinds.values()
            for rank, index in enumerate(indices[::-1] if "last" in name else indices, 1)
        }


class _Classes(set[str]):
    def __init__(self, element: Counting) -> None:
        super().__init__(split_whitespace(element.etree_element.get("class", "")))
        self._element = element

    def __contains__(self, name: Any) -> bool:
        if isinstance(name, str):
            return super().__contains__(name)
        return self._element.stands_at(name)
