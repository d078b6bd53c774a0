"""The images to stipple, and exactly where each shows."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from huedot.arrays import Floats
from huedot.bitmap import Bitmap
from huedot.errors import HuedotError
from huedot.svg.cascade import Declarations
from huedot.svg.document import Document, Element, href, is_locked, kind
from huedot.svg.expansion import check_clones
from huedot.svg.geometry import Box, affine, fit, length, parse_transform, user_space
from huedot.svg.links import read_bitmap
from huedot.svg.scene import KEPT, Link, Node, Role, Scene

SOURCE = "data-huedot-source"
"""On a stipple layer: the id of the hidden image that it stands for."""


@dataclass(frozen=True)
class PlacedImage:
    element: Element
    declarations: Declarations
    bitmap: Bitmap
    viewport: Box
    """The image's x, y, width and height."""
    visible: Box
    """The part of the viewport that the bitmap covers."""
    crop: Box
    """The part of the bitmap that shows, in fractions of its size."""
    to_page: Floats
    """The linear part of the matrix from the image's user units to CSS pixels."""
    layer: Element | None
    """The layer from an earlier run."""

    @property
    def size(self) -> tuple[float, float]:
        """As shown on the page, in CSS pixels."""
        across, down = np.linalg.norm(self.to_page, axis=0)
        return float(self.visible.width * across), float(self.visible.height * down)


def find_images(document: Document, selection: Sequence[Element]) -> list[PlacedImage]:
    """The shown, unlocked images in the selection or the document, and those stippled before."""
    check_clones(document)
    parts = {document.root: KEPT if selection else 0} | dict.fromkeys(selection, 0)
    scene = Scene(document, parts)
    chosen = {*selection, *(above for element in selection for above in element.iterancestors())}
    found: dict[Element, tuple[Node, Element | None]] = {}
    for layer, nodes in scene.appearances.items():
        image = document.ids.get(layer.get(SOURCE, "")) if kind(layer) == "g" else None
        if image is None or kind(image) != "image" or image in found or is_locked(layer):
            continue
        for node in nodes:
            if (
                node.role is Role.SHOWN
                and not node.frozen
                and (node.part != KEPT or chosen & {layer, image})
            ):
                found.setdefault(image, (node, layer))
    # An image in its own place comes before its clones, and decides the dots' scale.
    for node in sorted(scene.images, key=lambda node: node.link is not None):
        visibility = node.values.get("visibility")
        shown = node.role is Role.SHOWN and not (visibility and visibility.text != "visible")
        if shown and node.part != KEPT and not href(node.element).startswith("data:image/svg"):
            found.setdefault(node.element, (node, None))
    placed = [_place(scene, image, *where) for image, where in found.items()]
    if not any(placed):
        where = "The selection" if selection else document.name
        raise HuedotError(
            f"{where} has no visible, unlocked bitmap image; import or select one first."
        )
    return [image for image in placed if image]


def _place(scene: Scene, image: Element, node: Node, layer: Element | None) -> PlacedImage | None:
    """None if the image has no area."""
    bitmap, declarations = read_bitmap(scene.document, image), scene.cascade.of(image)
    matrix, reference = user_space(image)
    own = affine() if layer is None else parse_transform(image.get("transform", ""))
    if node.link and node.link.clone:
        outer: Link | None = node.link
        matrix = user_space(node.element)[0]
        while outer and outer.clone and (holder := outer.target.getparent()) is not None:
            matrix = (
                user_space(outer.clone.element)[0] @ np.linalg.pinv(user_space(holder)[0]) @ matrix
            )
            outer = outer.outer
        matrix = matrix @ own
    elif layer is not None:
        matrix = user_space(layer)[0] @ own

    def side(name: str, whole: float) -> float | None:
        return length(declarations[name].value if name in declarations else image.get(name), whole)

    natural = Box(0, 0, *bitmap.size)
    width, height = side("width", reference.width), side("height", reference.height)
    if width is None:
        width = natural.width if height is None else height * natural.width / natural.height
    if height is None:
        height = width * natural.height / natural.width
    if (
        min(width, height) <= 0
        or not 1e-12 < abs(np.linalg.det(matrix[:2, :2])) * width * height < 1e24
    ):
        return None
    viewport = Box(side("x", reference.width) or 0, side("y", reference.height) or 0, width, height)
    whole = natural.transformed(fit(natural, viewport, image))
    visible = Box(
        max(whole.x, viewport.x),
        max(whole.y, viewport.y),
        min(whole.width, width),
        min(whole.height, height),
    )
    crop = Box(
        (visible.x - whole.x) / whole.width,
        (visible.y - whole.y) / whole.height,
        visible.width / whole.width,
        visible.height / whole.height,
    )
    to_page = matrix[:2, :2]
    if _in_pattern(node):
        # A tile's units may be fractions of its shape; design tools keep such images unstretched.
        to_page = np.diag([natural.width / whole.width, natural.height / whole.height])
    return PlacedImage(image, declarations, bitmap, viewport, visible, crop, to_page, layer)


def _in_pattern(node: Node) -> bool:
    link = node.link
    while link and link.clone:
        link = link.outer
    return link is not None
