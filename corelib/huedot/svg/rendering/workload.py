"""Refusing text and dashes that would keep the renderer busy for minutes.

The estimates are rough, and err on the low side: the limits are far above real drawings.
"""

import re

from huedot import limits
from huedot.errors import HuedotError
from huedot.svg.document import Element
from huedot.svg.geometry import length
from huedot.svg.rendering.copies import Copies, drawn_parts, page_viewport
from huedot.svg.rendering.flat_copy import FlatCopy, inherited, style_of
from huedot.svg.rendering.outlines import outline, total_length

_CROWD = 100  # measured: past so many dashes within a line's width, each is slower in proportion


def check_text(copy: FlatCopy) -> None:
    copies, letters = Copies(copy), 0.0
    for text in copy.top.iter("{*}text"):
        own = len(" ".join("".join(map(str, text.itertext())).split()))
        letters += own * copies.of(text)
        if own > limits.LETTERS_A_TEXT and copies.of(text):
            raise HuedotError(
                f"A text in the drawing has over {limits.LETTERS_A_TEXT:,} characters, which is "
                "too slow to render; split it or hide it."
            )
    if letters > limits.LETTERS:
        raise HuedotError(
            f"The drawing has over {limits.LETTERS:,} characters of text, counting every clone, "
            "which is too slow to render; remove or hide some."
        )


def check_dashes(copy: FlatCopy) -> None:
    copies, dashes = Copies(copy), 0.0
    viewport = page_viewport(copy)
    lengths: dict[Element, float] = {}

    def stroked_length(element: Element) -> float:
        """Its own, and that of all that takes its dashes from it."""
        if element not in lengths:
            lengths[element] = 0  # ends loops
            heirs = [part for part in drawn_parts(copy, element) if not _dash_array(part)]
            lengths[element] = sum(map(stroked_length, heirs))
            if inherited(element, "stroke") != "none":
                lengths[element] += total_length(outline(element, viewport))
        return lengths[element]

    dashed = "descendant::*[@stroke-dasharray or contains(@style, 'stroke-dasharray')]"
    for element in copy.top.xpath(dashed):
        steps = [length(s, viewport.width) or 0 for s in re.split(r"[\s,]+", _dash_array(element))]
        if min(steps) >= 0 and sum(steps) > 0 and (count := copies.of(element)):
            density = len(steps) / 2 / sum(steps)
            crowding = density * (length(inherited(element, "stroke-width")) or 1)
            dashes += count * stroked_length(element) * density * max(crowding / _CROWD, 1)
    if dashes > limits.DASHES:
        raise HuedotError(
            f"The drawing has too many dashes to render (at most {limits.DASHES:,}, or fewer on "
            "very wide lines); lengthen the dashes, or make the lines solid."
        )


def _dash_array(element: Element) -> str:
    value = style_of(element).get("stroke-dasharray") or element.get("stroke-dasharray", "")
    return "" if value == "inherit" else value.strip()
