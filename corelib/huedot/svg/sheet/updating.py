"""Keeping a recoloured document's names true: its cards' captions, and its named swatches."""

from collections.abc import Callable, Mapping

from huedot.color.naming import first_free, name_colors, titles_for
from huedot.color.spelling import Rgb
from huedot.svg.css.cascade import set_inline
from huedot.svg.document import LABEL, Document, Element
from huedot.svg.geometry import read_box
from huedot.svg.references import relink
from huedot.svg.repaint.named_swatches import (
    color_names,
    id_from_label,
    label_anew,
    name_of,
    named_swatches,
)
from huedot.svg.repaint.swatch import Swatch
from huedot.svg.scene.scene import KEPT
from huedot.svg.sheet.arrangement import A4, MARGIN, TITLE_SIZE
from huedot.svg.sheet.chips import fill_chips, read_chips
from huedot.svg.sheet.content import Naming
from huedot.svg.sheet.marks import CARD, CHIP, CHIPS, TITLE, marked
from huedot.svg.sheet.stationery import size_to_fit, words_of


def title_of(card: Element) -> str:
    return next(map(words_of, marked(card, TITLE)), "")


def known_names(document: Document) -> dict[Rgb, str]:
    """What its swatches and its chips call their colours."""
    return read_chips(document.root) | color_names(document)


def with_true_names(
    result: Document,
    before: Mapping[str, Rgb],
    on_cards: Mapping[int, set[Swatch]],
    recolor: Callable[[Swatch], Rgb],
    naming: Naming,
) -> bytes:
    """`before` has the named swatches' old colours, and `on_cards` each changed card's swatches."""
    cards, names = marked(result.root, CARD), dict(naming.names)
    renamed: list[Element] = []
    for number, swatches in on_cards.items():
        old = read_chips(cards[number])
        colors = _colors_on(old, swatches, recolor, naming)
        new = dict(zip(colors, name_colors(colors, {**old, **naming.names}), strict=True))
        if new and new.keys() != old.keys():
            _redraw_chips(result, cards[number], new)
            renamed += _retitle(result, cards[number], old, new, naming.theme)
            names |= new
    renamed = list(dict.fromkeys(renamed + label_anew(result, before, names)))
    old_ids = [swatch.get("id", "") for swatch in renamed]
    for identifier in old_ids:  # first, as one may take the name that another had
        result.ids.pop(identifier, None)
    new_ids = [id_from_label(result, swatch) for swatch in renamed]
    relink(result.root, dict(zip(old_ids, new_ids, strict=True)))
    return result.to_bytes()


def _colors_on(
    chips: Mapping[Rgb, str],
    swatches: set[Swatch],
    recolor: Callable[[Swatch], Rgb],
    naming: Naming,
) -> list[Rgb]:
    """The colourway's colours that are on the card, and those of its chips that it leaves."""
    if not naming.group_colors:  # colours were replaced one by one
        listed = sorted(swatches)
        found = ([recolor(s) for s in listed if s.rgb == chip] or [chip] for chip in chips)
        return list(dict.fromkeys(rgb for colors in found for rgb in colors))
    kept = {swatch.rgb for swatch in swatches if swatch.part == KEPT and not swatch.glaze}
    changed = [rgb for swatch, rgb in naming.group_colors.items() if swatch in swatches]
    return list(dict.fromkeys([*(chip for chip in chips if chip in kept), *changed]))


def _redraw_chips(document: Document, card: Element, colors: Mapping[Rgb, str]) -> None:
    for group in marked(card, CHIPS):
        if box := read_box(group.get(CHIPS, "")):
            for chip in marked(group, CHIP):
                next(chip.iterancestors()).remove(chip)
            fill_chips(document, group, colors, box)


def _retitle(
    document: Document, card: Element, old: Mapping[Rgb, str], new: Mapping[Rgb, str], theme: str
) -> list[Element]:
    """If it was named after its colours. Gives the swatches whose labels change with it."""
    texts, was = marked(card, TITLE), title_of(card)
    if not texts or not old:
        return []
    if was.rstrip(" 0123456789") not in titles_for(old, texts[0].get(TITLE, "")):
        return []
    others = [title_of(other) for other in marked(document.root, CARD) if other is not card]
    title = first_free(titles_for(new, theme), others)
    del texts[0][:]
    texts[0].text = title
    texts[0].set(TITLE, " ".join(theme.split()))
    set_inline(texts[0], "font-size", f"{size_to_fit(title, TITLE_SIZE, A4[0] - 2 * MARGIN):.4g}px")
    for labelled in (card, document.ids.get(card.get(CARD, ""))):
        if labelled is not None and labelled.get(LABEL) == was:
            labelled.set(LABEL, title)
    swatches = [
        swatch
        for swatch in named_swatches(document)
        if name_of(swatch)[1] == f" ({was})" and card in swatch.iterancestors()
    ]
    for swatch in swatches:
        swatch.set(LABEL, f"{name_of(swatch)[0]} ({title})")
    return swatches
