"""Recolouring SVGs that are embedded in a drawing as images."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from huedot import limits
from huedot.color.spelling import Rgb
from huedot.errors import HuedotError, notify
from huedot.svg.document import Document, Element, href
from huedot.svg.links import data_uri, image_name, is_embedded, read_image
from huedot.svg.paints import Recoloring, Swatch
from huedot.svg.purpose import Purpose
from huedot.svg.scene import KEPT, Role, Scene

if TYPE_CHECKING:
    from huedot.app.subjects import Drawing


class PlacedDrawing:
    """An embedded SVG that belongs to one part."""

    def __init__(self, drawing: "Drawing", part: int) -> None:
        self._drawing, self._part = drawing, part
        self.swatches = [self._outer(swatch) for swatch in drawing.swatches]

    def uri(self, recolor: Recoloring, purpose: Purpose) -> str:
        def inner(swatch: Swatch) -> Rgb:
            return recolor(self._outer(swatch))

        if purpose is Purpose.EDITING:
            return data_uri(self._drawing.file(inner, ".svg"), "svg+xml")
        return data_uri(self._drawing.markup(inner, purpose), "svg+xml")

    def _outer(self, swatch: Swatch) -> Swatch:
        return swatch if swatch.part == KEPT else Swatch(self._part, swatch.rgb)


def placed_drawings(
    scene: Scene, read: Callable[[Document], "Drawing"]
) -> Iterator[tuple[Element, PlacedDrawing]]:
    """Those that can be recoloured. The user is told of the others."""
    left, objects = [], 0
    for image in dict.fromkeys(node.element for node in scene.images):
        parts = {n.part if n.role is Role.SHOWN else KEPT for n in scene.appearances[image]}
        if parts == {KEPT} or not _is_svg(image):
            continue
        drawing = _opened(scene.document, image, read) if len(parts) == 1 else None
        if drawing is None:
            left.append(image)
            continue
        objects += len(drawing.swatches) * len(scene.appearances[image])
        if objects > limits.RENDERED_ELEMENTS:
            raise HuedotError(
                f"{scene.document.name} draws too many objects; remove some of its SVG images."
            )
        yield image, PlacedDrawing(drawing, parts.pop())
    if left:
        others = f", like {len(left) - 1} more," if len(left) > 1 else ""
        notify(
            f"{image_name(left[0])} is an SVG that{others} keeps its colours; "
            "import it as editable objects to recolour it."
        )


def _is_svg(image: Element) -> bool:
    if is_embedded(image):
        return href(image)[:14].lower() == "data:image/svg"
    return href(image).lower().partition("#")[0].endswith((".svg", ".svgz"))


def _opened(
    holder: Document, image: Element, read: Callable[[Document], "Drawing"]
) -> "Drawing | None":
    """None if it is linked or damaged, or holds images of its own."""
    if not is_embedded(image):
        return None
    try:
        document = Document(read_image(holder, image)[0], f"an image in {holder.name}")
        return read(document) if next(document.all("image"), None) is None else None
    except HuedotError:
        return None
