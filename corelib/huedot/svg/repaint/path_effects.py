"""Live path effects that copy a style, with which Inkscape would undo or spread a recolouring."""

import re
from collections.abc import Callable

from huedot.color.spelling import Rgb
from huedot.svg.css.cascade import PAINTS
from huedot.svg.document import INKSCAPE, Element
from huedot.svg.repaint.swatch import swatch_of
from huedot.svg.scene.scene import KEPT, Scene

_EFFECT = f"{{{INKSCAPE}}}path-effect"


def unlink_styles(scene: Scene, matters: Callable[[Rgb], bool]) -> None:
    """Where a copy and its original are in different parts, the effect goes on copying all else."""
    document = scene.document
    if next(document.root.iter(_EFFECT), None) is None:
        return
    changing = {
        use.node.element for use in scene.colors if use.part != KEPT and matters(swatch_of(use).rgb)
    }

    def part_of(element: Element) -> set[int]:
        return {node.part for node in scene.appearances.get(element, ())}

    for shape in (element for element in scene.appearances if element.get(_EFFECT)):
        for reference in shape.get(_EFFECT, "").split(";"):
            effect = document.linked(reference.strip())
            if effect is None:
                continue
            links = effect.get("linkeditem", "") + " " + effect.get("lpesatellites", "")
            for other in map(document.linked, re.findall(r"#[^\s,|]+", links)):
                if other is None or part_of(other) == part_of(shape):
                    continue
                if not changing.isdisjoint([*shape.iter(), *other.iter()]):
                    _unlink(effect)


def _unlink(effect: Element) -> None:
    if effect.get("link_styles") == "true":
        effect.set("link_styles", "false")
    for setting in ("attributes", "css_properties"):
        if effect.get("effect") == "clone_original" and effect.get(setting):
            names = effect.get(setting, "").split(",")
            effect.set(setting, ",".join(n for n in names if n.strip() not in ("style", *PAINTS)))
