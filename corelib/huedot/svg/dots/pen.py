"""A plotter's pen, and its strokes as SVG text."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from PIL import ImageColor

from huedot.arrays import Floats, Ints
from huedot.color.spelling import Rgb, to_hex
from huedot.kernels import svgtext
from huedot.svg.dots.marks import DOT
from huedot.svg.geometry import format_matrix

DOTS_A_PATH = 1000
WIDTH_DIGITS = 3  # numbers are written to a thousandth of the pen's width, or finer


class Pen(NamedTuple):
    color: Rgb
    width: float

    @property
    def name(self) -> str:
        """Of two names for a colour, the last is the printer's: cyan, and not aqua."""
        names = [name for name in ImageColor.colormap if ImageColor.getrgb(name) == self.color]
        return max(names, default=to_hex(self.color))

    def markup(
        self, centres: Floats, figures: Sequence[Floats], figure_of: Ints, skew: Floats | None
    ) -> list[bytes]:
        """The contents of each batch. A pen stays round in a frame that has this `skew`."""
        decimals = max(math.ceil(WIDTH_DIGITS - math.log10(self.width)), 0)
        attributes = (
            f'style="fill:none;stroke:{to_hex(self.color)};stroke-width:{self.width:.6g};'
            f'stroke-linecap:round;stroke-linejoin:round" {DOT}="0"'
        )
        if skew is not None:
            centres = centres @ skew[:2, :2].T
            attributes += f' transform="{format_matrix(np.linalg.inv(skew))}"'
        texts = [f"l{_relative(figure, decimals)}".encode() for figure in figures]
        lines = [texts[figure] for figure in figure_of.tolist()]
        starts = centres + np.array([figure[0] for figure in figures])[figure_of]
        parts = (slice(first, first + DOTS_A_PATH) for first in range(0, len(lines), DOTS_A_PATH))
        outlines = (svgtext.strokes(starts[part], lines[part], decimals) for part in parts)
        return [f'<path {attributes} d="'.encode() + outline + b'"/>' for outline in outlines]


def _relative(figure: Floats, decimals: int) -> str:
    """Steps are between rounded places, so that errors do not add up."""
    steps = np.diff(figure.round(decimals), axis=0).ravel()
    return " ".join(f"{step:.{decimals}f}" if step else "0" for step in steps.tolist())
