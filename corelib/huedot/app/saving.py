"""The options of every job that writes files."""

from dataclasses import dataclass
from typing import Annotated

from huedot.options import kinds
from huedot.options.options import Options


@dataclass(frozen=True, kw_only=True)
class Saving(Options):
    force: Annotated[
        bool, kinds.switch("let generated names replace files whose content differs")
    ] = False
