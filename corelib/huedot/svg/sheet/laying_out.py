"""Colourways as further pages of the user's document."""

from collections.abc import Sequence

import numpy as np
from lxml import etree

from huedot.color.naming import distinct
from huedot.errors import notify
from huedot.svg.css.cascade import Cascade, inline_declarations, set_inline
from huedot.svg.css.stylesheets import style_elements
from huedot.svg.document import LABEL, Document, Element, kind
from huedot.svg.geometry import (
    PX_IN_UNIT,
    Box,
    affine,
    all_pages,
    pages_of,
    read_box,
    user_to_page,
)
from huedot.svg.pages import add_page, list_first_page
from huedot.svg.references import remove_unless_needed
from huedot.svg.rendering.unchanged import unchanged_markup
from huedot.svg.repaint.coverage import extent, render_frame
from huedot.svg.scene.scene import DRAWN
from huedot.svg.sheet.arrangement import Arrangement, arrange
from huedot.svg.sheet.card import make_card
from huedot.svg.sheet.chips import read_chips
from huedot.svg.sheet.content import CardContent
from huedot.svg.sheet.editable import share_images
from huedot.svg.sheet.marks import CARD, COPIES, SOURCE, marked, own_pages
from huedot.svg.sheet.seals import is_edited, seal
from huedot.svg.sheet.updating import title_of

A4_SCALE = PX_IN_UNIT["mm"]
SMALLEST = 0.7  # of A4, which is A5. Artwork too small to fill that is enlarged to fill A4
LARGEST_SIDE = 199 * 96  # a PDF's page is at most 200 inches
COLUMNS = 6
GAP = 0.06  # of a page's width


def lay_out_pages(document: Document, colorways: Sequence[CardContent]) -> None:
    """Each takes the place of its earlier card, unless the user has changed that."""
    frame = colorways[0].exhibits[0].frame
    places = arrange([frame], max(len(colorway.colors) for colorway in colorways))
    scale = _scale(frame, places)
    size = places.size[0] * scale, places.size[1] * scale
    before = _pages_in_use(document)
    wanted = _make_way(document, colorways, frame)
    cleared = before - _pages_in_use(document)
    list_first_page(document)
    markup = unchanged_markup(document)
    vacant = _vacant_pages(document, markup, size, cleared)
    taken = extent(markup, all_pages(document.root, own_pages(document).values()))
    taken = taken.union(all_pages(document.root))
    cards, gap, top = [], GAP * size[0], next(iter(pages_of(document.root).values())).y
    for number, colorway in enumerate(wanted):
        if number < len(vacant):
            page, box = vacant[number]
            document.ids[page].set(LABEL, colorway.title)
        else:
            row, column = divmod(number - len(vacant), COLUMNS)
            left = taken.x + taken.width + gap + column * (size[0] + gap)
            box = Box(left, top + row * (size[1] + gap), *size)
            page = add_page(document, box, colorway.title)
        to_page = affine(scale, 0, 0, scale, box.x, box.y)
        matrix = np.linalg.inv(user_to_page(document.root)) @ to_page
        cards.append(make_card(document, colorway, places, matrix, page))
    for page, box in vacant[len(wanted) :]:
        if _is_blank(markup, box):
            _remove(document, document.ids[page])
    _add_layers(document, cards)
    share_images(document, cards)
    _shield(document, cards)
    for card in cards:
        card.attrib.update({COPIES: "", SOURCE: str(frame)})
        seal(card)


def _add_layers(document: Document, cards: Sequence[Element]) -> None:
    """Under the user's own, so that notes drawn in those show over a card."""
    root = document.root
    drawn = (child for child in root if kind(child) in DRAWN)
    # A stylesheet may pick the artwork's elements by their position.
    place = len(root) if style_elements(document) else next(map(root.index, drawn), len(root))
    root[place:place] = cards[::-1]  # the Layers panel lists the topmost first


