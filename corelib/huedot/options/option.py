"""One option's definition."""

import reprlib
from collections.abc import Callable
from typing import Any, NamedTuple

from huedot.errors import HuedotError


def _unchanged(value: Any) -> Any:
    return value


class Option(NamedTuple):
    """`kinds` makes the usual ones."""

    help: str
    metavar: str
    """Empty for a switch."""
    expected: str
    """What is accepted, as it would follow "must be"."""
    accepts: Callable[[Any], bool]
    parse: Callable[[str], Any] = str
    """From what is typed, or what a dialog or a recorded setting holds."""
    convert: Callable[[Any], Any] = _unchanged
    """From any accepted value to the form that jobs use."""
    bounds: tuple[float, float] | None = None
    unit: str = ""
    choices: tuple[str, ...] | None = None
    repeatable: bool = False
    default: Any = None
    """`Options` takes it from the field. If it is None, then None is accepted."""

    @property
    def is_switch(self) -> bool:
        return not self.metavar

    @property
    def description(self) -> str:
        """The help, with the range and unit."""
        if not self.bounds:
            return self.help
        low, high = self.bounds
        return f"{low:,}..{high:,} {self.unit}".rstrip() + f": {self.help}"

    def checked(self, name: str, value: Any) -> Any:
        if value is None and self.default is None:
            return None
        if not self.accepts(value):
            raise HuedotError(f"{name} must be {self.expected}, not {reprlib.repr(value)}.")
        return self.convert(value)


def flag_of(name: str) -> str:
    """An option's name on the command line."""
    return f"-{name}" if len(name) == 1 else "--" + name.replace("_", "-")
