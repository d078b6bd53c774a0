"""The options that mean the same for pixels and for files."""

import math
import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

from huedot import limits
from huedot.color.spelling import Color
from huedot.options import kinds
from huedot.options.option import Option
from huedot.options.options import Options

if TYPE_CHECKING:
    from huedot.pointillism.style import PainterStyle

Inks = int | str | Path | Iterable[Color] | None
FAITHFUL_DOTS = 60_000  # enough to fuse to a photo
OVERPRINTED_DOTS = 150_000  # each ink has dots of its own in the darks


def _count_or_colors(help: str) -> Option:
    count, colors = kinds.count(help, limits.INKS), kinds.colors(help, "P")

    def parse(text: str) -> int | str:
        digits = text.strip()
        return int(digits) if digits.isdecimal() and len(digits) < 3 else text  # 333 is a grey

    def accepts(value: Any) -> bool:
        value = parse(value) if isinstance(value, str) else value
        return count.accepts(value) or colors.accepts(value)

    def convert(value: Any) -> Any:
        value = parse(value) if isinstance(value, str) else value
        return count.convert(value) if count.accepts(value) else colors.convert(value)

    expected = f"{count.expected}, or {colors.expected}"
    return Option(help, "N|P", expected, accepts, parse, convert, count.bounds, "inks")


@dataclass(frozen=True, kw_only=True)
class DotOptions(Options):
    """One that is added here reaches the command line, the settings and `Technique`."""

    dots: Annotated[
        int | None,
        kinds.count(
            f"how many dots, in all; by default the painter's own number, or {FAITHFUL_DOTS:,} "
            f"with inks or at full fidelity, or {OVERPRINTED_DOTS:,} with overprint",
            limits.DOTS,
        ),
    ] = None
    style: Annotated[
        str | Path | PainterStyle, kinds.style_or_file("the painter to follow", "PainterStyle")
    ] = "seurat"
    aspect: Annotated[
        float | None,
        kinds.number("a dot's length over its width, in place of the painter's", "RATIO", 1, 6),
    ] = None
    fidelity: Annotated[
        float | None,
        kinds.amount(
            "from the painter's light to the photo's own colours; by default 0, or 1 with inks"
        ),
    ] = None
    division: Annotated[float, kinds.amount("how strongly colour is divided")] = 0.5
    halo: Annotated[float, kinds.amount("added contrast along contours")] = 0.2
    detail: Annotated[float, kinds.amount("finer regions, and smaller dots on edges")] = 0.5
    brightness: Annotated[float, kinds.number("darken or lighten the picture", "AMOUNT", -1, 1)] = (
        0.0
    )
    contrast: Annotated[
        float, kinds.number("flatten or steepen the picture's tones", "AMOUNT", -1, 1)
    ] = 0.0
    inks: Annotated[
        Inks, _count_or_colors("use so many, or these: comma-separated colours or a palette file")
    ] = None
    overprint: Annotated[
        bool, kinds.switch("inks are translucent and multiply, as in risograph or felt pens")
    ] = False
    whole_dots: Annotated[
        bool, kinds.switch("end the picture in whole dots, in place of a cut edge")
    ] = False
    seed: Annotated[int | None, kinds.random_seed("another number scatters the dots anew")] = 0

    @property
    def is_inked(self) -> bool:
        return self.inks is not None

    @property
    def faithfulness(self) -> float:
        """The fidelity that was chosen, or else the usual one."""
        if self.fidelity is not None:
            return self.fidelity
        return 1.0 if self.is_inked else 0.0

    def dot_count(self, painter: PainterStyle) -> int:
        """The number of dots that was chosen, or else the usual one."""
        if self.dots is not None:
            return self.dots
        if self.overprint:
            return OVERPRINTED_DOTS
        if self.is_inked:
            return FAITHFUL_DOTS
        growth = math.pow(FAITHFUL_DOTS / painter.usual_dots, self.faithfulness)
        return round(painter.usual_dots * growth)


def read_inks(inks: Inks) -> int | Iterable[Color] | None:
    """With a typed list or a palette file turned into its colours."""
    if not isinstance(inks, str | os.PathLike):
        return inks
    from huedot.color.palettes import read_palette

    return read_palette(inks)
