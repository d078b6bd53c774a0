"""The rectangles and lines of type that captions are made of."""

import unicodedata

from huedot.color.spelling import Rgb, to_hex
from huedot.svg.document import Document, Element
from huedot.svg.geometry import Box

INK, SOFT_INK, RULE = "#222222", "#555555", "#d4d4d4"
PLAIN = (
    "font-family:sans-serif;font-style:normal;font-weight:normal;letter-spacing:normal;"
    "text-anchor:start;direction:ltr;fill-opacity:1;stroke:none;stroke-opacity:1;"
    "stroke-dasharray:none"
)
"""Against what a caption would inherit from the document."""
_LETTER = 0.6  # a letter's width in ems, in the widest of the usual sans-serifs


def patch(document: Document, box: Box, color: Rgb, outlined: bool = False) -> Element:
    outline = f"stroke:{RULE};stroke-width:0.2" if outlined else "stroke:none"
    return document.make("rect", {**box.attributes(), "style": f"fill:{to_hex(color)};{outline}"})


def line(document: Document, text: str, x: float, y: float, size: float, ink: str = INK) -> Element:
    element = document.make(
        "text", {"x": f"{x:.6g}", "y": f"{y:.6g}", "style": f"font-size:{size:.4g}px;fill:{ink}"}
    )
    element.text = text
    return element


def size_to_fit(text: str, size: float, width: float) -> float:
    """The font is the reader's own, so the text's width can only be estimated."""
    return min(size, width / max(sum(map(_ems, text)), 1))


def _ems(letter: str) -> float:
    if unicodedata.east_asian_width(letter) in "WF" or letter in "MWmw":
        return 1
    return 0.35 if letter in " fijlrtI" else 0.72 if letter.isupper() else _LETTER


def words_of(text: Element) -> str:
    return " ".join("".join(map(str, text.itertext())).split())
