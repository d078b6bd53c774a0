"""A self-contained copy of the artwork, with the cascade resolved and holes for its paints."""

import copy
from collections.abc import Mapping

from lxml import etree

from huedot.svg.cascade import ATTRIBUTES
from huedot.svg.document import SVG, Element, kind
from huedot.svg.embedding import embed
from huedot.svg.expansion import check_tiles
from huedot.svg.geometry import page_box, view_box
from huedot.svg.purpose import Purpose
from huedot.svg.scene import Scene

_RESOLVED = ATTRIBUTES | {"class"}
_BACKGROUNDS = ("background-color", "background")


def flatten(
    scene: Scene, overrides: Mapping[Element, Mapping[str, str]], purpose: Purpose
) -> Element:
    """A nested <svg> the size of the page. `overrides` sets properties, or an image's "href"."""
    check_tiles(scene.document)
    root = scene.document.root
    top = copy.deepcopy(root)
    top.tail = None
    for old, new in zip(root.iter(etree.Element), top.iter(etree.Element), strict=True):
        name = kind(old)
        if name in ("", "style", "script", "metadata"):
            new.tag = "unwanted"
            continue
        if name == new.tag:
            new.tag = f"{{{SVG}}}{name}"
        style = {key: declaration.value for key, declaration in scene.cascade.of(old).items()}
        for key in _RESOLVED.intersection(new.keys()):
            del new.attrib[key]
        style.update(overrides.get(old, ()))
        if name in ("image", "feImage"):
            embed(scene.document, old, new, style.pop("href", ""), purpose)
        if purpose is Purpose.COVERAGE:
            style.pop("filter", None)
            style.pop("mix-blend-mode", None)
        if old is root:
            backgrounds = [style.pop(key) for key in _BACKGROUNDS if key in style]
            style["overflow"] = "visible"
        new.set(
            "style",
            ";".join(f"{key}:{value}" for key, value in style.items() if not key.startswith("-")),
        )
    etree.strip_elements(
        top, "unwanted", etree.Comment, etree.ProcessingInstruction, with_tail=False
    )
    top.attrib.update(page_box(root).attributes())
    if backgrounds and any(key in overrides.get(root, ()) for key in _BACKGROUNDS):
        sheet = (view_box(root) or page_box(root)).attributes()
        top.insert(
            0, etree.Element(f"{{{SVG}}}rect", sheet, style=f"fill:{backgrounds[0]};stroke:none")
        )
    return top
