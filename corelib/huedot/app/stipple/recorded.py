"""One result's settings, as they are shown."""

import shlex
from collections.abc import Mapping
from typing import NamedTuple

from huedot.options.option import flag_of


class Recorded(NamedTuple):
    id: str | None
    photo: str | None
    """The bitmap file that the dots were made from."""
    settings: dict[str, str]

    def __str__(self) -> str:
        words = []
        for name, text in self.settings.items():
            flag = flag_of(name)
            if name == "focus":
                for shape in focus_ids(self.settings):
                    words += [flag, shape]
            else:
                words += [flag] if text == "true" else [flag, text]
        return f"{self.photo or self.id}: {shlex.join(words)}"


def focus_ids(settings: Mapping[str, str]) -> list[str]:
    """They are recorded in a shell's quoting, as design tools put spaces in ids."""
    try:
        return shlex.split(settings.get("focus", ""))
    except ValueError:
        return []
