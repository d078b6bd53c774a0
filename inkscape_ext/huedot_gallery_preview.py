"""Which large picture the gallery has of the chosen colouring."""

from __future__ import annotations

from typing import Any, Callable

from huedot_gallery_cards import Card
from huedot_gallery_line import Line
from huedot_worker import Message


class Preview:
    def __init__(self, line: Line, changed: Callable[[], object]) -> None:
        self._line, self._changed = line, changed
        self.picture: Any = None
        self.spotlight: Any = None
        """The picture, with one group picked out."""
        self._card: Card | None = None
        self._pointed_at: int | None = None
        self._size = 400, 400

    def show(self, card: Card | None) -> None:
        """The present picture stays until the worker has drawn this one."""
        self._card = card
        self._sharpen()
        self.point_at(None)

    def resize(self, size: tuple[int, int]) -> None:
        self._size = size
        self._sharpen()

    def point_at(self, group: int | None) -> None:
        def shown(reply: Message) -> None:
            if self._pointed_at == group and self._card is card:
                self.spotlight = reply["picture"]

        self._pointed_at, card = group, self._card
        if card and group is not None:
            self._line.ask_of_groups("spotlight", shown, key=card.key, group=group, size=self._size)
        else:
            self.spotlight = None
            self._changed()

    def _sharpen(self) -> None:
        def sharpened(reply: Message) -> None:
            picture = reply.pop("picture")
            vars(card).update(reply)  # its colours, by the present groups
            if self._card is card:
                self.picture = picture

        if (card := self._card) and self._line.grouping >= 0:
            self._line.ask_of_groups("preview", sharpened, key=card.key, size=self._size)
