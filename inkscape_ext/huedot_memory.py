"""A window's settings from one run to the next. Nothing here can stop a window."""

from __future__ import annotations

import contextlib
import json
import os
import re
from typing import Any

from huedot_record import data_home

_UNUSABLE = (OSError, ValueError, KeyError, TypeError, RecursionError)


def recall(window: str, defaults: dict[str, Any]) -> dict[str, Any]:
    """The defaults, but for those stored with a value of the same type."""
    values = dict(defaults)
    with contextlib.suppress(*_UNUSABLE), open(_path(window), "rb") as stream:
        stored = json.load(stream)
        for name, default in defaults.items():
            if name in stored and type(stored[name]) is type(default) and _showable(stored[name]):
                values[name] = stored[name]
    return values


def remember(window: str, values: dict[str, Any]) -> None:
    with contextlib.suppress(*_UNUSABLE):
        path = _path(window)
        os.makedirs(os.path.dirname(path), exist_ok=True)
        draft = f"{path}.{os.getpid()}"
        with open(draft, "w", encoding="utf-8") as stream:
            json.dump(values, stream, indent=2)
        os.replace(draft, path)


def _showable(value: object) -> bool:
    """GTK refuses a text with a NUL, or with half a character."""
    return not (isinstance(value, str) and re.search("[\0\ud800-\udfff]", value))


def _path(window: str) -> str:
    return os.path.join(data_home(), "huedot", f"{window}.json")
