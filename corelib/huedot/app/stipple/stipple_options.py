"""Stipple's options, for files and documents."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from huedot.app.scope import Scope
from huedot.app.stipple.finish import Finish
from huedot.options import kinds
from huedot.options.option import Option
from huedot.pointillism.dot_options import DotOptions


def _is_length(value: Any) -> bool:
    return isinstance(value, str) or kinds.is_positive(value)


@dataclass(frozen=True, kw_only=True)
class StippleOptions(Finish, DotOptions, Scope):
    dot_size: Annotated[
        str | float | None,
        Option(
            "a dot's width, such as 0.8mm or 4px, in place of a number of dots",
            "SIZE",
            "a length above zero",
            _is_length,
            unit="any CSS unit, or else px",
        ),
    ] = None
    focus: Annotated[
        Sequence[str],
        kinds.texts("finer dots under this shape, and coarser elsewhere; it is not painted", "ID"),
    ] = ()
    no_overlap: Annotated[bool, kinds.switch("keep every dot apart from the others")] = False
    again: Annotated[
        bool, kinds.switch("rerun earlier dots with their own settings, but for any given")
    ] = False
