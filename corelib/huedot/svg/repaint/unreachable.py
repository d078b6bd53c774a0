"""Telling the user of colours that a recolouring cannot reach, or that Inkscape will not show."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping

from huedot.errors import HuedotError, notify
from huedot.svg.css.stylesheets import external_stylesheets
from huedot.svg.document import Element
from huedot.svg.repaint.variants import ANIMATIONS, animated_element
from huedot.svg.scene.node import Node, Use
from huedot.svg.scene.scene import KEPT, Scene


def check_external_stylesheets(scene: Scene) -> None:
    """Call it before any colour is pinned."""
    stylesheets = external_stylesheets(scene.document)
    uses = [use for use in scene.colors if use.part != KEPT] if stylesheets else []
    if not uses:
        return
    names = ", ".join(repr(stylesheet[:80]) for stylesheet in stylesheets[:3])
    step = "paste its rules into a <style> element in the drawing"
    if all(map(_open_to_sheets, uses)):
        raise HuedotError(
            f"{scene.document.name} takes its colours from the external stylesheet {names}, "
            f"which Huedot does not change; {step}."
        )
    notify(
        f"Any colours that {scene.document.name} takes from the external stylesheet {names} "
        f"were left; to recolour them, {step}."
    )


def note_modern_paints(scene: Scene) -> None:
    def hidden_from_inkscape(use: Use) -> bool:
        declaration = scene.cascade.of(use.value.declarer).get(use.value.name)
        return bool(declaration and declaration.modern and not declaration.beneath)

    uses = (use for use in scene.colors if use.part != KEPT)
    if scene.cascade.has_modern_paints and any(map(hidden_from_inkscape, uses)):
        notify(
            f"Some colours in {scene.document.name} use CSS that Inkscape may not show, such as "
            "var() or light-dark(); see those in a web browser."
        )


def note_lost_states(scene: Scene, pins: Iterable[tuple[Node, Use]]) -> None:
    """A pinned value no longer follows what it inherited, which may have had states of its own."""
    animated: dict[Element | None, set[str]] = defaultdict(set)
    for animation in scene.document.all(*ANIMATIONS):
        target = animated_element(scene.document, animation)
        animated[target].add(animation.get("attributeName", ""))
    if not (animated or scene.cascade.stateful):
        return
    if any(_inherits_states(scene, node, use, animated) for node, use in pins):
        notify(
            f"Some objects in {scene.document.name} no longer follow their group's animated, "
            "hover or dark-mode colour; recolour the whole group to keep that."
        )


def _inherits_states(
    scene: Scene, node: Node, use: Use, animated: Mapping[Element | None, set[str]]
) -> bool:
    name, declarer = use.value.name, use.value.declarer
    declaration = scene.cascade.of(declarer).get(name)
    variables = re.findall(r"--[\w-]+", declaration.value) if declaration else []
    names, above = {name, *variables}, node
    while above.parent:
        if above.element is declarer:
            names.discard(name)
        above = above.parent
        changed = {state.name for state in scene.cascade.states(above.element) if state.wins}
        if names & (changed | animated.get(above.element, set())):
            return True
    return False


def _open_to_sheets(use: Use) -> bool:
    """Whether the colour is only a default, or an attribute on an element with a class."""
    span = use.value.span
    element: Element = use.node.element
    return span is None or (span.slot == use.value.name and bool(element.get("class")))
