"""Which declaration of each property wins on an element, and where in the file it stands."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from huedot.svg.css.spans import Span, read_slot, replace_spans, text_slots
from huedot.svg.css.stylesheets import (
    STRING,
    Block,
    Keyframes,
    read_rules,
    style_elements,
    without_comments,
)
from huedot.svg.css.values import parse_paint
from huedot.svg.document import Document, Element

PAINTS = ("fill", "stroke", "color", "stop-color", "solid-color")
MARKERS = ("marker-start", "marker-mid", "marker-end")
FILTER_COLORS = ("flood-color", "lighting-color")
_OTHERS = ("display", "visibility", "mask", "clip-path", "filter", "opacity", "style")
ATTRIBUTES = frozenset((*PAINTS, *MARKERS, *FILTER_COLORS, *_OTHERS))
OWN_RULES = "data-huedot-rules"
"""On an element: the ids of the stylesheets that hold its private copies of conditional rules."""

_DECLARATION = re.compile(
    rf"""\s*+(?:([\w-]++)\s*+:\s*+)?((?:[^;{{}}"'(]++|{STRING}|\([^()]*+\)|\{{[^{{}}]*+\}}|[^;}}])*+);?"""
)
_IMPORTANT = re.compile(r"!\s*important\Z", re.IGNORECASE)
_INTERACTION = re.compile(r":(hover|focus(-within|-visible)?|active|target|visited|checked)\b")
_ANY_ELEMENT = ":not([huedot-never])"  # as specific as the pseudo-class that it stands for
_OWN_RULES = re.compile(rf"\[{OWN_RULES}~=[^]]*\]")
# What browsers read and Inkscape skips.
_MODERN_VALUE = re.compile(r"var\(|light-dark\(")
_MODERN_SELECTOR = re.compile(r":(not|is|where|has)\(")


class Declaration(NamedTuple):
    value: str
    slot: str
    """The attribute that holds it, or TEXT or TAIL in a stylesheet."""
    start: int
    important: bool = False
    stylesheet: Element | None = None
    """The node that holds the stylesheet; None when it stands on the element itself."""
    fallback: str = ""
    """For a wide-gamut colour: the one that it overrides, which is what Inkscape shows."""
    modern: bool = False
    """Inkscape cannot read its value or its rule."""
    beneath: Declaration | None = None
    """For a modern paint: the one that Inkscape shows instead."""


class Rule(NamedTuple):
    selector: str
    conditions: tuple[str, ...]
    declarations: list[tuple[str, Declaration]]
    conditional: bool
    """It holds only at times: under the pointer, in print, in dark mode or in some viewers."""


class State(NamedTuple):
    """A declaration of a conditional rule."""

    name: str
    declaration: Declaration
    rule: Rule
    wins: bool
    """While its condition holds."""


Declarations = Mapping[str, Declaration]


def _scan(
    text: str, position: int, slot: str, stylesheet: Element | None
) -> Iterator[tuple[str, Declaration]]:
    """Declarations up to the end of the block. tinycss2 gives no offsets, and is slow for this."""
    while (match := _DECLARATION.match(text, position)) and match.end() > position:
        position = match.end()
        if match[1] and (value := match[2].rstrip()):
            important = _IMPORTANT.search(value) if "!" in value else None
            value = value[: important.start()].rstrip() if important else value
            name = match[1] if match[1].startswith("--") else match[1].lower()
            declaration = Declaration(value, slot, match.start(2), bool(important), stylesheet)
            for longhand in MARKERS if name == "marker" else (name,):
                yield longhand, declaration


@lru_cache(maxsize=4096)
def inline_declarations(style: str) -> tuple[tuple[str, Declaration], ...]:
    return tuple(_scan(without_comments(style), 0, "style", None))


def set_inline(element: Element, name: str, value: str, important: bool = False) -> None:
    style = element.get("style", "")
    present = dict(inline_declarations(style)).get(name)
    if present and name not in MARKERS and present.important >= important:
        replace_spans(
            {Span(element, "style", present.start, present.start + len(present.value)): value}
        )
    else:
        separator = ";" if style.strip() and not style.rstrip().endswith(";") else ""
        priority = " !important" if important else ""
        element.set("style", f"{style}{separator}{name}:{value}{priority}")


def is_valid(name: str, value: str) -> bool:
    return name not in PAINTS or "var(" in value or parse_paint(value) is not None


class Cascade:
    """A snapshot: make a new one after editing the document."""

    def __init__(self, document: Document) -> None:
        self.keyframes: dict[str, list[tuple[Keyframes, list[tuple[str, Declaration]]]]] = {}
        self.stateful: dict[Element, tuple[int, ...]] = {}
        """The elements that conditional rules match."""
        self.has_modern_paints = False
        """Among the elements asked about so far."""
        self._rules: list[Rule] = []
        self._matches: dict[Element, tuple[int, ...]] = {}
        self._resolved: dict[object, Declarations] = {}
        self._states: dict[object, list[State]] = {}
        if stylesheets := style_elements(document):
            self._match(document, stylesheets)

    def of(self, element: Element) -> Declarations:
        key = _attributes(element), self._matches.get(element, ())
        if (found := self._resolved.get(key)) is None:
            found = self._resolved[key] = self._resolve(dict(key[0]), key[1])
        return found

    def states(self, element: Element) -> list[State]:
        key = _attributes(element), self.stateful.get(element, ())
        if key not in self._states:
            self._states[key] = self._find_states(element, key[1])
        return self._states[key]

    def _find_states(self, element: Element, matched: tuple[int, ...]) -> list[State]:
        resting, always = self.of(element), set(self._matches.get(element, ()))
        states = {}
        for number in (number for number in matched if number not in always):
            rule = self._rules[number]
            order = [other for other in matched if other in always or other == number]
            if any(condition.startswith("@layer") for condition in rule.conditions):
                order.sort(key=always.__contains__)  # rules outside layers are the stronger
            winners = self._resolve(dict(_attributes(element)), order)
            for name, declaration in rule.declarations:
                if winners[name] != resting.get(name):
                    state = State(name, winners[name], rule, wins=True)
                else:
                    state = State(name, declaration, rule, wins=False)
                # A private copy of a rule comes later, and takes the rule's place.
                states[rule.conditions, _OWN_RULES.sub("", rule.selector), name] = state
        return list(states.values())

    def _resolve(self, attributes: dict[str, str], rules: Iterable[int]) -> Declarations:
        inline = inline_declarations(attributes.pop("style", ""))
        winners = {
            name: self._over(name, Declaration(text.strip(), name, len(text) - len(text.lstrip())))
            for name, text in attributes.items()
        }
        for block in (*(self._rules[number].declarations for number in rules), inline):
            for name, declaration in block:
                rival = winners.get(name)
                if not rival or (
                    declaration.important >= rival.important and is_valid(name, declaration.value)
                ):
                    winners[name] = self._over(name, declaration, rival)
        return winners

    def _over(
        self, name: str, winner: Declaration, rival: Declaration | None = None
    ) -> Declaration:
        """The winner, with what Inkscape would show in its place."""
        if name not in PAINTS or not (winner.modern or "(" in winner.value):
            return winner
        if winner.modern or _MODERN_VALUE.search(winner.value):
            self.has_modern_paints = True
            beneath = rival.beneath if rival and rival.modern else rival
            return winner._replace(modern=True, beneath=beneath)
        if rival and winner.value.startswith("color("):
            shown = parse_paint(rival.value)
            if shown and shown.rgb and not rival.modern:
                return winner._replace(fallback=rival.value)
        return winner

    def _match(self, document: Document, stylesheets: list[Element]) -> None:
        from huedot.svg.css.selectors import Selectors

        selectors = Selectors(document)
        for block, declarations in self._blocks(stylesheets):
            rules = [rule for text in block.selectors for rule in _rules(text, block, declarations)]
            # As in any viewer, a rule that cannot be read does not apply.
            if selectors.add([text for text, _ in rules]):
                self._rules += (rule for _, rule in rules)
        self._matches = dict(selectors.matches())
        conditional = {number for number, rule in enumerate(self._rules) if rule.conditional}
        for element, matched in self._matches.items() if conditional else ():
            if not conditional.isdisjoint(matched):
                self.stateful[element] = matched
                self._matches[element] = tuple(n for n in matched if n not in conditional)

    def _blocks(
        self, stylesheets: list[Element]
    ) -> Iterator[tuple[Block, list[tuple[str, Declaration]]]]:
        """Keyframes are noted on the way."""
        for stylesheet in stylesheets:
            for holder, slot in text_slots(stylesheet):
                text = without_comments(read_slot(holder, slot))
                for rule in read_rules(text, stylesheet.get("media", "")):
                    if isinstance(rule, Block):
                        yield rule, list(_scan(text, rule.start, slot, holder))
                    else:
                        found = [d for at in rule.starts for d in _scan(text, at, slot, holder)]
                        self.keyframes.setdefault(rule.name, []).append((rule, found))


def _attributes(element: Element) -> tuple[tuple[str, str], ...]:
    # Not `items`, which would copy every path's data and every embedded image.
    return tuple([(name, element.get(name, "")) for name in element.attrib if name in ATTRIBUTES])


def _rules(
    selector: str, block: Block, declarations: list[tuple[str, Declaration]]
) -> Iterator[tuple[str, Rule]]:
    """A rule for rest and one for interaction, each with the selector that finds its elements."""
    if block.holds_rules or _MODERN_SELECTOR.search(selector):
        declarations = [(name, d._replace(modern=True)) for name, d in declarations]
    rule = Rule(selector, block.conditions, declarations, bool(block.conditions) or block.nested)
    interactive = _INTERACTION.search(selector)
    if interactive:
        yield _INTERACTION.sub(_ANY_ELEMENT, selector), rule._replace(conditional=True)
    if not interactive or ":not(" in selector:
        yield selector, rule
