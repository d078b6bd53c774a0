"""Stipple's options."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from huedot.app.numbers import decimal, whole
from huedot.color.spelling import Color
from huedot.pointillism.technique import DEFAULT_DOTS, Technique

if TYPE_CHECKING:
    from huedot.pointillism.style import PainterStyle
from huedot.app.options import Scope, option


def count_or_text(text: str) -> int | str:
    return int(text) if text.strip().isdecimal() and len(text.strip()) < 3 else text


@dataclass(frozen=True, kw_only=True)
class StippleOptions(Scope):
    dots: int = option(DEFAULT_DOTS, "N", "how many dots, in all", whole)
    dot_size: str | float | None = option(
        None, "SIZE", "a dot's width, such as 0.8mm or 4px, in place of --dots"
    )
    aspect: float | None = option(
        None, "RATIO", "1..6: a dot's length over its width, in place of the painter's", decimal
    )
    style: "str | Path | PainterStyle" = option("seurat", "STYLE", "a style's name or file")
    fidelity: float = option(
        Technique.fidelity, "AMOUNT", "0..1: from the painter's tones to the photo's", decimal
    )
    division: float = option(
        Technique.division, "AMOUNT", "0..1: how strongly colour is divided", decimal
    )
    halo: float = option(Technique.halo, "AMOUNT", "0..1: added contrast along contours", decimal)
    detail: float = option(
        Technique.detail, "AMOUNT", "0..1: finer regions, and smaller dots on edges", decimal
    )
    ground: str = option("auto", "auto|none|COLOUR", "what lies under the dots")
    inks: int | str | Path | Iterable[Color] | None = option(
        None,
        "N|P",
        "use N inks, or these: comma-separated colours or a palette file",
        count_or_text,
    )
    no_overlap: bool = option(False, "", "keep every dot apart from the others")
    shapes: str = option(
        "auto",
        "auto|ellipses|paths",
        "editable ellipses, or paths, which are lighter",
        choices=("auto", "ellipses", "paths"),
    )
    seed: int = option(0, "N", "another number scatters the dots anew", whole)
    again: bool = option(False, "", "rerun earlier dots with their own settings, but for any given")
