"""Public functions whose keywords are options."""

import inspect
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from functools import wraps
from typing import Any

from huedot.options.options import Options

_given: ContextVar[Mapping[str, Any]] = ContextVar("given")


def documents[Function: Callable[..., Any]](*sets: type[Options]) -> Callable[[Function], Function]:
    """Put an entry for each keyword that these define in place of the docstring's `{options}`."""
    definitions = {name: option for each in sets for name, option in each.definitions().items()}

    def fill(function: Function) -> Function:
        lines = []
        for name in inspect.signature(function).parameters:
            if option := definitions.get(name):
                sentence = option.help[0].upper() + option.help[1:]
                unit = f" ({option.unit})" if option.unit else ""
                lines += [f"{name} : {option.expected}{unit}", f"    {sentence}."]
        docstring = inspect.cleandoc(function.__doc__ or "")
        function.__doc__ = docstring.replace("{options}", "\n".join(lines))
        return function

    return fill


def tracks_keywords[**Parameters, Result](
    function: Callable[Parameters, Result],
) -> Callable[Parameters, Result]:
    """For `given_keywords`, as Python cannot tell a default from the same value passed."""

    @wraps(function)
    def tracked(*arguments: Parameters.args, **keywords: Parameters.kwargs) -> Result:
        token = _given.set(keywords)
        try:
            return function(*arguments, **keywords)
        finally:
            _given.reset(token)

    return tracked


def given_keywords() -> Mapping[str, Any]:
    """Those that the caller wrote, inside a function that `tracks_keywords`."""
    return _given.get()
