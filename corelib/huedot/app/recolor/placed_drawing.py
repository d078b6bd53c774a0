"""Recolouring SVGs that are embedded in a drawing as images."""

from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING

from huedot import limits
from huedot.color.shading import Shading
from huedot.color.spelling import Rgb
from huedot.errors import HuedotError, notify
from huedot.svg import (
    KEPT,
    Document,
    Element,
    Purpose,
    Recoloring,
    Swatch,
    data_uri,
    embedded_drawing,
    image_name,
    is_drawing,
)

if TYPE_CHECKING:
    from huedot.app.recolor.drawing import Drawing


class PlacedDrawing:
    """An embedded SVG that belongs to one part."""

    def __init__(self, drawing: Drawing, part: int) -> None:
        self._drawing, self._part = drawing, part
        self.swatches = [self._outer(swatch) for swatch in drawing.swatches]

    def uri(self, recolor: Recoloring, purpose: Purpose, shading: Shading = Shading.RICH) -> str:
        def inner(swatch: Swatch) -> Rgb:
            return recolor(self._outer(swatch))

        if purpose is Purpose.EDITING:
            return data_uri(self._drawing.file(inner, ".svg", shading), "svg+xml")
        return data_uri(self._drawing.markup(inner, purpose, shading), "svg+xml")

    def _outer(self, swatch: Swatch) -> Swatch:
        return swatch if swatch.part == KEPT else Swatch(self._part, swatch.rgb)


def placed_drawings(
    document: Document, images: Mapping[Element, list[int]], read: Callable[[Document], Drawing]
) -> Iterator[tuple[Element, PlacedDrawing]]:
    """Those that can be recoloured. The user is told of the others."""
    left, objects = [], 0
    for image, appearances in images.items():
        parts = set(appearances)
        if parts == {KEPT} or not is_drawing(image):
            continue
        drawing = _opened(document, image, read) if len(parts) == 1 else None
        if drawing is None:
            left.append(image)
            continue
        objects += len(drawing.swatches) * len(appearances)
        if objects > limits.RENDERED_ELEMENTS:
            raise HuedotError(
                f"{document.name} draws too many objects; remove some of its SVG images."
            )
        yield image, PlacedDrawing(drawing, parts.pop())
    if left:
        others = f", like {len(left) - 1} more," if len(left) > 1 else ""
        notify(
            f"{image_name(left[0])} is an SVG that{others} keeps its colours; "
            "import it as editable objects to recolour it."
        )


def _opened(
    holder: Document, image: Element, read: Callable[[Document], Drawing]
) -> Drawing | None:
    """None if it is linked or damaged, or holds images of its own."""
    try:
        document = embedded_drawing(holder, image)
        return read(document) if document and next(document.all("image"), None) is None else None
    except HuedotError:
        return None
