"""The gallery's settings, and which of them are remembered for what."""

from __future__ import annotations

import re
from typing import Any

from huedot_memory import recall, remember

TASTE: dict[str, Any] = {
    "style": "open",
    "theme": "",
    "palette": "",
    "variety": 0.5,
    "flat": False,
    "keep_black_white": False,
    "palette_suffix": ".gpl",
}
"""These follow the user from one artwork to the next."""
GROUPING: dict[str, Any] = {"structure": "auto", "groups": 0, "tie": []}
"""These, like the locks, belong to one artwork. No groups means as many as suit it."""
WISHES = "style", "theme", "palette", "variety", "flat"
ARTWORKS_REMEMBERED = 100


class Memory:
    def __init__(self) -> None:
        self.taste = recall("gallery", {**TASTE, "artworks": {}})
        self._artworks: dict[str, Any] = self.taste.pop("artworks")

    def grouping(self, artwork: str) -> dict[str, Any]:
        grouping = {name: self._stored(artwork, name, usual) for name, usual in GROUPING.items()}
        grouping["tie"] = [
            tie for tie in grouping["tie"] if isinstance(tie, list) and all(map(is_hex, tie))
        ]
        return grouping

    def locks(self, artwork: str) -> dict[str, str]:
        locks = self._stored(artwork, "locks", {})
        return {old: new for old, new in locks.items() if new == "" or is_hex(new)}

    def save(self, artwork: str, settings: dict[str, Any], locks: dict[str, str]) -> None:
        self._artworks.pop(artwork, None)
        self._artworks[artwork] = {**{name: settings[name] for name in GROUPING}, "locks": locks}
        latest = dict(list(self._artworks.items())[-ARTWORKS_REMEMBERED:])
        remember("gallery", {**{name: settings[name] for name in TASTE}, "artworks": latest})

    def _stored(self, artwork: str, name: str, default: Any) -> Any:
        record = self._artworks.get(artwork)
        value = record.get(name) if isinstance(record, dict) else None
        return value if type(value) is type(default) else default


def is_hex(color: object) -> bool:
    return isinstance(color, str) and bool(re.fullmatch("#[0-9a-f]{6}", color))
