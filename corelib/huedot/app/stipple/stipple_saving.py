"""The options for the file that dots are saved in."""

from dataclasses import dataclass
from typing import Annotated

from huedot import limits
from huedot.app.saving import Saving
from huedot.options import kinds


@dataclass(frozen=True, kw_only=True)
class StippleSaving(Saving):
    format: Annotated[
        str | None, kinds.choice("of files in a folder; svg if not given", "svg", "png")
    ] = None
    width: Annotated[
        int | None,
        kinds.count("a PNG's width, in place of the page's", limits.PNG_SIDE, "PX", "pixels"),
    ] = None
