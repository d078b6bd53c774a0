"""The options for learning a style."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from huedot.options import kinds
from huedot.options.options import Options

if TYPE_CHECKING:
    from huedot.recolor.style import PatternStyle


@dataclass(frozen=True, kw_only=True)
class TrainingOptions(Options):
    base: Annotated[
        str | Path | PatternStyle,
        kinds.style_or_file(
            "for patterns: the style to lean on, whose terms are inherited; "
            "colourlovers is non-commercial",
            "PatternStyle",
        ),
    ] = "open"
    seed: Annotated[
        int, kinds.random_seed("another number gives a slightly different fit", or_none=False)
    ] = 0
