"""Which part of a document a job works on."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated

from huedot.options import kinds
from huedot.options.options import Options


@dataclass(frozen=True, kw_only=True)
class Scope(Options):
    select: Annotated[Sequence[str], kinds.texts("work on this object alone", "ID")] = ()
