"""What the gallery knows and does, with no widget in it."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from huedot_worker import Answer, Message, Worker

_SHOWING_GROUPS = ("suggest", "card", "preview")  # replies that are stale once the groups change


class Card(NamedTuple):
    colors: tuple[str, ...]
    picture: Any

    @classmethod
    def of(cls, reply: Message) -> Card:
        return cls(tuple(reply["colors"]), reply["picture"])


class Gallery:
    """Tells `changed` what to redraw.

    That is setup, groups, grid, choice, preview, status, notes or done.
    """

    def __init__(
        self, worker: Worker, changed: Callable[[str], None], preview_size: tuple[int, int]
    ) -> None:
        self._worker, self._changed, self._preview_size = worker, changed, preview_size
        self.styles: list[str] = []
        self.style, self.variety = "default", 0.5
        self.palette: str | None = None
        self.automatic = self.structure = ""
        """Either "keep" or "free": what Huedot decided, and what the groups are for."""
        self.skin: list[int] = []
        self._set_aside: dict[str, tuple[list[str | None], list[Card]]] = {}
        self.locks: list[str | None] = []
        self.grids: list[list[Card]] = []
        self.place = -1
        self.chosen: Card | None = None
        self.favourites: list[Card] = []
        self.original: Any = None
        self.preview: Any = None
        self.status = "Reading your artwork…"
        self.notes: list[str] = []
        self.result = b""
        self.parting_notes: list[str] = []
        """Those that came with the result, too late for the window."""
        self._seed = 0
        self._ask("describe", self._described)

    @property
    def grid(self) -> list[Card]:
        return self.grids[self.place] if self.grids else []

    def more(self, like_chosen: bool = False) -> None:
        if not self.locks:
            return
        if all(self.locks):
            self._say("Every colour is locked; unlock one to see more.")
            return
        like = self.chosen.colors if like_chosen and self.chosen else None
        self._say("Colouring…")
        self._ask(
            "suggest",
            self._suggested,
            style=self.style,
            palette=self.palette,
            variety=self.variety,
            locks=list(self.locks),
            like=like,
            seed=self._seed,
        )
        self._seed += 1

    def restructure(self, choice: str) -> None:
        """Auto, keep or free. Each structure has its own groups, and so locks and favourites."""
        structure = self.automatic if choice == "auto" else choice
        self._ask("describe", self._regrouped, structure=structure)

    def step(self, by: int) -> None:
        """Back or forward through the grids."""
        if 0 <= self.place + by < len(self.grids):
            self.place += by
            self._show_grid()

    def choose(self, card: Card) -> None:
        self.chosen, self.preview = card, card.picture

        def sharpen(reply: Message) -> None:
            if self.chosen is card:
                self.preview = reply["picture"]
                self._changed("preview")

        self._ask(
            "preview", sharpen, colors=card.colors, size=self._preview_size, locks=list(self.locks)
        )
        self._changed("choice")

    def is_locked(self, group: int, card: Card) -> bool:
        return self.locks[group] == card.colors[group]

    def toggle_lock(self, group: int) -> None:
        """Lock the group to its colour in the chosen card, or unlock it."""
        if self.chosen and group < len(self.locks):
            self.locks[group] = (
                None if self.is_locked(group, self.chosen) else self.chosen.colors[group]
            )
            self._changed("choice")

    def fix(self, group: int, color: str) -> None:
        """Give the chosen card this colour, and lock it."""
        if self.chosen:
            colors = list(self.chosen.colors)
            colors[group] = self.locks[group] = color
            self._ask("card", lambda reply: self.choose(Card.of(reply)), colors=colors)

    def is_favourite(self, card: Card) -> bool:
        return any(other.colors == card.colors for other in self.favourites)

    def toggle_favourite(self) -> None:
        if card := self.chosen:
            others = [other for other in self.favourites if other.colors != card.colors]
            self.favourites = others if self.is_favourite(card) else [*others, card]
            self._changed("choice")

    def apply(self) -> None:
        if self.chosen:
            self._ask("apply", self._finish, colors=self.chosen.colors, locks=list(self.locks))

    def lay_out(self) -> None:
        if self.favourites:
            colorings = [card.colors for card in self.favourites]
            self._ask("lay_out", self._finish, colorings=colorings, locks=list(self.locks))

    def save_palette(self, path: str) -> None:
        if self.chosen:
            self._ask(
                "save_palette",
                lambda _: self._say(f"Saved {path}."),
                colors=self.chosen.colors,
                path=path,
            )

    def _ask(self, action: str, answer: Answer, topic: str = "", **details: Any) -> None:
        def answered(reply: Message) -> None:
            if "error" in reply:
                self._say(reply["error"])
                return
            if "notes" in reply:
                self.notes += reply["notes"]
                self._changed("notes")
            if action not in _SHOWING_GROUPS or request["structure"] == self.structure:
                answer(reply)

        request = {"do": action, "structure": self.structure, **details}
        self._worker.ask(topic or action, request, answered)

    def _say(self, status: str) -> None:
        self.status = status
        self._changed("status")

    def _described(self, reply: Message) -> None:
        self.styles, self.automatic = reply["styles"], reply["structure"]
        self._changed("setup")
        self._regrouped(reply)

    def _regrouped(self, reply: Message) -> None:
        if reply["structure"] == self.structure:
            return
        self._set_aside[self.structure] = self.locks, self.favourites
        self.structure, colors = reply["structure"], reply["colors"]
        self.skin = reply["skin"] if len(reply["skin"]) < len(colors) else []
        locks = [color if group in self.skin else None for group, color in enumerate(colors)]
        self.locks, self.favourites = self._set_aside.get(self.structure, (locks, []))
        if all(self.locks):  # there would be no grid to unlock them in
            self.locks = locks
        self.grids, self.place, self.chosen = [], -1, None
        self._changed("groups")
        self.more()

        def show(shown: Message) -> None:
            self.original = shown["picture"]
            self._changed("preview")

        self._ask("preview", show, "original", colors=reply["colors"], size=self._preview_size)

    def _suggested(self, reply: Message) -> None:
        self.grids.append([Card.of(card) for card in reply["cards"]])
        self.place = len(self.grids) - 1
        self._show_grid()

    def _show_grid(self) -> None:
        self._changed("grid")
        self.choose(self.grid[0])
        hint = "Click a swatch to lock it."
        if any(self.locks[group] for group in self.skin):
            hint += " Skin starts locked; click its swatch to free it."
        self._say(f"Set {self.place + 1} of {len(self.grids)}. {hint}")

    def _finish(self, reply: Message) -> None:
        self.result = reply["document"].encode()
        self.parting_notes = reply.get("notes", [])
        self._changed("done")
