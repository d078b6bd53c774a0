"""A self-contained copy of the artwork, with the cascade resolved and holes for its paints."""

import copy
from collections.abc import Mapping
from enum import Enum

from lxml import etree

from huedot.svg.cascade import ATTRIBUTES
from huedot.svg.document import HREFS, SVG, Element, href, kind
from huedot.svg.expansion import check_tiles
from huedot.svg.geometry import page_box, view_box
from huedot.svg.scene import Scene

_BITMAP_DATA = tuple(f"data:image/{name}" for name in ("png", "jpeg", "jpg", "gif", "webp"))
_RESOLVED = ATTRIBUTES | {"class"}
_BACKGROUNDS = ("background-color", "background")


class Purpose(Enum):
    COVERAGE = 0
    """No filters, blending or photos, which would break the linearity."""
    PREVIEW = 1
    """No links to other files."""
    EDITING = 2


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
            _relink(new, style.pop("href", ""), purpose)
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


def _relink(image: Element, replacement: str, purpose: Purpose) -> None:
    link = href(image)
    allowed = purpose is Purpose.EDITING or (
        purpose is Purpose.PREVIEW and link.startswith(_BITMAP_DATA)
    )
    for name in list(image.attrib):
        if name.endswith("href"):
            del image.attrib[name]
    if replacement or allowed:
        image.set(HREFS[1], replacement or link)
