"""Colourings as the window knows them, and the favourites among them."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import count
from typing import Any


@dataclass(eq=False)
class Card:
    key: int
    """The worker's name for the colouring, which never changes. So Apply gives what was shown."""
    grouping: int
    """Whose groups the colours and names are for."""
    colors: list[str]
    names: list[str]
    title: str
    flat: bool
    picture: Any
    non_commercial: bool

    def looks_like(self, other: Card) -> bool:
        return (self.grouping, self.colors, self.flat) == (other.grouping, other.colors, other.flat)


class Favourites:
    def __init__(self, stored: list[Card]) -> None:
        self.cards = stored
        self._stored = self.listed()

    def listed(self) -> list[tuple[int, str]]:
        return [(card.key, card.title.strip()) for card in self.cards]

    @property
    def changed(self) -> bool:
        return self.listed() != self._stored

    @property
    def unsaved(self) -> int:
        """How many are new, or have new names."""
        return len(set(self.listed()) - set(self._stored))

    def find(self, card: Card | None) -> Card | None:
        if card is None or card in self.cards:
            return card
        return next(filter(card.looks_like, self.cards), None)

    def toggle(self, card: Card) -> None:
        if found := self.find(card):
            self.cards = [other for other in self.cards if other is not found]
            return
        taken, numbers, title = {other.title for other in self.cards}, count(2), card.title
        while card.title and card.title in taken:
            card.title = f"{title} {next(numbers)}"
        self.cards = [*self.cards, card]
