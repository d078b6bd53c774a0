"""Inkscape's named swatches, whose names must stay true when their colours change.

Its Swatches panel shows a swatch's id in 1.2, and its label in later versions, so both are set.
"""

import re
import unicodedata
from collections.abc import Mapping

from huedot.color.naming import color_span, name_colors
from huedot.color.spelling import Rgb
from huedot.svg.css.cascade import Cascade
from huedot.svg.css.values import parse_paint
from huedot.svg.document import INKSCAPE, LABEL, Document, Element, kind

SWATCH_MARKS = (f"{{{INKSCAPE}}}swatch", "{http://www.openswatchbook.org/uri/2009/osb}paint")
_GIVEN = "data-huedot-name"
"""The name that Huedot gave. A brand's, such as "Harbour", is a colour's name only by this."""
_AUTOMATIC = re.compile(r"((linear|radial)Gradient|swatch|copy)[-\d]*")
_NOTE = re.compile(r"(.+?)( \(.*\))?")


def named_swatches(document: Document) -> list[Element]:
    gradients = document.all("linearGradient", "radialGradient")
    return [g for g in gradients if g.get("id") and any(map(g.get, SWATCH_MARKS))]


def swatch_colors(document: Document) -> dict[str, Rgb]:
    """The colour of each solid swatch, by its id."""
    colors: dict[str, Rgb] = {}
    if swatches := named_swatches(document):
        cascade = Cascade(document)
        for swatch in swatches:
            stops = [cascade.of(stop).get("stop-color") for stop in swatch if kind(stop) == "stop"]
            paint = parse_paint(stops[0].value) if len(stops) == 1 and stops[0] else None
            if paint and paint.rgb:
                colors[swatch.get("id", "")] = paint.rgb
    return colors


def color_names(document: Document) -> dict[Rgb, str]:
    """Of the swatches that are named for their colour alone."""
    names = {}
    for identifier, rgb in swatch_colors(document).items():
        name = name_of(document.ids[identifier])[0]
        if _color_span(document.ids[identifier]) == (0, len(name)) and name[0].isalpha():
            names[rgb] = name[0].upper() + name[1:]
    return names


def name_of(swatch: Element) -> tuple[str, str]:
    """Its name, and any note in brackets after it, such as that of its colourway."""
    label = " ".join(swatch.get(LABEL, "").split()) or swatch.get("id", "").replace("_", " ")
    match = _NOTE.fullmatch(label)
    return (match[1], match[2] or "") if match else (label, "")


def is_unnamed(swatch: Element) -> bool:
    return bool(_AUTOMATIC.fullmatch(name_of(swatch)[0]))


def label_anew(
    document: Document, before: Mapping[str, Rgb], given: Mapping[Rgb, str]
) -> list[Element]:
    """Relabel those that have changed and are named for their colour; and give them."""
    now = swatch_colors(document)
    changed = {key: rgb for key, rgb in now.items() if before.get(key, rgb) != rgb}
    # With the colourway's own colours among them, a shade cannot take the name of one.
    names = name_colors([*changed.values(), *given], given) if changed else []
    relabelled = []
    for identifier, color_name in zip(changed, names, strict=False):
        swatch = document.ids[identifier]
        if span := _color_span(swatch):
            name, note = name_of(swatch)
            swatch.set(LABEL, name[: span[0]] + color_name + name[span[1] :] + note)
            swatch.set(_GIVEN, color_name)
            relabelled.append(swatch)
    return relabelled


def id_from_label(document: Document, swatch: Element) -> str:
    """Give it an id that reads like its label. Inkscape's links need plain letters."""
    plain = unicodedata.normalize("NFKD", swatch.get(LABEL, "")).encode("ascii", "ignore").decode()
    stem = "-".join("_".join(re.findall(r"[A-Za-z0-9]+", part)) for part in plain.split("("))
    stem = stem if stem[:1].isalpha() else f"swatch_{stem}"
    if document.ids.setdefault(stem, swatch) is not swatch:
        return document.name_anew(swatch, stem)
    swatch.set("id", stem)
    return stem


def _color_span(swatch: Element) -> tuple[int, int] | None:
    name, given = name_of(swatch)[0], swatch.get(_GIVEN, "")
    if given and given in name:
        return name.index(given), name.index(given) + len(given)
    return None if is_unnamed(swatch) else color_span(name)
