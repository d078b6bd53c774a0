"""The last passes before resvg, which make it draw what Inkscape draws."""

import re
from collections.abc import Callable
from copy import deepcopy

from lxml import etree

from huedot.svg.css.values import URL
from huedot.svg.document import SVG, Element, href, kind, parse_markup
from huedot.svg.geometry import length
from huedot.svg.rendering.embedding import TICKET
from huedot.svg.rendering.flat_copy import FlatCopy, inherited, restyle, style_of
from huedot.svg.rendering.flowed_text import unflow
from huedot.svg.rendering.fonts import with_substitute
from huedot.svg.rendering.preview_images import fill_images
from huedot.svg.rendering.tiles import fit_tiles_to_pixels

_FAMILY_IN_FONT = re.compile(r"\d[a-z%]+(?:\s*/\s*\S+)?\s+(.+)")  # what follows the size


def as_inkscape_draws(svg: bytes) -> bytes:
    """For markup made of flattened copies. A pass runs only if its tell-tale is in the text."""
    passes = [adapt for sign, adapt in _PASSES if sign in svg]
    if not passes:
        return svg
    copy = FlatCopy(parse_markup(svg))
    for adapt in passes:
        adapt(copy)
    return etree.tostring(copy.top, encoding="UTF-8")


def _ungroup_clips(copy: FlatCopy) -> None:
    """Inkscape clips with groups, which SVG forbids and resvg takes for empty."""
    for clip in list(copy.top.iter("{*}clipPath")):
        for child in list(clip):
            original = copy.linked(href(child)) if kind(child) == "use" else None
            if original is not None and kind(original) == "g":
                x, y = (length(child.get(name)) or 0 for name in "xy")
                child.set("transform", f"{child.get('transform', '')} translate({x} {y})")
                child.tag, child[:] = original.tag, [deepcopy(original)]
        for group in list(clip.iter("{*}g")):  # the outer ones first
            _ungroup(group)


def _ungroup(group: Element) -> None:
    style = style_of(group)
    for child in list(group) if style.get("display") != "none" else ():
        child.set("transform", f"{group.get('transform', '')} {child.get('transform', '')}")
        restyle(child, style | style_of(child))
        group.addprevious(child)


def _unflow_text(copy: FlatCopy) -> None:
    for flowed in list(copy.top.iter("{*}flowRoot")):
        unflow(copy, flowed)


def _spell_out_fonts(copy: FlatCopy) -> None:
    for element in copy.top.iterfind(".//*[@style]"):
        style = style_of(element) if "font:" in element.get("style", "") else {}
        if family := _FAMILY_IN_FONT.search(style.get("font", "")):
            restyle(element, {"font-family": style.get("font-family", family[1])})


def _substitute_fonts(copy: FlatCopy) -> None:
    for text in copy.top.iter("{*}text", "{*}tspan", "{*}textPath"):
        text.attrib.pop("space", None)  # resvg would take it for xml:space
        if family := inherited(text, "font-family"):
            restyle(text, {"font-family": with_substitute(family)})


def _solids_to_gradients(copy: FlatCopy) -> None:
    for solid in list(copy.top.iter("{*}solidcolor", "{*}solidColor")):
        color, opacity = inherited(solid, "solid-color"), inherited(solid, "solid-opacity")
        solid.tag = f"{{{SVG}}}linearGradient"
        style = f"stop-color:{color or 'black'};stop-opacity:{opacity or 1}"
        etree.SubElement(solid, f"{{{SVG}}}stop", style=style)


def _drop_missing_filters(copy: FlatCopy) -> None:
    """Inkscape draws the object plain, where resvg would hide it."""
    for element in copy.top.iterfind(".//*[@style]"):
        if "filter:url" in element.get("style", ""):
            url = URL.match(style_of(element).get("filter", ""))
            if url and copy.linked(url[1]) is None:
                restyle(element, {"filter": "none"})


def _unscale_strokes(copy: FlatCopy) -> None:
    """The width of a non-scaling stroke, such as a hairline, is in the page's pixels."""
    page_scale = copy.drawn[copy.top].scale
    for element, place in copy.drawn.items():
        effect = style_of(element).get("vector-effect") or element.get("vector-effect")
        if effect == "non-scaling-stroke" and not len(element):
            width = length(inherited(element, "stroke-width") or "1") or 0
            restyle(element, {"stroke-width": f"{width * page_scale / place.scale:.9g}"})


_PASSES: tuple[tuple[bytes, Callable[[FlatCopy], None]], ...] = (
    (b"clipPath", _ungroup_clips),
    (b"flowRoot", _unflow_text),
    (b"font:", _spell_out_fonts),
    (b"font", _substitute_fonts),
    (b"solid-color", _solids_to_gradients),
    (b"filter:url", _drop_missing_filters),
    (b"non-scaling-stroke", _unscale_strokes),
    (TICKET.encode(), fill_images),
    (b"pattern", fit_tiles_to_pixels),
)
