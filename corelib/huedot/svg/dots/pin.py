"""Where a focus shape lay on a result's picture, so that it stays there when the dots move."""

import json
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from huedot.svg.document import Element
from huedot.svg.dots.marks import FOCUS
from huedot.svg.geometry import Box

SLACK = 0.01  # of a shape's size; its bounds are measured by rendering


class Pin(NamedTuple):
    bounds: Box
    """The shape's, in its parent's units."""
    matrix: tuple[float, ...]
    """In SVG's order, from those units to the picture as a unit square."""

    def holds(self, bounds: Box) -> bool:
        """Whether the shape has been left alone. If not, it counts where it is now."""
        slack = SLACK * max(bounds.width, bounds.height)
        return bool(np.allclose(self.bounds, bounds, rtol=0, atol=slack))


def read_pins(result: Element) -> dict[str, Pin]:
    """By their shapes' ids. Empty if there are none that can be read."""
    pins = {}
    try:
        for name, (bounds, matrix) in json.loads(result.get(FOCUS, "")).items():
            a, b, c, d, e, f = map(float, matrix)
            pins[name] = Pin(Box(*map(float, bounds)), (a, b, c, d, e, f))
    except ValueError, TypeError, AttributeError, OverflowError, RecursionError:
        return {}
    return pins


def write_pins(result: Element, pins: Mapping[str, Pin]) -> None:
    if pins:
        result.set(FOCUS, json.dumps(dict(pins)))
