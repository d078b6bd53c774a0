"""How a laid-out colourway is known again. A card is the layer that holds all of one page."""

from huedot.svg.document import Document, Element

COPIES = "data-huedot-copies"
"""On a layer that is not part of the artwork unless selected. In 0.1.0, one held all the copies."""
CARD = "data-huedot-card"
"""Holds the id of the card's page."""
SOURCE = "data-huedot-source"
"""On a card: the part of the document that it shows."""
SEAL = "data-huedot-seal"
"""On a card: its checksum when it was laid out."""
NAMES = "data-huedot-names"
"""On a card: the checksum of its labels and ids. A card without one is judged by its seal alone."""
REGION = "data-huedot-region"
"""On a card's filter: its region when it was laid out."""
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


def marked(top: Element, mark: str) -> list[Element]:
    return top.findall(f".//*[@{mark}]")


def holder(element: Element, mark: str) -> Element | None:
    """The element or the nearest above it that has the mark."""
    lineage = (element, *element.iterancestors())
    return next((above for above in lineage if above.get(mark) is not None), None)


def own_pages(document: Document) -> dict[str, Element]:
    """The pages that were added for cards, by their ids."""
    return {key: page for key, page in document.ids.items() if key.startswith("huedot-page-")}
