"""Colour groups, and locks that outlast a change of groups."""

from __future__ import annotations

from typing import NamedTuple


class Group(NamedTuple):
    families: list[list[str]]
    """Its present shades, each family's chief first. More than one family if it is tied."""
    skin: bool
    neutral: bool
    """Whether it is kept for being black or white."""

    @property
    def color(self) -> str:
        return self.families[0][0]

    @property
    def chiefs(self) -> list[str]:
        return [family[0] for family in self.families]

    @property
    def shades(self) -> list[str]:
        return [shade for family in self.families for shade in family]


class Locks:
    """Held by present colour, and not by group, so that they fit any grouping."""

    def __init__(self, wanted: dict[str, str]) -> None:
        self.wanted = wanted
        """What each present colour must become; nothing for one that was freed."""

    def of(self, group: Group, held: bool) -> str | None:
        """A `held` group keeps its colour unless the user says otherwise."""
        for shade in group.shades:
            if wanted := self.wanted.get(shade):
                # A kept shade that is merged into another colour keeps that whole group as it is.
                return group.color if wanted == shade and shade not in group.chiefs else wanted
        return group.color if held and group.color not in self.wanted else None

    def forget_changes(self) -> None:
        self.wanted = {old: new for old, new in self.wanted.items() if old == new}

    def set(self, group: Group, color: str | None) -> None:
        for shade in group.shades:
            self.wanted.pop(shade, None)
        if color == group.color:
            self.wanted.update({shade: shade for shade in group.families[0]})
        elif color or group.skin or group.neutral:
            self.wanted[group.color] = color or ""
