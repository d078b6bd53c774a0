"""Lengths, transforms and viewports."""

import math
import re
from collections.abc import Collection
from functools import reduce
from typing import NamedTuple

import numpy as np

from huedot.arrays import Floats
from huedot.svg.document import INKSCAPE, Element, kind

PX_IN_UNIT = {
    "px": 1,
    "pt": 96 / 72,
    "pc": 16,
    "in": 96,
    "mm": 96 / 25.4,
    "cm": 96 / 2.54,
    "q": 96 / 101.6,
    "em": 16,
    "ex": 8,
}
UNSIZED_PAGE = 512.0
NUMBER = r"[-+]?(?:\d++\.?\d*+|\.\d++)(?:[eE][-+]?\d++)?"
_LENGTH = re.compile(rf"\s*({NUMBER})\s*([a-z]*|%)\s*", re.IGNORECASE)
_PLACED = tuple(f"{{*}}{n}" for n in ("rect", "image", "use", "text", "circle", "ellipse", "line"))
_COORDINATES = ("x", "y", "width", "height", "cx", "cy", "r", "rx", "ry", "x1", "y1", "x2", "y2")


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def union(self, other: Box) -> Box:
        x, y = min(self.x, other.x), min(self.y, other.y)
        right, bottom = (
            max(self.x + self.width, other.x + other.width),
            max(self.y + self.height, other.y + other.height),
        )
        return Box(x, y, right - x, bottom - y)

    def grown(self, factor: float) -> Box:
        """A square about the same centre."""
        side = factor * max(self.width, self.height)
        return Box(self.x + (self.width - side) / 2, self.y + (self.height - side) / 2, side, side)

    def padded(self, share: float) -> Box:
        pad = share * max(self.width, self.height)
        return Box(self.x - pad, self.y - pad, self.width + 2 * pad, self.height + 2 * pad)

    def within(self, other: Box) -> Box:
        left = max(other.x - self.x, 0)
        top = max(other.y - self.y, 0)
        right = max(self.x + self.width - other.x - other.width, 0)
        bottom = max(self.y + self.height - other.y - other.height, 0)
        return Box(
            self.x + left, self.y + top, self.width - left - right, self.height - top - bottom
        )

    def transformed(self, matrix: Floats) -> Box:
        """By a matrix that only scales and moves."""
        x, y, _ = matrix @ [self.x, self.y, 1]
        return Box(x, y, self.width * matrix[0, 0], self.height * matrix[1, 1])

    def attributes(self) -> dict[str, str]:
        return {name: f"{value:.9g}" for name, value in self._asdict().items()}

    def __str__(self) -> str:
        return " ".join(self.attributes().values())


def numbers(text: str) -> list[float]:
    return [value for number in re.findall(NUMBER, text) if abs(value := float(number)) < 1e30]


def length(text: str | None, whole: float | None = None) -> float | None:
    """In user units; None if absent or unreadable, or if a percentage of no `whole`."""
    match = _LENGTH.fullmatch(text or "")
    if not match or abs(float(match[1])) > 1e30:
        return None
    unit = whole and whole / 100 if match[2] == "%" else PX_IN_UNIT.get(match[2].lower() or "px")
    return float(match[1]) * unit if unit else None


def has_percentages(top: Element) -> bool:
    """Whether anything in it is placed by shares of the viewport."""
    return any("%" in shape.get(name, "") for shape in top.iter(*_PLACED) for name in _COORDINATES)


def affine(
    a: float = 1, b: float = 0, c: float = 0, d: float = 1, e: float = 0, f: float = 0
) -> Floats:
    return np.array([[a, c, e], [b, d, f], [0, 0, 1]], float)


def format_matrix(matrix: Floats) -> str:
    return "matrix({})".format(" ".join(f"{value:.9g}" for value in matrix[:2].T.ravel()))


