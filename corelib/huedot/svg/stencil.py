"""Serialised SVG with holes in it, so that each further colouring is only a join."""

import os
from collections.abc import Callable, Hashable


class Stencil[Hole: Hashable]:
    def __init__(self) -> None:
        self._mark = os.urandom(8).hex()  # random, so that no document can contain it
        self._numbers: dict[Hole, int] = {}
        self._pieces: list[bytes] = []
        self._order: list[int] = []

    def hole(self, hole: Hole) -> str:
        """The text that stands for the hole until the stencil is cut."""
        return f"{self._mark}{self._numbers.setdefault(hole, len(self._numbers))}{self._mark}"

    def cut(self, text: bytes) -> None:
        self._pieces = text.split(self._mark.encode())
        self._order = [int(number) for number in self._pieces[1::2]]

    def fill(self, text_of: Callable[[Hole], bytes]) -> bytes:
        texts = [text_of(hole) for hole in self._numbers]
        pieces = self._pieces.copy()
        pieces[1::2] = [texts[number] for number in self._order]
        return b"".join(pieces)
