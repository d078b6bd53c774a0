"""How a laid-out colourway is known again. A card is the layer that holds all of one page."""

import re
import zlib

from lxml import etree

from huedot.svg.document import INKSCAPE, SODIPODI, Document, Element, kind
from huedot.svg.geometry import Box
from huedot.svg.rendering.flat_copy import style_of

COPIES = "data-huedot-copies"
"""On a layer that is not part of the artwork unless selected. In 0.1.0, one held all the copies."""
CARD = "data-huedot-card"
"""Holds the id of the card's page."""
SOURCE = "data-huedot-source"
"""On a card: the part of the document that it shows."""
SEAL = "data-huedot-seal"
"""On a card: its checksum when it was laid out."""
FRAME = "data-huedot-frame"
"""On a copy of the artwork: the box that it is clipped to."""
CAPTION = "data-huedot-caption"
"""On all of a card that is not artwork."""
TITLE = "data-huedot-title"
"""On the colourway's name. Holds its theme."""
CHIPS = "data-huedot-chips"
"""On the group of chips: the box that it may fill."""
CHIP = "data-huedot-chip"
"""Holds the chip's colour."""

# On opening an older document, Inkscape changes the first, and spells out the second's values.
_LEGACY = ("version", "nodetypes")
_USUAL = {
    "line-height": ("0%", "0", "1.25", "125%", "normal"),
    "writing-mode": ("lr", "lr-tb", "horizontal-tb"),
}
_DERIVED = {"circle": ("rx", "ry"), "filter": Box._fields}
_NUMBER = re.compile(r"(?<![#\w.])(\d*\.?\d+(?:e[-+]?\d+)?)(?:px)?(?![\w.])")


def marked(top: Element, mark: str) -> list[Element]:
    return top.findall(f".//*[@{mark}]")


def holder(element: Element, mark: str) -> Element | None:
    """The element or the nearest above it that has the mark."""
    lineage = (element, *element.iterancestors())
    return next((above for above in lineage if above.get(mark) is not None), None)


def checksum(card: Element) -> str:
    """Of all that the user can change, but nothing that Inkscape changes when it saves."""
    total = 0
    for element in card.iter(etree.Element):
        settings = sorted(_settings(element).items())
        words = f"{element.text or ''} {'' if element is card else element.tail or ''}".split()
        total = zlib.crc32(repr((etree.QName(element).localname, settings, words)).encode(), total)
    return f"{total:08x}"


def _settings(element: Element) -> dict[str, str]:
    """Its attributes and style as one, since Inkscape moves clips and masks between them."""
    ignored = (f"{{{SODIPODI}", f"{{{INKSCAPE}")
    settings = {
        etree.QName(name).localname: text
        for name, text in element.items()
        if name not in ("id", "style", SEAL) and not name.startswith(ignored)
    }
    settings |= style_of(element)
    for name in (*_LEGACY, *_DERIVED.get(kind(element), ())):
        settings.pop(name, None)
    for name, values in _USUAL.items():
        if settings.get(name) in values:
            del settings[name]
    respelled = _as_inkscape_reads if kind(element) in ("text", "tspan") else str
    return {name: "".join(respelled(text).split()) for name, text in settings.items()}


def _as_inkscape_reads(value: str) -> str:
    """It writes text's settings anew, with other quotes and in single precision."""
    return _NUMBER.sub(lambda number: f"{float(number[1]):.6g}", re.sub("['\"]", "", value))


def own_pages(document: Document) -> dict[str, Element]:
    """The pages that were added for cards, by their ids."""
    return {key: page for key, page in document.ids.items() if key.startswith("huedot-page-")}