def parse_transform(text: str) -> Floats:
    matrix = affine()
    for name, arguments in re.findall(r"\b([a-zA-Z]++)\s*+\(([^()]*+)\)", text):
        match name, numbers(arguments):
            case "matrix", [a, b, c, d, e, f]:
                matrix = matrix @ affine(a, b, c, d, e, f)
            case "translate", [x, *rest]:
                matrix = matrix @ affine(e=x, f=rest[0] if rest else 0)
            case "scale", [x, *rest]:
                matrix = matrix @ affine(a=x, d=rest[0] if rest else x)
            case "rotate", [degrees, *centre]:
                x, y = centre if len(centre) == 2 else (0, 0)
                cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
                matrix = matrix @ affine(cos, sin, -sin, cos, x, y) @ affine(e=-x, f=-y)
            case "skewX", [degrees]:
                matrix = matrix @ affine(c=math.tan(math.radians(degrees)))
            case "skewY", [degrees]:
                matrix = matrix @ affine(b=math.tan(math.radians(degrees)))
    return matrix


def read_box(text: str) -> Box | None:
    values = numbers(text)
    return Box(*values) if len(values) == 4 and min(values[2:]) > 1e-30 else None


def view_box(element: Element) -> Box | None:
    return read_box(element.get("viewBox", ""))


def fit(content: Box, viewport: Box, element: Element) -> Floats:
    """The matrix that puts content in the viewport, by the element's preserveAspectRatio."""
    rule = element.get("preserveAspectRatio", "")
    across, down = viewport.width / content.width, viewport.height / content.height
    if "none" not in rule:
        across = down = max(across, down) if "slice" in rule else min(across, down)
    left = 0 if "xMin" in rule else 1 if "xMax" in rule else 0.5
    top = 0 if "YMin" in rule else 1 if "YMax" in rule else 0.5
    x = viewport.x + left * (viewport.width - content.width * across) - content.x * across
    y = viewport.y + top * (viewport.height - content.height * down) - content.y * down
    return affine(across, 0, 0, down, x, y)


def page_box(root: Element) -> Box:
    """The first page, in CSS pixels."""
    view = view_box(root) or Box(0, 0, UNSIZED_PAGE, UNSIZED_PAGE)
    width, height = (max(length(root.get(name)) or 0, 0) for name in ("width", "height"))
    width = width or (height * view.width / view.height if height else view.width)
    return Box(0, 0, width, height or width * view.height / view.width)


def user_to_page(root: Element) -> Floats:
    view = view_box(root)
    return fit(view, page_box(root), root) if view else affine()


def page_units(root: Element) -> Floats:
    """From the numbers on Inkscape's pages to CSS pixels. They ignore the viewBox's origin."""
    page = page_box(root)
    view = view_box(root) or page
    return affine(a=page.width / view.width, d=page.height / view.height)


def pages_of(root: Element) -> dict[Element, Box]:
    """Those that the document lists, in CSS pixels."""
    pages = {}
    for page in root.iter(f"{{{INKSCAPE}}}page"):
        own = Box(*(length(page.get(name)) or 0 for name in Box._fields))
        pages[page] = own.transformed(page_units(root))
    # From Inkscape 1.5, pages are views among the definitions.
    for view in root.iterfind("{*}defs/{*}view"):
        if shown := view_box(view):
            pages[view] = shown.transformed(user_to_page(root))
    return pages


def all_pages(root: Element, without: Collection[Element] = ()) -> Box:
    """In CSS pixels."""
    boxes = (box for page, box in pages_of(root).items() if page not in without)
    return reduce(Box.union, boxes, page_box(root))


def user_space(element: Element) -> tuple[Floats, Box]:
    """The matrix from the element's user units to CSS pixels, and what its percentages are of."""
    root, *inner = reversed([element, *element.iterancestors()])
    matrix, reference = user_to_page(root), view_box(root) or page_box(root)
    for step in inner:
        matrix = matrix @ parse_transform(step.get("transform", ""))
        if kind(step) == "svg":
            viewport = Box(
                length(step.get("x"), reference.width) or 0,
                length(step.get("y"), reference.height) or 0,
                length(step.get("width"), reference.width) or reference.width,
                length(step.get("height"), reference.height) or reference.height,
            )
            reference = view_box(step) or Box(0, 0, viewport.width, viewport.height)
            matrix = matrix @ fit(reference, viewport, step)
    return matrix, reference
