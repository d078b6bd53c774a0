"""The options that decide the colour groups."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from huedot.app.numbers import whole

if TYPE_CHECKING:
    pass
from huedot.app.options import Scope, option


@dataclass(frozen=True, kw_only=True)
class Grouping(Scope):
    """Which parts of the artwork share a colour."""

    groups: int | None = option(
        None, "N", "merge shades into at most this many groups, 1 to 32", whole
    )
    by: str = option(
        "color",
        "WHAT",
        "make a group of each color, group, layer or object",
        choices=("color", "group", "layer", "object"),
    )
    tie: Sequence[str] = option((), "A,B", "give these colours' groups one colour")
    split: Sequence[str] = option((), "ID", "make these objects a group of their own")
    join: Sequence[str] = option((), "ID", "tie all the groups that these objects use")
    keep: Sequence[str] = option((), "ID", "lock the groups that this object uses")
    keep_black_white: bool = option(False, "", "leave black and white as they are")
