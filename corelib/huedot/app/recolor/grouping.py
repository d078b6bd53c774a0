"""The options that decide the colour groups."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from huedot import limits
from huedot.app.scope import Scope
from huedot.errors import HuedotError
from huedot.options import kinds

TOGETHER = kinds.switch("give the files one colourway: a colour that they share maps alike")


@dataclass(frozen=True, kw_only=True)
class Grouping(Scope):
    """Which parts of the artwork share a colour."""

    structure: Annotated[
        str,
        kinds.choice(
            "keep lights, darks, shading and skin as drawn, or free them as for a pattern",
            "auto",
            "keep",
            "free",
        ),
    ] = "auto"
    free_skin: Annotated[bool, kinds.switch("let skin change colour too")] = False
    groups: Annotated[
        int | None, kinds.count("merge shades into at most this many groups", limits.GROUPS)
    ] = None
    by: Annotated[
        str,
        kinds.choice("what gets a colour group of its own", "color", "group", "layer", "object"),
    ] = "color"
    tie: Annotated[Sequence[str], kinds.texts("give these colours' groups one colour", "A,B")] = ()
    split: Annotated[
        Sequence[str], kinds.texts("make these objects a group of their own", "ID")
    ] = ()
    join: Annotated[
        Sequence[str], kinds.texts("tie all the groups that these objects use", "ID")
    ] = ()
    keep: Annotated[Sequence[str], kinds.texts("lock the groups that this object uses", "ID")] = ()
    keep_black_white: Annotated[bool, kinds.switch("leave black and white as they are")] = False

    @property
    def is_duotone(self) -> bool:
        """Whether there is room for only a light and a dark, so that skin must share a group."""
        return self.groups == 2 and not self.keep_black_white

    def check_shareable(self) -> None:
        if self.by != "color" or self.split:
            raise HuedotError(
                "Files that are recoloured together are grouped by colour, so that each colour "
                f"maps alike in all; leave out {'--split' if self.split else '--by'}."
            )
