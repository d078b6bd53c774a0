"""Taking away a result's own dots, and nothing else."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from lxml import etree

from huedot.arrays import Floats
from huedot.errors import HuedotError
from huedot.svg.css.values import URL
from huedot.svg.document import LABEL, Document, Element, href, is_locked, kind
from huedot.svg.dots.marks import (
    BATCH,
    DOT,
    DOTS_LABEL,
    FRAME_CLIP,
    GROUP_MODE,
    INK,
    MADE,
    ORIGINAL,
    PAGE_LABEL,
    PEN,
    RESULT_MARKS,
)
from huedot.svg.dots.result import Result, own_descendants

PAINT = ""
"""The key of dots that are in no ink's layer."""


class Place(NamedTuple):
    marker: Element
    """An empty group where an ink's dots were, to replace or to pass to `prune`."""
    to_page: Floats


def clear_dots(document: Document, result: Result) -> dict[str, Place]:
    batches = result.batches
    if any(is_locked(e) for batch in batches for e in (batch, *batch.iterancestors())):
        raise HuedotError("Some of the dots are in a locked layer; unlock it first.")
    cloned = cloned_elements(document)
    places: dict[str, Place] = {}
    for batch in batches:
        top = _top_of(batch, result.parts)
        holder = next(top.iterancestors())
        ink = holder.get(INK, PAINT)
        if ink not in places:
            places[ink] = Place(document.make("g"), result.to_page(holder))
            top.addprevious(places[ink].marker)
    for batch, dots in batches.items():
        if batch in cloned:
            continue
        holders = {next(dot.iterancestors()) for dot in dots}
        for dot in dots:
            if dot not in cloned:
                remove(document, dot)
        for holder in holders or [batch]:
            prune(document, holder, *result.parts)
    _disown(list(own_descendants(*result.parts)))
    return places


def cloned_elements(document: Document) -> set[Element | None]:
    return {document.linked(href(clone)) for clone in document.all("use")}


def retire(document: Document, part: Element) -> None:
    """End a cleared result, or a part of one. What the user drew in it stays, in a plain group."""
    for name in RESULT_MARKS:
        part.attrib.pop(name, None)
    if part.get(LABEL) == DOTS_LABEL:
        del part.attrib[LABEL]
    parent = part.getparent()
    prune(document, part)
    if parent is None or len(parent):
        return
    if parent.get(ORIGINAL) is not None:
        parent.attrib.pop(GROUP_MODE, None)  # it still stands for the hidden object
    elif parent.get(LABEL) == PAGE_LABEL:
        remove(document, parent)


def prune(document: Document, group: Element, *tops: Element) -> None:
    """Remove the group if it is empty, and likewise those round it, up to any of `tops`."""
    while group not in tops and not len(group) and (parent := group.getparent()) is not None:
        if group.get(PEN) or (group.get(LABEL) and group.get(INK) is None):
            return  # the user's own, or a pen's layer, which other dots may yet need
        remove(document, group)
        group = parent


def drop_unused_clips(document: Document) -> None:
    texts = document.root.xpath("//@clip-path | //@mask | //@style[contains(., 'url(')]")
    used = {url[1] for text in texts for url in URL.finditer(text)}
    for name, element in list(document.ids.items()):
        if name.startswith(FRAME_CLIP) and kind(element) == "clipPath" and f"#{name}" not in used:
            remove(document, element)


def _top_of(batch: Element, parts: Collection[Element]) -> Element:
    """The outermost group round the batch, within its ink's layer or else its result."""
    for group in batch.iterancestors():
        if group in parts or group.get(INK) is not None:
            break
        batch = group
    return batch


def _disown(survivors: Iterable[Element]) -> None:
    """Duplicates are the user's from now on, and must not be taken for the new dots."""
    for batch in survivors:
        if batch.attrib.pop(BATCH, None) is not None and not batch.xpath(f".//*[@{MADE}]"):
            etree.strip_attributes(batch, DOT)


def remove(document: Document, element: Element) -> None:
    if document.ids.get(element.get("id", "")) is element:
        del document.ids[element.attrib["id"]]
    next(element.iterancestors()).remove(element)
