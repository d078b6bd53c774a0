"""Inkscape's older flowed text, as lines of ordinary text. Letters' widths are estimated."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from lxml import etree

from huedot.svg.document import SVG, Element, href, kind
from huedot.svg.geometry import Box, length
from huedot.svg.rendering.flat_copy import FlatCopy, inherited

DEFAULT_FONT_SIZE = 12  # Inkscape's, where browsers have 16
LETTER_WIDTH = 0.53  # in ems; of English in common sans-serif fonts
_ASCENT = 0.35  # in ems, from the middle of a line to its baseline
_PARAGRAPHS = ("{*}flowPara", "{*}flowDiv")


class _Word(NamedTuple):
    text: str
    """With the spaces after it."""
    style: str


def unflow(copy: FlatCopy, flowed: Element) -> None:
    """Turn a <flowRoot> into a <text>, unless it flows into something other than a rectangle."""
    frame = _frame(copy, flowed)
    if frame is None:
        return
    lines, y = [], frame.y
    for paragraph in flowed.iterchildren(*_PARAGRAPHS):
        size = length(inherited(paragraph, "font-size")) or DEFAULT_FONT_SIZE
        leading = _leading(inherited(paragraph, "line-height"), size)
        anchor = inherited(paragraph, "text-anchor")
        x = frame.x + frame.width * {"middle": 0.5, "end": 1}.get(anchor, 0)
        for words in _wrapped(_words(paragraph, ""), frame.width / size / LETTER_WIDTH):
            y += leading
            if y > frame.y + frame.height:
                break
            baseline = y - leading / 2 + _ASCENT * size
            line = etree.Element(f"{{{SVG}}}tspan", x=f"{x:.9g}", y=f"{baseline:.9g}")
            line.set("style", paragraph.get("style", ""))
            for word in words:
                etree.SubElement(line, line.tag, style=word.style).text = word.text
            lines.append(line)
    flowed.tag, flowed.text, flowed[:] = f"{{{SVG}}}text", None, lines


def _frame(copy: FlatCopy, flowed: Element) -> Box | None:
    shape = flowed.find("{*}flowRegion/*")
    if shape is not None and kind(shape) == "use":
        shape = copy.linked(href(shape))
    if shape is None or kind(shape) != "rect":
        return None
    return Box(*(length(shape.get(name)) or 0 for name in Box._fields))


def _leading(line_height: str, size: float) -> float:
    """A bare number is a multiple of the font's size."""
    multiple = re.fullmatch(r"(\d*\.?\d+)(em)?", line_height)
    return float(multiple[1]) * size if multiple else length(line_height, size) or 1.25 * size


def _words(holder: Element, style: str) -> Iterator[_Word]:
    def split(text: str | None) -> Iterator[_Word]:
        return (_Word(word, style) for word in re.findall(r"\S+\s*|\s+", text or ""))

    yield from split(holder.text)
    for span in holder:
        yield from _words(span, f"{style};{span.get('style', '')}".strip(";"))
        yield from split(span.tail)


def _wrapped(words: Iterator[_Word], letters: float) -> Iterator[list[_Word]]:
    line: list[_Word] = []
    used = 0
    for word in words:
        if line and word.text.strip() and used + len(word.text.rstrip()) > letters:
            yield line
            line, used = [], 0
        line.append(word)
        used += len(word.text)
    if line:
        yield line
