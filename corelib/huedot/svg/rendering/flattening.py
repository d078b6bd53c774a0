"""A self-contained copy of the artwork, with the cascade resolved and holes for its paints."""

import copy
from collections.abc import Mapping

from lxml import etree

from huedot.svg.css.cascade import ATTRIBUTES, FILTER_COLORS, PAINTS
from huedot.svg.css.computed import declared_value, substituted
from huedot.svg.css.spans import Span, replace_spans
from huedot.svg.css.values import parse_paint, spell
from huedot.svg.document import SVG, Element, kind
from huedot.svg.geometry import page_box, view_box
from huedot.svg.references import remove_unless_needed
from huedot.svg.rendering.embedding import embed
from huedot.svg.rendering.purpose import Purpose
from huedot.svg.scene.node import Role
from huedot.svg.scene.scene import ASIDE, Scene
from huedot.svg.scene.spares import sprite_grid

_RESOLVED = ATTRIBUTES | {"class"}
_COLORS = frozenset((*PAINTS, *FILTER_COLORS))
_BACKGROUNDS = ("background-color", "background")


def flatten(
    scene: Scene,
    overrides: Mapping[Element, Mapping[str, str]],
    purpose: Purpose,
    edits: Mapping[Span, str],
) -> Element:
    """A nested <svg> the size of the page. `overrides` sets properties, or an image's "href".

    `edits` are to attributes that are not properties.
    """
    root = scene.document.root
    top = copy.deepcopy(root)
    top.tail = None
    edited = dict.fromkeys((span.element for span in edits), top)
    masking = _masking(scene) if purpose is Purpose.COVERAGE else set()
    aside = []
    for old, new in zip(root.iter(etree.Element), top.iter(etree.Element), strict=True):
        name = kind(old)
        if old in edited:
            edited[old] = new
        if scene.parts.get(old) == ASIDE:
            aside.append(new)
        if name in ("", "style", "script", "metadata"):
            new.tag = "unwanted"
            continue
        if name == new.tag:
            new.tag = f"{{{SVG}}}{name}"
        style = {key: declaration.value for key, declaration in scene.cascade.of(old).items()}
        own = overrides.get(old, {})
        for key in _COLORS.intersection(style):
            if key in own or style[key] == "none":
                continue
            if readable := _readable(scene, old, key):
                style[key] = readable
            else:
                del style[key]
        for key in _RESOLVED.intersection(new.keys()):
            del new.attrib[key]
        style.update(own)
        # Within a mask, filters and photos only decide how much shows, so coverage needs them.
        wanted = Purpose.PREVIEW if purpose is Purpose.COVERAGE and old in masking else purpose
        if name in ("image", "feImage"):
            embed(scene.document, old, new, style.pop("href", ""), wanted)
        if wanted is Purpose.COVERAGE:
            style.pop("filter", None)
            style.pop("mix-blend-mode", None)
        if old is root:
            backgrounds = [style.pop(key) for key in _BACKGROUNDS if key in style]
            style["overflow"] = "visible"
        if scene.tops and name in ("svg", "defs", "symbol"):
            style.pop("display", None)
        new.set(
            "style",
            ";".join(f"{key}:{value}" for key, value in style.items() if not key.startswith("-")),
        )
    replace_spans({span._replace(element=edited[span.element]): edits[span] for span in edits})
    remove_unless_needed(top, aside)
    if scene.tops:
        top.extend(sprite_grid(scene.tops, view_box(root) or page_box(root)))
    etree.strip_elements(
        top, "unwanted", etree.Comment, etree.ProcessingInstruction, with_tail=False
    )
    top.attrib.update(page_box(root).attributes())
    if backgrounds and any(key in overrides.get(root, ()) for key in _BACKGROUNDS):
        page = (view_box(root) or page_box(root)).attributes()
        top.insert(
            0, etree.Element(f"{{{SVG}}}rect", page, style=f"fill:{backgrounds[0]};stroke:none")
        )
    return top


def _masking(scene: Scene) -> set[Element]:
    """The elements that are drawn only in masks."""
    if next(scene.document.all("mask"), None) is None:
        return set()
    return {
        element
        for element, nodes in scene.appearances.items()
        if all(node.role is Role.MASKING for node in nodes)
    }


def _readable(scene: Scene, element: Element, name: str) -> str:
    """The colour in a form that resvg reads, or "" if it is invalid, which resvg paints black."""
    value = declared_value(name, scene.cascade.of(element)[name], element)
    if "var(" in value.text and (nodes := scene.appearances.get(element)):
        value = substituted(value, nodes[0].values)
    paint = parse_paint(value.text)
    if paint is None or paint.keyword == "unset":
        return ""
    return spell(paint.rgb, paint.alpha) if paint.rgb and not paint.reference else value.text
