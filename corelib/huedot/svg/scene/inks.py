"""The colours that each shape is painted with, and how much shows through them."""

from collections import defaultdict
from contextlib import suppress
from typing import NamedTuple

from huedot.color.spelling import Rgb
from huedot.svg.document import kind
from huedot.svg.scene.node import Node, Role, Use
from huedot.svg.scene.scene import Scene


class Ink(NamedTuple):
    """One colour of a fill or a stroke; a gradient has several."""

    use: Use
    name: str
    """The property: fill or stroke."""
    alpha: float
    """Without the opacity of the shape and its groups."""

    @property
    def rgb(self) -> Rgb:
        assert self.use.paint.rgb
        return self.use.paint.rgb


class Inks:
    def __init__(self, scene: Scene) -> None:
        self._cascade = scene.cascade
        self._inherited: dict[tuple[Node, str], float] = {}
        self.of: dict[Node, list[Ink]] = defaultdict(list)
        """For each shape or run of text that shows."""
        for use in scene.colors:
            if use.node.role is not Role.SHOWN:
                continue
            alpha, holders = use.paint.alpha, [use]
            if kind(use.node.element) == "stop" and use.node.link:
                alpha *= self.opacity(use.node, "stop-opacity")
                holders = use.node.link.holders
            for holder in holders:
                name = "stroke" if holder.value.name == "stroke" else "fill"
                paint_opacity = self._inherited_opacity(holder.node, f"{name}-opacity")
                self.of[holder.node].append(Ink(use, name, alpha * paint_opacity))

    def stated(self, node: Node, name: str) -> str:
        declaration = self._cascade.of(node.element).get(name)
        return declaration.value if declaration else node.element.get(name, "")

    def opacity(self, node: Node, name: str = "opacity", default: float = 1) -> float:
        """As the element itself states it."""
        if text := self.stated(node, name).strip():
            with suppress(ValueError):
                value = float(text[:-1]) / 100 if text.endswith("%") else float(text)
                return max(0, min(1, value))
        return default

    def _inherited_opacity(self, node: Node | None, name: str) -> float:
        if node is None:
            return 1
        if (node, name) not in self._inherited:
            above = self._inherited_opacity(node.parent, name)
            self._inherited[node, name] = self.opacity(node, name, above)
        return self._inherited[node, name]
