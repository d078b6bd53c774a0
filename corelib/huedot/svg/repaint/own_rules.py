"""Giving elements private copies of conditional rules and keyframes, which no style can hold."""

import re
from collections.abc import Hashable

from huedot.svg.css.cascade import OWN_RULES, State, set_inline
from huedot.svg.css.computed import declared_value, substituted
from huedot.svg.document import Element
from huedot.svg.repaint.variants import ANIMATION_NAMES
from huedot.svg.scene.node import Node
from huedot.svg.scene.scene import Scene


class OwnRules:
    """Elements of one part that need the same rules share one new stylesheet."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._sheets: dict[Hashable, Element] = {}
        self._done: set[Hashable] = set()

    def copy_states(self, node: Node, name: str, onto: Element | None = None) -> None:
        """The copies are important, so they still win once the property is pinned."""
        states = [s for s in self._scene.cascade.states(node.element) if s.name == name and s.wins]
        texts = [
            substituted(declared_value(name, state.declaration, node.element), node.values).text
            for state in states
        ]
        self._add_states(node.element if onto is None else onto, node.part, states, texts)

    def copy_keyframes(self, node: Node, old: str) -> None:
        element, cascade = node.element, self._scene.cascade
        # One animation at a time, as each edits the declaration that names them all.
        if (element, "keyframes") in self._done:
            return
        self._done.add((element, "keyframes"))
        stylesheet = self._sheet((old, node.part))
        new = stylesheet.get("id", "")
        stylesheet.text = "".join(
            f"@{k.keyword} {new}{{{k.body}}}" for k, _ in cascade.keyframes[old]
        )
        word = re.compile(rf"(?<![\w-]){re.escape(old)}(?![\w-])")
        states = [s for s in cascade.states(element) if s.name in ANIMATION_NAMES and s.wins]
        for name, declaration in cascade.of(element).items():
            if name in ANIMATION_NAMES:
                set_inline(element, name, word.sub(new, declaration.value), declaration.important)
        texts = [word.sub(new, state.declaration.value) for state in states]
        self._add_states(element, node.part, states, texts)

    def _add_states(
        self, element: Element, part: int, states: list[State], texts: list[str]
    ) -> None:
        rules = tuple(
            (state.rule.conditions, state.rule.selector, f"{state.name}:{text} !important")
            for state, text in zip(states, texts, strict=True)
        )
        if not rules or (element, rules) in self._done:
            return
        self._done.add((element, rules))
        stylesheet = self._sheet((rules, part))
        mark = stylesheet.get("id", "")
        stylesheet.text = "".join(
            _nested([*conditions, f'{selector}[{OWN_RULES}~="{mark}"]'], declaration)
            for conditions, selector, declaration in rules
        )
        element.set(OWN_RULES, f"{element.get(OWN_RULES, '')} {mark}".strip())

    def _sheet(self, key: Hashable) -> Element:
        if key not in self._sheets:
            document = self._scene.document
            stylesheet = self._sheets[key] = document.make("style")
            document.name_anew(stylesheet, "huedot-rules")
            document.defs.append(stylesheet)
        return self._sheets[key]


def _nested(heads: list[str], content: str) -> str:
    return "".join(f"{head}{{" for head in heads) + content + "}" * len(heads)
