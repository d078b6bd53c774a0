"""Colour matrices that paint one colour, as Figma and Sketch write shadows."""

import re

from huedot.arrays import floats
from huedot.color.spaces import from_bytes, linear_to_srgb, srgb_to_linear, to_bytes
from huedot.color.spelling import Rgb, as_rgb
from huedot.svg.css.cascade import Cascade
from huedot.svg.css.values import Paint
from huedot.svg.document import Element
from huedot.svg.geometry import numbers

_OFFSETS = (4, 9, 14)  # the last column of the red, green and blue rows
_SPACE = "color-interpolation-filters"


def constant_color(cascade: Cascade, matrix: Element) -> Paint | None:
    """The paint's text runs from the red offset to the blue one."""
    text = matrix.get("values", "")
    words, values = list(re.finditer(r"[^\s,]+", text)), numbers(text)
    if matrix.get("type", "matrix") != "matrix" or not len(words) == len(values) == 20:
        return None
    if any(value for place, value in enumerate(values[:15]) if place not in _OFFSETS):
        return None
    levels = floats([values[place] for place in _OFFSETS]).clip(0, 1)
    if is_linear(cascade, matrix):
        levels = linear_to_srgb(levels)
    start, end = words[_OFFSETS[0]].start(), words[_OFFSETS[-1]].end()
    return Paint(rgb=as_rgb(to_bytes(levels).tolist()), color_start=start, color_end=end)


def is_linear(cascade: Cascade, primitive: Element) -> bool:
    for element in (primitive, *primitive.iterancestors()):
        declaration = cascade.of(element).get(_SPACE)
        space = (declaration.value if declaration else element.get(_SPACE, "")).strip().lower()
        if space and space != "inherit":
            return space == "linearrgb"
    return True


def spell_offsets(rgb: Rgb, linear: bool) -> str:
    levels = srgb_to_linear(from_bytes(rgb)) if linear else from_bytes(rgb)
    return " 0 0 0 0 ".join(f"{level:.6g}" for level in levels.tolist())
