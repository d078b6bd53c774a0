"""Roughly how long and how large shapes are, for estimating what they cost to draw."""

import itertools
import re
from collections.abc import Iterator
from functools import lru_cache

from huedot.svg.document import Element, kind
from huedot.svg.geometry import NUMBER, Box, length, numbers

type Lines = list[list[complex]]

_COMMAND = re.compile(r"([mlhvcsqtaz])([^mlhvcsqtaz]*)", re.IGNORECASE)
_ARITY = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2, "a": 7}
_NUMBER = rf"[\s,]*+((?>{NUMBER}))"
_ARC = re.compile(_NUMBER * 3 + r"[\s,]*+([01])" * 2 + _NUMBER * 2)  # flags need no separators


def outline(shape: Element, viewport: Box) -> Lines:
    """Straight lines round the shape, or through its control points, in its own units."""

    def point(x: str, y: str) -> complex:
        across, down = length(shape.get(x), viewport.width), length(shape.get(y), viewport.height)
        return complex(across or 0, down or 0)

    match kind(shape):
        case "path":
            return _path(shape.get("d", ""))
        case "polygon" | "polyline":
            return _path("M" + shape.get("points", ""))
        case "line":
            return [[point("x1", "y1"), point("x2", "y2")]]
        case "circle" | "ellipse":
            radii = point("r", "r") or point("rx", "ry")
            return [_rectangle(point("cx", "cy") - radii, 2 * radii)]
        case "rect" | "image":
            return [_rectangle(point("x", "y"), point("width", "height"))]
    return []


def total_length(lines: Lines) -> float:
    return sum(abs(end - start) for line in lines for start, end in itertools.pairwise(line))


def enclosed_area(lines: Lines) -> float:
    closed = (itertools.pairwise(line + line[:1]) for line in lines)
    return (
        sum(abs(sum((start.conjugate() * end).imag for start, end in edges)) for edges in closed)
        / 2
    )


def corners(points: list[complex]) -> list[complex]:
    """Of the box round them, from its top left."""
    xs, ys = [point.real for point in points] or [0], [point.imag for point in points] or [0]
    start = complex(min(xs), min(ys))
    return _rectangle(start, complex(max(xs), max(ys)) - start)[:4]


def sides(lines: Lines) -> tuple[float, float]:
    start, _, end, _ = corners([point for line in lines for point in line])
    return (end - start).real, (end - start).imag


def _rectangle(start: complex, size: complex) -> list[complex]:
    return [start, start + size.real, start + size, start + size.imag * 1j, start]


@lru_cache(maxsize=256)  # a drawing is rendered several times
def _path(data: str) -> Lines:
    lines = [[0j]]
    for letter, values in _segments(data):
        here, command = lines[-1][-1], letter.lower()
        origin = here if letter.islower() else 0j
        if command == "z":
            points = [lines[-1][0]]
        elif command == "h":
            points = [complex(origin.real + values[0], here.imag)]
        elif command == "v":
            points = [complex(here.real, origin.imag + values[0])]
        elif command == "a":
            points = [origin + complex(*values[5:])]
            if values[3]:  # the long way round
                points.insert(0, here + 2 * complex(*values[:2]))
        else:
            points = [origin + complex(*values[i : i + 2]) for i in range(0, len(values), 2)]
        if command == "m":
            lines.append(points)
        else:
            lines[-1] += points
    return lines[1:]


def _segments(data: str) -> Iterator[tuple[str, list[float]]]:
    for letter, text in _COMMAND.findall(data):
        if letter in "zZ":
            yield letter, []
            continue
        values = numbers(" ".join(_arc_numbers(text)) if letter in "aA" else text)
        arity = _ARITY[letter.lower()]
        for start in range(0, len(values) - arity + 1, arity):
            yield letter, values[start : start + arity]
            letter = {"m": "l", "M": "L"}.get(letter, letter)


def _arc_numbers(text: str) -> Iterator[str]:
    position = 0
    while arc := _ARC.match(text, position):
        yield from arc.groups()
        position = arc.end()
