"""The Stipple window's numbers: which ones each use has, and how a slider spans them."""

from __future__ import annotations

import math
from typing import Any, Mapping, NamedTuple

STEPS = 100


class Knob(NamedTuple):
    name: str
    """Of its reading."""
    title: str
    tip: str
    low: float
    high: float
    """Of the slider. Any number may be typed."""
    unit: str = ""
    unlimited: str = ""
    """What its top is called, if that stands for no number at all."""

    def text_at(self, step: float) -> str:
        """As a setting: a round number, or nothing for no limit."""
        share = step / STEPS
        if self.low <= 0:
            return f"{round(self.low + share * (self.high - self.low), 2) + 0:g}"
        if self.unlimited and share >= 1:
            return ""
        return f"{float(f'{self.low * (self.high / self.low) ** share:.2g}'):g}"

    def step_of(self, value: float | None) -> float:
        if value is None:
            return STEPS
        if self.low <= 0:
            return STEPS * (value - self.low) / (self.high - self.low)
        return STEPS * math.log(max(value, self.low) / self.low, self.high / self.low)

    def spelled(self, value: float | None) -> str:
        if value is None:
            return ""
        return f"{value:,.0f}" if value >= 1000 else f"{value:.3g}"


DOTS = Knob("dots", "Dots", "Fewer dots are larger", 500, 300_000)
CEILING = DOTS._replace(
    title="Dots, at most", tip="The picture is lightened to fit", unlimited="any"
)
PEN = Knob("pen", "Pen", "The width of its line. A dot of that width is one tap", 0.1, 5, "mm")
SIZE = Knob("least", "Dot size", "A typical dot's width on the page", 0.1, 20, "mm")
SMALLEST = SIZE._replace(title="Smallest", tip="Their width in the faintest tones")
LARGEST = SIZE._replace(name="most", title="Largest", tip="Their width in the strongest tones")
GAP = Knob("gap", "Between", "At least this much is left between any two", 0.1, 10, "mm")
DIVISION = Knob("division", "Divided colour", "From even colour to contrasting touches", 0, 1)
FIDELITY = Knob("fidelity", "Faithful", "From the painter's light to your own colours", 0, 1)
TONES = (
    Knob("brightness", "Brightness", "Darken or lighten the picture", -1, 1),
    Knob("contrast", "Contrast", "Flatten or steepen the picture's tones", -1, 1),
    Knob("detail", "Detail", "From broad and even to crisp on fine detail", 0, 1),
)


def knobs_for(readings: Mapping[str, Any], has_dot_size: bool) -> list[Knob]:
    """A size or a gap that the use does not usually have still gets its knob."""
    is_painting, has_pen = readings["use"] == "painting", readings["pen"] is not None
    knobs = [PEN] if has_pen else []
    if has_dot_size:
        knobs += [SIZE] if is_painting else [SMALLEST, LARGEST]
    if readings["gap"] is not None:
        knobs.append(GAP)
    if readings["use"] == "cut":
        knobs.append(CEILING._replace(title="Holes, at most"))
    else:
        knobs.append(CEILING if has_pen or has_dot_size else DOTS)
    if is_painting:
        knobs += [DIVISION, FIDELITY]
    return [*knobs, *TONES]
