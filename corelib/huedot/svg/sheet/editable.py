"""Copies of the artwork that a designer can go on working with."""

from collections import defaultdict
from collections.abc import Iterable

from lxml import etree

from huedot.svg.document import HREFS, INKSCAPE, LABEL, Document, Element, href, kind
from huedot.svg.geometry import Box, format_matrix, has_percentages, user_to_page
from huedot.svg.references import referenced_ids, relink
from huedot.svg.repaint.named_swatches import (
    SWATCH_MARKS,
    id_from_label,
    is_unnamed,
    label_anew,
    name_of,
    named_swatches,
)
from huedot.svg.sheet.content import CardContent, Exhibit
from huedot.svg.sheet.marks import CARD, COPIES, FRAME, NAMES, SEAL, SOURCE, holder

_VIEWPORT = (*Box._fields, "viewBox", "preserveAspectRatio", "version", "baseProfile", "transform")
_IMAGE_CONTENT = (*HREFS, *Box._fields, "preserveAspectRatio")
_SHARED_FROM = 20_000  # characters; smaller images stay as they are, which is easier to edit
_SHARED = "huedot-image"
_OF_LAYERS = (f"{{{INKSCAPE}}}groupmode", CARD, COPIES, FRAME, NAMES, SEAL, SOURCE)


def editable_copy(document: Document, exhibit: Exhibit, colorway: CardContent) -> Element:
    """With ids of its own, plain groups for its layers, and swatches named for the colourway."""
    copy = Document(exhibit.markup, document.name)
    top, swatches = copy.root, _own_swatches(copy, exhibit, colorway)
    for view in list(copy.all("view")):  # Inkscape 1.5 would take them for pages
        next(view.iterancestors()).remove(view)

    def rename(element: Element) -> str:
        if element in swatches:
            return id_from_label(document, element)
        return document.name_anew(element, "copy")

    relink(top, {old: rename(e) for e in top.iter(etree.Element) if (old := e.get("id"))})
    for element in top.iter("{*}g"):
        for name in _OF_LAYERS:
            element.attrib.pop(name, None)
    if has_percentages(top):
        return top  # percentages need the viewport, though a nested <svg> is harder to edit
    group = document.make("g", {"transform": format_matrix(user_to_page(top))})
    group.attrib.update({n: v for n, v in top.items() if n not in _VIEWPORT and "}" not in n})
    group.extend(top)
    return group


def _own_swatches(copy: Document, exhibit: Exhibit, colorway: CardContent) -> set[Element]:
    """Those that it uses, labelled as "Rust (Autumn)". The rest would only crowd the panel."""
    swatches = named_swatches(copy)
    used = set(referenced_ids(copy.root)) if swatches else set()
    label_anew(copy, exhibit.old_swatches, colorway.colors)
    for swatch in swatches:
        if swatch.get("id") in used:
            name = "Swatch" if is_unnamed(swatch) else name_of(swatch)[0]
            swatch.set(LABEL, f"{name} ({colorway.title})")
        else:
            for mark in SWATCH_MARKS:
                swatch.attrib.pop(mark, None)
    return {swatch for swatch in swatches if swatch.get("id") in used}


def share_images(document: Document, cards: Iterable[Element]) -> None:
    """Hold each large embedded image once, and clone it into the new cards."""
    held = {
        _content(image): image
        for image in document.all("image")
        if image.get("id", "").startswith(_SHARED) and holder(image, CARD) is None
    }
    alike: dict[tuple[str | None, ...], list[Element]] = defaultdict(list)
    for image in (image for card in cards for image in card.iter("{*}image")):
        if len(href(image)) > _SHARED_FROM:
            alike[_content(image)].append(image)
    for content, images in alike.items():
        if content not in held and len(images) > 1:
            settings = {n: v for n, v in images[0].items() if n in _IMAGE_CONTENT}
            held[content] = document.make("image", settings)
            document.name_anew(held[content], _SHARED)
            document.defs.append(held[content])
        for image in images if content in held else ():
            for name in _IMAGE_CONTENT:
                image.attrib.pop(name, None)
            image.tag = document.make("use").tag
            image.set(HREFS[1], f"#{held[content].get('id')}")
    used = set(referenced_ids(document.root)) if held else set()
    for image in held.values():
        if image.get("id") not in used and kind(defs := next(image.iterancestors())) == "defs":
            defs.remove(image)


def _content(image: Element) -> tuple[str | None, ...]:
    """Inkscape breaks the lines of an image's data when it saves."""
    return tuple("".join(image.get(name, "").split()) for name in _IMAGE_CONTENT)
