"""Telling a card that the user has changed from one that Inkscape has only saved."""

import re
import zlib

from lxml import etree

from huedot.svg.document import INKSCAPE, LABEL, SODIPODI, Element, is_locked, kind
from huedot.svg.geometry import Box, length
from huedot.svg.rendering.flat_copy import style_of
from huedot.svg.sheet.marks import NAMES, REGION, SEAL

# On opening an older document, Inkscape changes the first, and spells out the second's values.
_LEGACY = ("version", "nodetypes")
_USUAL = {
    "line-height": ("0%", "0", "1.25", "125%", "normal"),
    "writing-mode": ("lr", "lr-tb", "horizontal-tb"),
}
_DERIVED = {"circle": ("rx", "ry"), "filter": Box._fields}
_NUMBER = re.compile(r"(?<![#\w.])(\d*\.?\d+(?:e[-+]?\d+)?)(?:px)?(?![\w.])")


def seal(card: Element) -> None:
    for effect in card.iter("{*}filter"):
        effect.set(REGION, _region(effect))
    card.attrib.update({SEAL: _checksum(card), NAMES: _names_checksum(card)})


def is_edited(card: Element) -> bool:
    """Or locked, which also says that the user wants it as it is."""
    if is_locked(card) or card.get(SEAL) != _checksum(card):
        return True
    if card.get(NAMES) not in (None, _names_checksum(card)):
        return True
    opened_in_inkscape = "id" in card.attrib  # which gives one to every element
    return any(
        effect.get(REGION) != _region(effect)
        for effect in card.iter("{*}filter")
        if not (opened_in_inkscape and _may_be_fitted(effect))
    )


def _region(effect: Element) -> str:
    """Alike in any spelling: Inkscape may write 120% as 1.2."""
    sides = (length(effect.get(name), 1) for name in Box._fields)
    return " ".join("auto" if side is None else f"{side:.5g}" for side in sides)


def _may_be_fitted(effect: Element) -> bool:
    """Inkscape fits an automatic region to the filter's objects, as four plain numbers."""
    return (
        effect.get(f"{{{INKSCAPE}}}auto-region") != "false"
        and effect.get("filterUnits") != "userSpaceOnUse"
        and all(length(effect.get(name)) is not None for name in Box._fields)
    )


def _checksum(card: Element) -> str:
    """Of all that the user can change, but nothing that Inkscape may change when it saves."""
    total = 0
    for element in card.iter(etree.Element):
        settings = sorted(_settings(element).items())
        words = f"{element.text or ''} {'' if element is card else element.tail or ''}".split()
        total = zlib.crc32(repr((etree.QName(element).localname, settings, words)).encode(), total)
    return f"{total:08x}"


def _names_checksum(card: Element) -> str:
    """Leaves out the ids that Inkscape makes up, such as "rect12"."""
    names = []
    for element in card.iter(etree.Element):
        identifier = element.get("id", "")
        is_made_up = identifier.rstrip("0123456789") == etree.QName(element).localname
        names.append((element.get(LABEL), "" if is_made_up else identifier))
    return f"{zlib.crc32(repr(names).encode()):08x}"


def _settings(element: Element) -> dict[str, str]:
    """Its attributes and style as one, since Inkscape moves clips and masks between them."""
    ignored = (f"{{{SODIPODI}", f"{{{INKSCAPE}")
    settings = {
        etree.QName(name).localname: text
        for name, text in element.items()
        if name not in ("id", "style", SEAL, NAMES) and not name.startswith(ignored)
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
