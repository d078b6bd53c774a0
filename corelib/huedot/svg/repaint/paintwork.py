"""A document's paints, made ready to be replaced."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise

from huedot.color.spelling import Rgb
from huedot.svg.blank_page import page_color
from huedot.svg.document import Document, Element, kind
from huedot.svg.favourites import find_anchors
from huedot.svg.rendering.purpose import Purpose
from huedot.svg.repaint.isolation import isolate
from huedot.svg.repaint.lettering import Lettering
from huedot.svg.repaint.parts import BY_COLOR
from huedot.svg.repaint.path_effects import unlink_styles
from huedot.svg.repaint.repainter import Repainter, copy_repainter, document_repainter
from huedot.svg.repaint.swatch import Swatch, swatch_of
from huedot.svg.repaint.unreachable import check_external_stylesheets, note_modern_paints
from huedot.svg.scene.expansion import check_clones
from huedot.svg.scene.glazes import Glazes
from huedot.svg.scene.inks import Inks
from huedot.svg.scene.labels import Label, find_labels
from huedot.svg.scene.node import Node, Role, Use
from huedot.svg.scene.scene import GLAZE, KEPT, Scene
from huedot.svg.scene.spares import sprites
from huedot.svg.sheet.marks import CARD, marked


class Paintwork:
    def __init__(
        self,
        document: Document,
        parts: dict[Element, int],
        matters: Callable[[Rgb], bool],
        named: Collection[Rgb],
    ) -> None:
        """Only colours for which `matters` is true can be replaced. `named` are the user's.

        With none named the colours are to be suggested, so neutral glazes are kept, and text can
        be recoloured apart from the rest.
        """
        self.document, self._matters = document, matters
        check_clones(document)
        scene = Scene(document, parts)
        if tops := sprites(scene):
            scene = Scene(document, parts, tops)
        check_external_stylesheets(scene)
        labels: list[Label] = []
        self.glazes: set[Swatch] = set()
        """Those that are translucent somewhere, other than in text."""
        first = scene
        if not named:
            inks = Inks(scene)
            labels = find_labels(scene, inks)
            glazes = Glazes(inks, {shape for label in labels for shape in label.shapes})
            neutral = glazes.neutral(BY_COLOR)
            self.glazes = {
                swatch_of(ink.use._replace(part=GLAZE) if shape.element in neutral else ink.use)
                for shape, paints in glazes.inks.items()
                for ink in paints
            }
            if neutral:
                scene = Scene(document, parts, tops, neutral)
        self._scene, self._followers = isolate(scene, matters, named)
        if labels and self._scene is not first:
            labels = find_labels(self._scene, Inks(self._scene))
        self.lettering = Lettering(self._scene, labels)
        unlink_styles(self._scene, matters)
        note_modern_paints(self._scene)
        self.paper = page_color(document)

    def swatches(self) -> list[Swatch]:
        """One for each paint that shows."""
        return [swatch_of(use) for use in self._scene.colors if use.node.role is Role.SHOWN]

    def variant_swatches(self) -> list[Swatch]:
        """Of glows, hover states and the like that are no shade of another colour."""
        return [swatch_of(use) for use in self._independent_variants()]

    def images(self) -> dict[Element, list[int]]:
        """Each image, and the part of each of its appearances."""
        appearances = self._scene.appearances
        return {
            image: [node.part if node.role is Role.SHOWN else KEPT for node in appearances[image]]
            for image in dict.fromkeys(node.element for node in self._scene.images)
        }

    def blended(self) -> Iterator[tuple[Swatch, Swatch]]:
        """Those that meet in a gradient."""
        shown = (use for use in self._scene.colors if use.node.role is Role.SHOWN)
        stops = (use for use in shown if kind(use.node.element) == "stop")
        for first, second in pairwise(stops):
            if first.node.parent is second.node.parent:
                yield swatch_of(first), swatch_of(second)

    def used_by(self, objects: Collection[Element]) -> tuple[set[Swatch], set[Element]]:
        """The swatches and the images that the objects show."""
        uses = [*self._scene.colors, *self._independent_variants()]
        return (
            {swatch_of(use) for use in uses if _is_within(use.node, objects)},
            {node.element for node in self._scene.images if _is_within(node, objects)},
        )

    def anchors(self, pictures: Mapping[Element, Sequence[Swatch]]) -> dict[Swatch, list[str]]:
        """Keys by which each swatch can be found again. `pictures` has each image's swatches."""
        return find_anchors(self._scene, pictures)

    def on_cards(self, pictures: Mapping[Element, Sequence[Swatch]]) -> dict[int, set[Swatch]]:
        """The swatches on each laid-out colourway that may change, by its number."""
        found, scene = {}, self._scene
        for number, card in enumerate(marked(self.document.root, CARD)):
            if any(node.role is Role.SHOWN for node in scene.appearances.get(card, ())):
                shown = (use for use in scene.colors if use.node.role is Role.SHOWN)
                swatches = {swatch_of(use) for use in shown if _is_within(use.node, {card})}
                images = (node.element for node in scene.images if _is_within(node, {card}))
                swatches.update(swatch for image in images for swatch in pictures.get(image, ()))
                if any(swatch.part != KEPT for swatch in swatches):
                    found[number] = swatches
        return found

    def in_place(self, images: Iterable[Element]) -> Repainter:
        """For the user's own document. The `images` can be replaced too."""
        return document_repainter(self._scene, images, self._matters, self._followers)

    def copied(self, images: Iterable[Element], purpose: Purpose) -> Repainter:
        """Likewise for a flattened copy."""
        lettering = self.lettering
        own = {} if purpose is Purpose.COVERAGE else lettering.own
        labels = [(lettering.labels[number], swatch) for number, swatch in own.items()]
        return copy_repainter(self._scene, images, purpose, self._followers, labels)

    def without_text(self, images: Iterable[Element], purpose: Purpose) -> Repainter:
        """A copy of what lies behind the text."""
        hidden = [label.holder for label in self.lettering.labels]
        return copy_repainter(self._scene, images, purpose, self._followers, hidden=hidden)

    def _independent_variants(self) -> Iterator[Use]:
        for variant, leader in self._followers:
            if leader == swatch_of(variant.use):
                yield variant.use


def _is_within(node: Node | None, objects: Collection[Element]) -> bool:
    while node and node.element not in objects:
        if (link := node.link) and not link.clone and node.element is link.target:
            holders = (use.node for use in link.holders if use.node.link is not link)
            return any(_is_within(holder, objects) for holder in holders)
        node = node.parent
    return node is not None
