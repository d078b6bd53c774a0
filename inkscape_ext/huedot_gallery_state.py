"""What the gallery knows and does, with no widget in it."""

from __future__ import annotations

from dataclasses import replace
from itertools import count
from typing import Any, Callable

from huedot_gallery_cards import Card, Favourites
from huedot_gallery_line import Line
from huedot_gallery_locks import Group, Locks
from huedot_gallery_preview import Preview
from huedot_gallery_settings import GROUPING, TASTE, WISHES, Memory
from huedot_process import Success
from huedot_worker import Message, Worker

HINT = "Click an old colour to keep it, or a new one to lock it."


class Gallery:
    def __init__(
        self, worker: Worker, changed: Callable[[], object], finished: Callable[[Success], object]
    ) -> None:
        self._changed, self._finished = changed, finished
        self.line = Line(worker, changed)
        self.preview = Preview(self.line, changed)
        self._memory = Memory()
        self.settings: dict[str, Any] = {**self._memory.taste, **GROUPING}
        self._usable = dict(self.settings)
        """The settings, less any that were refused."""
        self.about: Message = {}
        """What `Session.describe` says."""
        self.groups: list[Group] = []
        self._locks, self.favourites = Locks({}), Favourites([])
        self.grids: list[list[Card]] = []
        self.place = -1
        self.chosen: Card | None = None
        self.original: Card | None = None
        self.refusal: tuple[str, str] | None = None
        """A setting that cannot be used, and why."""
        self._seed = -1
        self._like: int | None = None
        self._own_keys = count(-1, -1)  # the worker counts upwards
        self.line.ask("describe", self._described)

    @property
    def grid(self) -> list[Card]:
        return self.grids[self.place] if self.grids else []

    @property
    def locks(self) -> list[str | None]:
        # Flat colours from a palette are a printer's inks, and skin has to be one of them.
        inks_only = self.settings["flat"] and self.settings["palette"]
        return [
            self._locks.of(group, group.neutral or (group.skin and not inks_only))
            for group in self.groups
        ]

    @property
    def editable(self) -> Card | None:
        """The chosen card, once its colours are those of the present groups."""
        return self.chosen if self.chosen and self.chosen.grouping == self.line.grouping else None

    @property
    def title(self) -> str:
        card = self.favourites.find(self.chosen) or self.chosen
        return card.title if card else ""

    @property
    def non_commercial(self) -> bool:
        """Whether the style is, or the one that made the chosen card."""
        is_marked = self.settings["style"] in self.about.get("non_commercial", ())
        return is_marked or bool(self.chosen and self.chosen.non_commercial)

    def change(self, **settings: Any) -> None:
        self.settings.update(settings)
        if not self.about:
            return
        if any(name in GROUPING or name == "keep_black_white" for name in settings):
            self._regroup()
        elif "flat" in settings:  # the same set again, so that the two can be compared
            self._suggest(self.grid.index(self.chosen) if self.chosen in self.grid else 0)
        else:
            self.more()

    def more(self, like_chosen: bool = False) -> None:
        self._seed += 1
        self._like = self.chosen.key if like_chosen and self.chosen else None
        self._suggest()

    def step(self, by: int) -> None:
        """Back or forward through the grids."""
        if 0 <= self.place + by < len(self.grids):
            self.place += by
            self._show_grid()

    def choose(self, card: Card) -> None:
        self.chosen, self.preview.picture = card, card.picture
        self.preview.show(card)

    def toggle_lock(self, group: int) -> None:
        """Lock the group to its colour in the chosen card, or unlock it."""
        if self.editable and group < len(self.groups):
            color = self.editable.colors[group]
            self._locks.set(self.groups[group], None if self.locks[group] == color else color)
            self._changed()

    def toggle_keep(self, group: int) -> None:
        """Give the group its original colour and lock it, or unlock it."""
        color = self.groups[group].color
        if self.locks[group] == color:
            self._locks.set(self.groups[group], None)
            self._changed()
        elif self.editable and self.editable.colors[group] == color:
            self.toggle_lock(group)
        else:
            self.fix(group, color)

    def fix(self, group: int, color: str) -> None:
        """Choose a copy of the chosen card with this colour, and lock it."""
        if old := self.editable:
            self._locks.set(self.groups[group], color)
            card = replace(old, key=next(self._own_keys), colors=list(old.colors))
            card.colors[group] = color

            def made(reply: Message) -> None:
                title = reply["title"] if card.title == old.title else card.title
                vars(card).update(reply, title=title)

            details = {"key": old.key, "new_key": card.key, "group": group, "color": color}
            self.line.ask("edit", made, card.key, grouping=self.line.grouping, **details)
            self.chosen = card
            self.preview.show(card)
            self.line.say("Locked. More gives new colourings around it.")

    def tie(self, first: int, second: int) -> None:
        """The two get one colour from now on. The second's lock counts before the first's."""
        pair = self.groups[first], self.groups[second]
        if self.locks[first] and self.locks[second]:
            self._locks.set(pair[0], None)
        self.change(tie=[*self.settings["tie"], [group.color for group in pair]])

    def untie(self, group: int) -> None:
        shades = set(self.groups[group].shades)
        self.change(tie=[tie for tie in self.settings["tie"] if shades.isdisjoint(tie)])

    def toggle_favourite(self) -> None:
        if self.chosen:
            self.favourites.toggle(self.chosen)
            self._changed()

    def rename(self, title: str) -> None:
        if self.chosen:
            self.chosen.title = (self.favourites.find(self.chosen) or self.chosen).title = title
            self._changed()

    def apply(self) -> None:
        if self.chosen:
            self._finish("apply", key=self.chosen.key)

    def keep_favourites(self) -> None:
        self._finish("keep_favourites")

    def lay_out(self) -> None:
        if self.favourites.cards:
            self._finish("lay_out")

    def save_palette(self, path: str) -> None:
        def saved(reply: Message) -> None:
            self._usable["palette_suffix"] = self.settings["palette_suffix"] = reply["suffix"]
            self.line.say(f"Saved {path}.")

        if card := self.chosen:
            self.line.ask("save_palette", saved, key=card.key, title=self.title, path=path)

    def remember(self) -> None:
        if self.groups:
            self._memory.save(self.about["identity"], self._usable, self._locks.wanted)

    def _described(self, reply: Message) -> None:
        self.about = reply
        self.favourites = Favourites([Card(**card) for card in reply["favourites"]])
        self.chosen = self.original = Card(**reply["original"])
        self._locks = Locks(self._memory.locks(reply["identity"]))
        self.settings.update(self._memory.grouping(reply["identity"]))
        self._regroup()

    def _regroup(self) -> None:
        asked = {name: self.settings[name] for name in (*GROUPING, "keep_black_white")}

        def regrouped(reply: Message) -> None:
            if "refused" in reply and not self.groups:  # remembered, but damaged
                self.change(**GROUPING)
            elif "refused" in reply:
                self.settings.update({name: self._usable[name] for name in asked})
                self.line.say(reply["reason"], failed=True)
            else:
                self._usable.update(asked)
                self.line.grouping = reply["grouping"]
                self.groups = [Group(**group) for group in reply["groups"]]
                self.grids, self.place = [], -1
                self.preview.show(self.chosen)
                self.more()

        self.line.ask("regroup", regrouped, **asked)

    def _suggest(self, choice: int = 0) -> None:
        wishes, locks = {name: self.settings[name] for name in WISHES}, self.locks

        def suggested(reply: Message) -> None:
            if "refused" in reply:
                self._refused(reply["refused"], wishes[reply["refused"]], reply["reason"])
                return
            self._usable.update(wishes)
            self.refusal = None
            self.grids.append([Card(**card) for card in reply["cards"]])
            self.place = len(self.grids) - 1
            self._show_grid(choice)

        if not locks:
            return
        if all(locks):
            self.refusal = "locks", "Every colour is locked; click a padlock to see more."
            self.line.say(HINT)
            return
        self.line.ask_of_groups(
            "suggest", suggested, locks=locks, like=self._like, seed=self._seed, **wishes
        )
        self.line.say("Colouring…")

    def _refused(self, name: str, value: object, reason: str) -> None:
        if not self.grids and value == self._usable[name] != TASTE[name]:
            self.line.notes.append(f"The {name} that you used last is set aside. {reason}")
            self._usable[name] = self.settings[name] = TASTE[name]
            self._suggest()
        else:
            self.refusal = name, reason
            self.line.say(f"Change the {name}, or clear it.")

    def _show_grid(self, choice: int = 0) -> None:
        self.choose(self.grid[min(choice, len(self.grid) - 1)])
        skin = any(group.skin and lock for group, lock in zip(self.groups, self.locks))
        hint = HINT + " Skin starts locked." * skin
        self.line.say(f"Set {self.place + 1} of {len(self.grids)}. {hint}")

    def _finish(self, action: str, **details: Any) -> None:
        def finished(reply: Message) -> None:
            if action == "apply":  # the old colours have gone, or are now other groups'
                self._usable["tie"] = []
                self._locks.forget_changes()
            # Notes that come with the result are too late for the window.
            self._finished(Success(reply["document"].encode(), self.line.notes[seen:]))

        seen = len(self.line.notes)
        favourites = self.favourites.listed()
        self.line.ask(action, finished, "finish", favourites=favourites, **details)
        self.line.say("Writing the document…")
