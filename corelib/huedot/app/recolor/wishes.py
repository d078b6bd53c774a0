"""The options that decide the suggestions."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from huedot.app.numbers import decimal, whole
from huedot.color.spelling import Color

if TYPE_CHECKING:
    from huedot.recolor.style import PatternStyle
from huedot.app.options import Options, option


@dataclass(frozen=True, kw_only=True)
class Wishes(Options):
    """What the suggestions should be like."""

    style: "str | Path | PatternStyle" = option("default", "STYLE", "a style's name or file")
    lock: Sequence[str] | Mapping[str, Color] = option(
        (), "OLD[=NEW]", "keep a group's colour, or fix it to NEW"
    )
    palette: str | Path | Iterable[Color] | None = option(
        None, "P", "use only these: comma-separated colours, a palette file, a photo, or 'own'"
    )
    near: float = option(0.0, "AMOUNT", "0..1: stay near the present colours", decimal)
    match: str | Path | None = option(None, "IMAGE", "suit a page or scene")
    variety: float = option(0.5, "AMOUNT", "0..1: from the best scores to the most unlike", decimal)
    color_vision: bool = option(False, "", "keep neighbours distinct for colour-blind viewers")
    seed: int = option(0, "N", "another number gives other suggestions", whole)
