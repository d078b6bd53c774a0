"""A set of options that are checked together."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from functools import cache
from typing import Any, Self, get_args

from huedot.options.option import Option


@dataclass(frozen=True, kw_only=True)
class Options:
    """A subclass defines each option as a field: `name: Annotated[type, Option] = default`."""

    given: frozenset[str] = field(default=frozenset(), compare=False)
    """The names of those that the user chose, if they came from `among`."""

    @classmethod
    @cache
    def definitions(cls) -> Mapping[str, Option]:
        return {
            each.name: annotation._replace(default=each.default)
            for each in fields(cls)
            for annotation in get_args(each.type)
            if isinstance(annotation, Option)
        }

    @classmethod
    def among(cls, values: Mapping[str, Any]) -> Self:
        """From those of the values that it has a field for."""
        chosen = {name: values[name] for name in cls.definitions() if name in values}
        return cls(**chosen, given=frozenset(chosen))

    def __post_init__(self) -> None:
        for name, option in self.definitions().items():
            object.__setattr__(self, name, option.checked(name, getattr(self, name)))
