"""Putting a layer of dots in an image's place."""

import copy
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from lxml import etree

from huedot.arrays import Floats, floats
from huedot.svg.cascade import set_inline
from huedot.svg.copies import rename_ids
from huedot.svg.document import INKSCAPE, SVG, Document, Element, href, kind, set_href
from huedot.svg.geometry import Box, affine, format_matrix
from huedot.svg.images import SOURCE, PlacedImage
from huedot.svg.stencil import Stencil
from huedot.svg.values import URL

MADE = "data-huedot-made"
"""On what a later run replaces. Whatever else the user puts in the layer stays."""
_LABEL = f"{{{INKSCAPE}}}label"
_LAYER = {f"{{{INKSCAPE}}}groupmode": "layer"}
_CARRIED = (
    "opacity",
    "clip-path",
    "mask",
    "filter",
    "mix-blend-mode",
    "transform",
    "transform-origin",
)
# Dots must not pick up these from the groups round them, as an image does not.
_RESET = "fill-opacity:1;fill-rule:nonzero;stroke:none;marker:none"


class Coat(NamedTuple):
    """Markup in the picture's units; with a label, it is a layer of its own."""

    label: str
    markup: Sequence[bytes]


def unskewed(geometry: Floats, image: PlacedImage) -> Floats:
    """Ellipses that look as these do once the image's skew has been applied to them."""
    axes = image.to_page / np.linalg.norm(image.to_page, axis=0)
    if abs(axes[:, 0] @ axes[:, 1]) < 0.01:
        return geometry
    cos, sin = np.cos(geometry[:, 4]), np.sin(geometry[:, 4])
    shapes = np.array([[cos, -sin], [sin, cos]]).transpose(2, 0, 1) * geometry[:, None, 2:4]
    _, stretch, turn = np.linalg.svd(axes)
    directions, radii, _ = np.linalg.svd(
        turn.T @ np.diag(np.sqrt(stretch.prod()) / stretch) @ turn @ shapes
    )
    return floats(
        np.c_[geometry[:, :2], radii, np.arctan2(directions[:, 1, 0], directions[:, 0, 0])]
    )


class LayerWriter:
    """Dots join the text after serialising; as elements they would cost more than painting them."""

    def __init__(self, document: Document) -> None:
        self.document = document
        self._stencil: Stencil[int] = Stencil()
        self._coats: list[Coat] = []

    def replace(self, image: PlacedImage, coats: Sequence[Coat], opacity: float) -> None:
        layer = self._new_layer(image) if image.layer is None else image.layer
        style = {
            name: image.declarations[name].value for name in _CARRIED if name in image.declarations
        }
        made = self.document.make("g", {MADE: "", **self._as_layer("Inks", coats)})
        if transform := image.element.get("transform"):
            made.set("transform", transform)
        for earlier in [child for child in layer if child.get(MADE) is not None]:
            self._remove(earlier)
        layer.insert(0, made)
        for name in ("clip-path", "mask"):
            if name in style:
                style[name] = self._in_user_units(style[name], image.viewport, made)
        made.set("style", ";".join([_RESET, *(f"{name}:{value}" for name, value in style.items())]))
        (width, height), box = image.size, image.visible
        to_user = affine(box.width / width, 0, 0, box.height / height, box.x, box.y)
        attributes = {
            "transform": format_matrix(to_user),
            **self._framing(made, image.size, opacity),
        }
        made.append(self.document.make("g", attributes | self._as_layer("Dots", coats)))
        self._add_coats(made[-1], coats, {})

    def fill_page(self, coats: Sequence[Coat], size: tuple[float, float], opacity: float) -> None:
        """Each ink is a top-level layer, which is where plotter drivers look."""
        if not any(coat.label for coat in coats):
            coats = [Coat("Stipple", [piece for coat in coats for piece in coat.markup])]
        self._add_coats(self.document.root, coats, self._framing(self.document.defs, size, opacity))

    def to_bytes(self) -> bytes:
        self._stencil.cut(self.document.to_bytes())
        return self._stencil.fill(lambda number: b"".join(self._coats[number].markup))

    def _as_layer(self, label: str, coats: Sequence[Coat]) -> dict[str, str]:
        """Inkscape lists a layer only if all the groups above it are layers."""
        return {**_LAYER, _LABEL: label} if any(coat.label for coat in coats) else {}

    def _framing(self, home: Element, size: tuple[float, float], opacity: float) -> dict[str, str]:
        """Attributes that trim the dots to the picture."""
        clip = self.document.make("clipPath")
        clip.append(self.document.make("rect", Box(0, 0, *size).attributes()))
        home.append(clip)
        attributes = {"clip-path": f"url(#{self.document.name_anew(clip, 'huedot-frame')})"}
        return attributes | ({"opacity": f"{opacity:.3g}"} if opacity < 1 else {})

    def _add_coats(
        self, parent: Element, coats: Sequence[Coat], attributes: dict[str, str]
    ) -> None:
        # The markup has no prefixes, so its namespace must be the default here.
        namespace = etree.QName(self.document.root).namespace
        prefixes = {None: namespace} if namespace else {}
        for coat in coats:
            labelled = {**_LAYER, _LABEL: coat.label} if coat.label else {}
            group = etree.SubElement(
                parent, etree.QName(namespace, "g"), labelled | attributes, prefixes
            )
            group.text = self._stencil.hole(len(self._coats))
            self._coats.append(coat)

    def _new_layer(self, image: PlacedImage) -> Element:
        element, document = image.element, self.document
        name = element.get(_LABEL) or element.get("id") or "image"
        if document.ids.get(element.get("id", "")) is not element:
            document.name_anew(element, "image")
        layer = document.make(
            "g", {**_LAYER, _LABEL: f"Stipple: {name}", SOURCE: element.get("id", "")}
        )
        identifier = document.name_anew(layer, "huedot-stipple")
        element.addnext(layer)
        for clone in document.all("use"):
            if document.linked(href(clone)) is element:
                set_href(clone, f"#{identifier}")
        display = image.declarations.get("display")
        set_inline(element, "display", "none", bool(display and display.important))
        return layer

    def _remove(self, made: Element) -> None:
        for element in made.iter(etree.Element):
            if self.document.ids.get(element.get("id", "")) is element:
                del self.document.ids[element.attrib["id"]]
        next(made.iterancestors()).remove(made)

    def _in_user_units(self, value: str, viewport: Box, home: Element) -> str:
        """A clip or mask sized by the image's box would shift with the dots' larger one."""
        url = URL.match(value)
        effect = self.document.linked(url[1]) if url else None
        units = (
            "clipPathUnits"
            if effect is not None and kind(effect) == "clipPath"
            else "maskContentUnits"
        )
        if effect is None or effect.get(units) != "objectBoundingBox":
            return value
        twin = copy.deepcopy(effect)
        twin.set(units, "userSpaceOnUse")
        matrix = format_matrix(
            affine(viewport.width, 0, 0, viewport.height, viewport.x, viewport.y)
        )
        for child in twin.iterchildren(etree.Element):
            child.set("transform", f"{matrix} {child.get('transform', '')}".strip())
        rename_ids(
            twin, lambda element, _: self.document.name_anew(element, "huedot"), relink=False
        )
        home.append(twin)
        return f"url(#{twin.get('id')})"


def blank_page(size: tuple[float, float]) -> Document:
    page = f'<svg xmlns="{SVG}" xmlns:inkscape="{INKSCAPE}" viewBox="{Box(0, 0, *size)}"'
    page += f' width="{size[0]:.9g}" height="{size[1]:.9g}"/>'
    return Document(page.encode(), "The picture")
