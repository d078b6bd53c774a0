"""One result's settings, as they are shown."""

import shlex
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
            words += [flag] if text == "true" else [flag, text]
        return f"{self.photo or self.id}: {shlex.join(words)}"
