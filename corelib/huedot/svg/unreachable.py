"""Telling the user of colours that a recolouring cannot reach, or that Inkscape will not show."""

from huedot.errors import HuedotError, notify
from huedot.svg.document import Element
from huedot.svg.scene import KEPT, Scene, Use
from huedot.svg.stylesheets import external_sheets


def check_external_sheets(scene: Scene) -> None:
    """Call it before any colour is pinned."""
    sheets = external_sheets(scene.document)
    uses = [use for use in scene.colors if use.part != KEPT] if sheets else []
    if not uses:
        return
    names = ", ".join(repr(sheet[:80]) for sheet in sheets[:3])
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


def _open_to_sheets(use: Use) -> bool:
    """Whether the colour is only a default, or an attribute on an element with a class."""
    span = use.value.span
    element: Element = use.node.element
    return span is None or (span.slot == use.value.name and bool(element.get("class")))
