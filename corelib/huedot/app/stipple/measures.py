"""The options that are lengths, in the dots' units."""

import math
from dataclasses import replace
from typing import Any, NamedTuple, Self

import numpy as np

from huedot import limits
from huedot.app.stipple.lengths import RANGE, ends, in_mm, is_in_pixels, one_length, pixels
from huedot.app.stipple.stipple_options import StippleOptions
from huedot.arrays import Floats
from huedot.errors import HuedotError

PIXELS_A_DOT = 5  # decoding more would change nothing
FEWEST_PIXELS = 100_000
MOST_PIXELS = PIXELS_A_DOT * limits.DOTS


class Measures(NamedTuple):
    dot_size: float | tuple[float, float] | None
    pen: float | None
    gap: float | None

    @classmethod
    def of(cls, options: StippleOptions, dpi: float | None = None) -> Self:
        """With `dpi`, the dots' units are a bitmap's pixels, and so are "px"."""
        dot_size, pen, gap = options.dot_size, options.pen, options.gap
        return cls(
            None if dot_size is None else _dot_size(dot_size, dpi),
            None if pen is None else one_length(pen, "a pen's width", "0.5mm", dpi),
            None if gap is None else one_length(gap, "a gap", "0.4mm", dpi, or_zero=True),
        )

    @property
    def typical_dot(self) -> float | None:
        """Its width, unless that follows from the number of dots."""
        if isinstance(self.dot_size, tuple):
            return sum(self.dot_size) / 2
        return self.dot_size or self.pen

    def pixels_needed(self, size: tuple[float, float], count: int) -> float:
        dot_size = self.typical_dot
        expected = math.prod(size) / dot_size / dot_size * 3 if dot_size else count
        return max(min(PIXELS_A_DOT * expected, MOST_PIXELS), FEWEST_PIXELS)

    def under_skew(self, skew: Floats | None, options: StippleOptions) -> Self:
        """A skewed frame draws dots closer but leaves them round, so the gap must be wider."""
        if skew is None or self.gap is None:
            return self
        is_range = isinstance(self.dot_size, tuple)
        if not (self.pen or is_range or (self.dot_size and options.inks is not None)):
            raise HuedotError(
                "On a skewed picture, a gap can be kept only between inks of a known size; "
                "give inks and a dot size, or take the skew off."
            )
        widest = float(np.max(self.dot_size or self.pen or 0)) * math.sqrt(options.aspect or 1)
        squeeze = float(np.linalg.svd(skew[:2, :2], compute_uv=False).min())
        return self._replace(gap=(self.gap + widest) / squeeze - widest)


def as_printed(options: StippleOptions, dpi: float) -> StippleOptions:
    """With lengths in a bitmap's pixels put in millimetres, as a rerun measures on the page."""

    def printed(text: str) -> str:
        size = pixels(text)
        return f"{in_mm(size, dpi):.6g}mm" if size and is_in_pixels(text) else text

    lengths: dict[str, Any] = {
        name: RANGE.join(map(printed, ends(typed)))
        for name in Measures._fields
        if (typed := getattr(options, name)) is not None
    }
    return replace(options, **lengths)


def _dot_size(typed: object, dpi: float | None) -> float | tuple[float, float]:
    sizes = [pixels(text, dpi) or 0.0 for text in ends(typed)]
    if len(sizes) > 2 or not all(sizes):
        raise HuedotError(
            f"{typed!r:.60} is not a dot size; write one like 0.8mm, 4px or 0.5..2mm."
        )
    if sizes[0] > sizes[-1]:
        raise HuedotError(f"The dot size {typed} runs backwards; put the smaller one first.")
    return sizes[0] if len(sizes) == 1 else (sizes[0], sizes[1])
