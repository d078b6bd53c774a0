"""The options for drawing dots once they are placed."""

from dataclasses import dataclass
from typing import Annotated

from huedot.options import kinds
from huedot.options.options import Options


@dataclass(frozen=True, kw_only=True)
class Finish(Options):
    ground: Annotated[
        str, kinds.text("what lies under the dots: auto, none or a colour", "auto|none|COLOUR")
    ] = "auto"
    shapes: Annotated[
        str,
        kinds.choice("editable ellipses, or paths, which are lighter", "auto", "ellipses", "paths"),
    ] = "auto"
