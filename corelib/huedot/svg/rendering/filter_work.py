"""Refusing filters that would keep the renderer busy for minutes, by a rough estimate."""

import math
from collections import defaultdict

from huedot import limits
from huedot.errors import HuedotError
from huedot.svg.css.values import URL
from huedot.svg.document import Element, kind
from huedot.svg.geometry import Box, length, numbers, page_box, parse_transform
from huedot.svg.rendering.copies import Copies, drawn_parts
from huedot.svg.rendering.flat_copy import FlatCopy, inherited, style_of
from huedot.svg.rendering.flowed_text import DEFAULT_FONT_SIZE
from huedot.svg.rendering.outlines import corners, outline, sides

_OCTAVE_STEPS = 25  # measured: an octave of noise takes as long as looking at so many neighbours
_FILTER_MARGIN = 1.2  # SVG's default region, over the object's box
_LEAST_AREA = 200 * 200  # what is allowed here takes two seconds
_MOST_CANVASES = 16  # resvg cuts a filter's region to some multiple of the canvas


def check_filters(copy: FlatCopy) -> None:
    copies, canvas = Copies(copy), page_box(copy.top)
    boxes: dict[Element, list[complex]] = {}
    steps: dict[str, float] = defaultdict(float)
    for element, place in copy.drawn.items():
        for url in URL.finditer(style_of(element).get("filter", "")):
            if (effect := copy.linked(url[1])) is None:
                continue
            box = sides([_corners(copy, element, place.viewport, boxes)])
            width, height = (side * place.scale for side in _region(effect, box, place.viewport))
            pixels = min(width * height, _MOST_CANVASES * canvas.width * canvas.height)
            relative = effect.get("primitiveUnits") == "objectBoundingBox"
            unit = place.scale * (min(box) if relative else 1)
            for primitive in effect:
                each = _steps_a_pixel(primitive, unit, math.sqrt(pixels))
                steps[kind(primitive)] += copies.of(element) * pixels * each
    area = max(canvas.width * canvas.height, _LEAST_AREA)
    always, never = (each * area for each in limits.FILTER_STEPS_A_PIXEL)
    if sum(steps.values()) > max(always, min(limits.FILTER_STEPS, never)):
        setting = {
            "feMorphology": "morphology radius",
            "feTurbulence": "turbulence octaves",
            "feConvolveMatrix": "convolution order",
        }[max(steps, key=steps.__getitem__)]
        raise HuedotError(
            f"A filter in the drawing is too slow to render at {canvas.width:.0f} x "
            f"{canvas.height:.0f} pixels; lower its {setting}, or remove it."
        )


def _steps_a_pixel(primitive: Element, unit: float, side: float) -> float:
    """The other primitives, blur among them, cost the same at any setting."""

    def pair(name: str, default: float) -> list[float]:
        values = numbers(primitive.get(name, ""))[:2] or [default]
        return [max(values[0], 0), max(values[-1], 0)]

    match kind(primitive):
        case "feMorphology":
            return math.prod(min(2 * radius * unit, side) for radius in pair("radius", 0))
        case "feTurbulence":
            return pair("numOctaves", 1)[0] * _OCTAVE_STEPS
        case "feConvolveMatrix":
            return math.prod(pair("order", 3))
    return 0


def _region(effect: Element, box: tuple[float, float], viewport: Box) -> list[float]:
    """The width and height of what the filter works on, in the object's units."""
    names = ("width", "height")
    if effect.get("filterUnits") == "userSpaceOnUse":
        return list(FlatCopy.sides(effect, viewport))
    return [
        (length(effect.get(n), 1) or _FILTER_MARGIN) * s for n, s in zip(names, box, strict=True)
    ]


def _corners(
    copy: FlatCopy, element: Element, viewport: Box, known: dict[Element, list[complex]]
) -> list[complex]:
    """Of the box round all that it draws, in its own units; none if it draws nothing."""
    if element not in known:
        known[element] = []  # ends loops
        points = [point for line in outline(element, viewport) for point in line]
        if kind(element) == "text":
            size = length(inherited(element, "font-size")) or DEFAULT_FONT_SIZE
            start = complex(length(element.get("x")) or 0, length(element.get("y")) or 0)
            points += [start, start + size * complex(len(list(element.itertext())), -1)]
        for part in drawn_parts(copy, element):
            matrix = parse_transform(part.get("transform", ""))
            for corner in _corners(copy, part, viewport, known):
                points.append(complex(*matrix[:2] @ [corner.real, corner.imag, 1]))
        known[element] = corners(points) if points else []
    return known[element]
