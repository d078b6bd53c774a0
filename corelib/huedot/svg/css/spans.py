"""Stretches of an attribute's or a stylesheet's text, and replacing them in place."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from lxml import etree

from huedot.svg.document import Element

TEXT, TAIL = "#text", "#tail"


class Span(NamedTuple):
    element: Element
    slot: str
    start: int
    end: int


def read_slot(element: Element, slot: str) -> str:
    return (
        element.text if slot == TEXT else element.tail if slot == TAIL else element.get(slot)
    ) or ""


def text_slots(stylesheet: Element) -> list[tuple[Element, str]]:
    """Where its text stands: XML comments part it into pieces."""
    return [(stylesheet, TEXT), *((child, TAIL) for child in stylesheet)]


def whole_text(stylesheet: Element) -> str:
    return "".join(read_slot(*place) for place in text_slots(stylesheet))


def write_slot(element: Element, slot: str, text: str) -> None:
    if slot == TEXT:
        was_cdata = b"<![CDATA[" in etree.tostring(element, with_tail=False)
        element.text = etree.CDATA(text) if was_cdata and "]]>" not in text else text
    elif slot == TAIL:
        element.tail = text
    else:
        element.set(slot, text)


def replace_spans(edits: Mapping[Span, str]) -> None:
    by_slot = defaultdict(list)
    for span, text in edits.items():
        by_slot[span.element, span.slot].append((span.start, span.end, text))
    for (element, slot), changes in by_slot.items():
        write_slot(element, slot, spliced(read_slot(element, slot), changes))


def spliced(old: str, changes: Iterable[tuple[int, int, str]]) -> str:
    pieces, done = [], 0
    for start, end, text in sorted(changes):
        pieces += [old[done:start], text]
        done = end
    return "".join(pieces) + old[done:]