def _scale(frame: Box, places: Arrangement) -> float:
    """Pixels for each of the arrangement's millimetres: if it can be, the artwork's own size."""
    true_size = frame.width / places.exhibits[0].width
    if true_size < SMALLEST * A4_SCALE:
        return A4_SCALE
    return min(true_size, LARGEST_SIDE / max(places.size))


def _make_way(
    document: Document, colorways: Sequence[CardContent], frame: Box
) -> list[CardContent]:
    """Remove the cards that the colourways replace, and give those that need a new card."""
    earlier = [card for card in marked(document.root, CARD) if _shows(card, frame)]
    edited = [card for card in earlier if is_edited(card) or _has_renamed_page(document, card)]
    titles = {colorway.title for colorway in colorways}
    palettes = [colorway.colors.keys() for colorway in colorways]
    outdated = [
        card
        for card in earlier
        if card not in edited and (title_of(card) in titles or read_chips(card).keys() in palettes)
    ]
    remove_unless_needed(document.root, outdated)
    document.index()
    taken = [title_of(card) for card in marked(document.root, CARD)]
    wanted = []
    for colorway in colorways:
        if any(read_chips(card).keys() == colorway.colors.keys() for card in edited):
            notify(
                f'The page of "{colorway.title}" has your own changes, so it is left as it is; '
                "delete its layer to lay it out afresh."
            )
        else:
            title = distinct(colorway.title, [*taken, *titles - {colorway.title}])
            wanted.append(colorway._replace(title=title))
    return wanted


def _has_renamed_page(document: Document, card: Element) -> bool:
    page = document.ids.get(card.get(CARD, ""))
    return page is not None and page.get(LABEL) != card.get(LABEL)


def _shows(card: Element, frame: Box) -> bool:
    """Whether it is of much the same part of the document."""
    source = read_box(card.get(SOURCE, ""))
    if source is None:
        return False
    both, either = source.within(frame), source.union(frame)
    return max(both.width, 0) * max(both.height, 0) > either.width * either.height / 2


def _vacant_pages(
    document: Document, markup: bytes, size: tuple[float, float], cleared: set[str]
) -> list[tuple[str, Box]]:
    """Empty pages of this size, whose cards are gone. Those of another size are removed."""
    in_use = _pages_in_use(document)
    pages, vacant = pages_of(document.root), []
    for key, page in own_pages(document).items():
        if key in in_use or page not in pages:
            continue
        blank = _is_blank(markup, pages[page])
        # What the user drew over a card, such as a logo, will lie over the new one too.
        if (blank or key in cleared) and np.allclose(pages[page][2:], size, rtol=1e-4):
            vacant.append((key, pages[page]))
        elif blank:
            _remove(document, page)
    return vacant


def _pages_in_use(document: Document) -> set[str]:
    return {card.get(CARD, "") for card in marked(document.root, CARD)}


def _is_blank(markup: bytes, page: Box) -> bool:
    return not render_frame(markup, page)[..., 3].any()


def _remove(document: Document, page: Element) -> None:
    next(page.iterancestors()).remove(page)
    del document.ids[page.get("id", "")]


def _shield(document: Document, cards: Sequence[Element]) -> None:
    """From the document's stylesheets, whose rules were not written for what is on the cards."""
    if not style_elements(document):
        return
    cascade = Cascade(document)
    for element in (element for card in cards for element in card.iter(etree.Element)):
        own = dict(inline_declarations(element.get("style", "")))
        for name, winner in cascade.of(element).items():
            if winner.stylesheet is not None:
                value = own[name].value if name in own else element.get(name) or _unset(name)
                set_inline(element, name, value, winner.important)


def _unset(name: str) -> str:
    """Inkscape cannot read the keyword."""
    not_inherited = dict.fromkeys(("filter", "mask", "clip-path", "transform"), "none")
    return (not_inherited | {"opacity": "1", "display": "inline"}).get(name, "inherit")
