"""What counts as the artwork, in a document that has laid-out colourways."""

from collections.abc import Sequence
from functools import reduce

from huedot.svg.document import Document, Element, kind
from huedot.svg.dots.bounds import box_round
from huedot.svg.geometry import Box, all_pages, read_box, user_space
from huedot.svg.scene.scene import DRAWN
from huedot.svg.sheet.marks import CAPTION, CARD, COPIES, FRAME, holder, marked, own_pages


def has_captions(document: Document) -> bool:
    return bool(marked(document.root, CAPTION))


def meant(selection: Sequence[Element]) -> list[Element]:
    """A click on a card's paper or caption means its artwork."""
    found = []
    for element in selection:
        card = holder(element, CARD) if holder(element, CAPTION) is not None else None
        found += [element] if card is None else marked(card, FRAME)
    return list(dict.fromkeys(found)) or list(selection)


def set_aside(document: Document, selection: Sequence[Element]) -> list[Element]:
    """Captions, the copies that are not selected, and the original if only copies are."""
    root = document.root
    reached = {above for element in selection for above in (element, *element.iterancestors())}
    layers = marked(root, COPIES)
    others = list(layers)
    if _selected_cards(selection):
        others += [child for child in root if kind(child) in DRAWN]
    # In 0.1.0 a copy was a group of the artwork, its number and its chips.
    numbers = [text for layer in layers for text in layer.findall("{*}g/{*}text")]
    old_captions = [text for text in numbers if holder(text, CARD) is None]
    unselected = [element for element in others + old_captions if element not in reached]
    return [*marked(root, CAPTION), *unselected]


def artwork_page(document: Document, selection: Sequence[Element]) -> Box:
    """Where the artwork is to be looked for, in CSS pixels."""
    selection = meant(selection)
    frames = [
        box_round(frame, user_space(copy)[0])
        for card in _selected_cards(selection)
        for copy in marked(card, FRAME)
        if (frame := read_box(copy.get(FRAME, "")))
    ]
    if frames:
        return reduce(Box.union, frames)
    with_copies = any(holder(element, COPIES) is not None for element in selection)
    ours = [] if with_copies or not marked(document.root, COPIES) else own_pages(document).values()
    return all_pages(document.root, ours)


def _selected_cards(selection: Sequence[Element]) -> list[Element]:
    """None unless all of the selection is on cards."""
    cards = [holder(element, CARD) for element in selection]
    return [] if None in cards else [card for card in dict.fromkeys(cards) if card is not None]
