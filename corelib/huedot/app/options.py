"""Each job's options, defined once for the command line, the dialogs and Python."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from huedot.errors import HuedotError

if TYPE_CHECKING:
    pass


class Spec(NamedTuple):
    metavar: str
    """Empty for a switch."""
    help: str
    parse: Callable[[str], Any] = str
    choices: tuple[str, ...] | None = None


def option(default: Any, *spec: Any, choices: tuple[str, ...] | None = None) -> Any:
    """A tuple as the default makes the option repeatable."""
    return field(default=default, metadata={"spec": Spec(*spec)._replace(choices=choices)})


@dataclass(frozen=True, kw_only=True)
class Options:
    given: frozenset[str] = field(default=frozenset(), compare=False)
    """The names of those that the user chose, if they came from `among`."""

    @classmethod
    def specs(cls) -> dict[str, tuple[Any, Spec]]:
        return {f.name: (f.default, f.metadata["spec"]) for f in fields(cls) if f.metadata}

    @classmethod
    def among(cls, values: Mapping[str, Any]) -> Self:
        """From those of the values that it has a field for."""
        chosen = {name: values[name] for name in cls.specs() if name in values}
        return cls(**chosen, given=frozenset(chosen))

    def __post_init__(self) -> None:
        for name, (default, spec) in self.specs().items():
            value = getattr(self, name)
            if spec.choices and value not in spec.choices:
                raise HuedotError(f"{name} must be {' or '.join(spec.choices)}, not {value!r}.")
            if default == () and isinstance(value, str):
                object.__setattr__(self, name, (value,))
            elif isinstance(value, str):
                object.__setattr__(self, name, spec.parse(value))


@dataclass(frozen=True, kw_only=True)
class Scope(Options):
    select: Sequence[str] = option((), "ID", "work on this object alone")
