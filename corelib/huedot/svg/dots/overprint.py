"""Showing an ink as translucent."""

from huedot.svg.css.cascade import set_inline
from huedot.svg.document import Element
from huedot.svg.dots.marks import OVERPRINT


def set_overprint(layer: Element, overprints: bool) -> None:
    """On the layer, so that its own dots do not darken each other. The user's blend modes stay."""
    if overprints:
        layer.set(OVERPRINT, "true")
        set_inline(layer, "mix-blend-mode", "multiply")
    elif layer.attrib.pop(OVERPRINT, None):
        set_inline(layer, "mix-blend-mode", "normal")
