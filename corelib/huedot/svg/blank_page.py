"""A new document."""

from huedot.svg.document import INKSCAPE, SVG, Document
from huedot.svg.geometry import Box


def blank_page(size: tuple[float, float], dpi: float | None = None) -> Document:
    """`size` is in user units: CSS pixels, or so many to the inch."""
    width, height = (f"{side * 25.4 / dpi:.9g}mm" if dpi else f"{side:.9g}" for side in size)
    page = f'<svg xmlns="{SVG}" xmlns:inkscape="{INKSCAPE}" viewBox="{Box(0, 0, *size)}"'
    return Document(f'{page} width="{width}" height="{height}"/>'.encode(), "The picture")
