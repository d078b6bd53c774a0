"""Finding glazes: translucent paints, as highlights and shadows are."""

from collections import defaultdict
from collections.abc import Collection
from functools import cache

from huedot.color.shades import NEUTRAL, chroma_of
from huedot.color.spelling import Rgb
from huedot.svg.document import Element
from huedot.svg.scene.inks import Ink, Inks
from huedot.svg.scene.node import Node

OPAQUE = 0.92  # from here up, too little shows through to call it a glaze
MID_GREY = 128
_BLENDS = ("multiply", "screen", "overlay", "soft-light")


class Glazes:
    def __init__(self, inks: Inks, text: Collection[Node]) -> None:
        self._inks = inks
        self._is_neutral = cache(lambda rgb: chroma_of(rgb) < NEUTRAL)
        self._veils: dict[Node | None, list[tuple[Node, float]]] = {None: []}
        self._within: dict[Node, set[Rgb]] = defaultdict(set)
        for shape, paints in inks.of.items():
            for node, _ in self._veils_over(shape):
                self._within[node].update(ink.rgb for ink in paints)
        self._uniform = {node for node in self._within if self._is_one_glaze(node)}
        self.inks = {
            shape: glazes
            for shape in inks.of
            if shape not in text and (glazes := self._translucent(shape)) and self._shades(shape)
        }
        """Those of each shape that has some."""

    def neutral(self, part: int) -> set[Element]:
        """The part's shapes that are all white, black or grey glaze.

        There are none unless the part has another colour for them to lie on: in a two-tone icon
        they are tints of its one ink.
        """
        glazed: dict[Node, list[Ink]] = {}
        for shape, glazes in self.inks.items():
            whole = shape.part == part and len(glazes) == len(self._inks.of[shape])
            if whole and all(self._is_neutral(ink.rgb) for ink in glazes if ink.alpha):
                glazed[shape] = glazes
        others = {shape: paints for shape, paints in self._inks.of.items() if shape not in glazed}
        grounds = {ink.rgb for paints in others.values() for ink in paints if ink.use.part == part}
        found = {
            shape.element
            for shape, glazes in glazed.items()
            if not grounds <= {ink.rgb for ink in glazes}
        }
        return found - {shape.element for shape in others}

    def _translucent(self, shape: Node) -> list[Ink]:
        opacity = 1.0
        for node, share in self._veils_over(shape):
            if node is shape or node in self._uniform:
                opacity *= share
        paints = self._inks.of[shape]
        fading = {ink.name for ink in paints if ink.alpha * opacity < OPAQUE}
        return [ink for ink in paints if ink.name in fading]

    def _shades(self, shape: Node) -> bool:
        """Not an outlined panel, such as a chart's legend, nor a faint dark rule."""
        colors: dict[str, set[Rgb]] = defaultdict(set)
        for ink in self._inks.of[shape]:
            colors[ink.name].add(ink.rgb)
        if colors["fill"]:
            return colors["stroke"] <= colors["fill"]
        blurred = self._inks.stated(shape, "filter") not in ("", "none")
        return blurred or any(min(rgb) > MID_GREY for rgb in colors["stroke"])

    def _is_one_glaze(self, group: Node) -> bool:
        """In a faded picture of several colours, the shapes still hide each other."""
        colors = self._within[group]
        return len(colors) == 1 or all(map(self._is_neutral, colors))

    def _veils_over(self, node: Node | None) -> list[tuple[Node, float]]:
        """The node and its groups, where they are faded or blended, and their opacities."""
        if node not in self._veils:
            assert node
            blended = self._inks.stated(node, "mix-blend-mode") in _BLENDS
            opacity = 0 if blended else self._inks.opacity(node)
            above = self._veils_over(node.parent)
            self._veils[node] = [*above, (node, opacity)] if opacity < 1 else above
        return self._veils[node]
