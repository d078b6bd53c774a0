"""What resvg's work costs, and when that is too much.

Times are in nanoseconds. They were measured, and rounded down.
"""

import math
from collections import defaultdict

from huedot import limits
from huedot.errors import HuedotError
from huedot.svg.document import Element, kind
from huedot.svg.geometry import length, numbers

OBJECT = 5000
PATH_CHARACTER = 40
EDGE_PIXEL = 100
# For each pixel:
PLAIN_PAINT = 15  # from 1 if it is opaque to 30 if it is not
SERVED_PAINT = 70  # a gradient or a pattern
IMAGE = 400  # each clone is decoded anew
GRADIENT_STOP = 0.6
LAYER = 70  # what has an opacity, a clip, a mask or a filter is drawn apart, and then laid on
PRIMITIVE = 70
BLANK_TILE = 0.3
_OCTAVE_STEPS = 25  # an octave of noise takes as long as looking at so many neighbours
_CROWD = 100  # past so many dashes within a line's width, each is slower in proportion
_LEAST_AREA = 200 * 200  # the filter steps that are allowed here take two seconds

DRAWING, FILTERING, LETTERS, DASHES = "drawing", "filtering", "letters", "dashes"
_SETTINGS = {
    "feMorphology": "morphology radius",
    "feTurbulence": "turbulence octaves",
    "feConvolveMatrix": "convolution order",
}

type Work = defaultdict[str, float]
"""The time for DRAWING and FILTERING; how many LETTERS and DASHES; and each primitive's steps."""


class Allowance:
    def __init__(self, canvas: tuple[float, float], markup_bytes: int) -> None:
        self._at = "{:.0f} x {:.0f} pixels".format(*canvas)
        pixels = math.prod(canvas)
        always, never = (each * max(pixels, _LEAST_AREA) for each in limits.FILTER_STEPS_A_PIXEL)
        self._steps = max(always, min(limits.FILTER_STEPS, never))
        seconds = limits.RENDER_SECONDS * max(pixels / limits.RENDER_PIXELS, 1)
        self._time = 1e9 * seconds * max(markup_bytes / limits.RENDER_BYTES, 1)

    def check(self, work: Work, share: float = 1) -> None:
        """`share` is how much of the work is in view."""
        if work[LETTERS] > limits.LETTERS:
            raise HuedotError(
                f"The drawing has over {limits.LETTERS:,} characters of text, counting every "
                "clone, which is too slow to render; remove or hide some."
            )
        if work[DASHES] > limits.DASHES:
            raise HuedotError(
                f"The drawing has too many dashes to render (at most {limits.DASHES:,}, or fewer "
                "on very wide lines); lengthen the dashes, or make the lines solid."
            )
        if share * sum(work.get(name, 0) for name in _SETTINGS) > self._steps:
            raise HuedotError(
                f"A filter in the drawing is too slow to render at {self._at}; "
                f"lower its {_SETTINGS[max(_SETTINGS, key=work.__getitem__)]}, or remove it."
            )
        if share * (work[DRAWING] + work[FILTERING]) > self._time:
            cause = "clones, patterns, markers, masks, clips or translucent groups"
            raise HuedotError(
                f"The drawing's {'filters' if work[FILTERING] > work[DRAWING] else cause} are "
                f"too slow to render at {self._at}; remove or hide some."
            )


def check_tile(width: float, height: float) -> None:
    """A pattern's whole tile is rendered, however little of it shows."""
    if max(width, 1) * max(height, 1) > limits.TILE_PIXELS:
        raise HuedotError(
            f"A pattern's tile would be drawn with over {limits.TILE_PIXELS:,} pixels; "
            "scale down the pattern, or the objects that it fills."
        )


def check_text(letters: float) -> None:
    if letters > limits.LETTERS_A_TEXT:
        raise HuedotError(
            f"A text in the drawing has over {limits.LETTERS_A_TEXT:,} characters, which is "
            "too slow to render; split it or hide it."
        )


def dashes_a_unit(array: str, stroke_width: float, font_size: float, whole: float) -> float:
    """Along a line, with crowded ones counted as several. Percentages are of `whole`."""
    steps = [
        (length(step, whole) or 0) * (font_size / 16 if step.endswith(("em", "ex")) else 1)
        for step in array.replace(",", " ").split()
    ]
    if sum(steps) <= 0 or min(steps) < 0:
        return 0
    density = len(steps) / 2 / sum(steps)
    return density * max(density * stroke_width / _CROWD, 1)


def steps_a_pixel(primitive: Element, unit: float, side: float) -> float:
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
