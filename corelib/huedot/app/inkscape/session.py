"""The warm process behind the gallery window.

The window knows a grouping by its number, and a colouring by its key. A colouring never changes,
so what is applied is what was previewed.
"""

from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import replace
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any

from huedot import limits
from huedot.app.inkscape.groupings import Groupings, described_groups
from huedot.app.inkscape.previews import Size, preview, spotlight, thumbnail
from huedot.app.inkscape.serving import Reply, Server, encoded
from huedot.app.recolor.artwork import Artwork
from huedot.app.recolor.coloring import Coloring
from huedot.app.recolor.colorings import Colorings
from huedot.app.recolor.favourites import carried_over, read_favourites, with_favourites
from huedot.app.recolor.grouping import Grouping
from huedot.app.recolor.job import suggest_for
from huedot.app.recolor.wishes import Wishes
from huedot.app.terminal import one_line
from huedot.color.palettes import NamedColor, palette_file
from huedot.color.spelling import as_rgb
from huedot.errors import HuedotError
from huedot.files import user_path, write_files
from huedot.inputs import Inputs
from huedot.recolor.style import KIND, PatternStyle
from huedot.recolor.suggestions import PAGE
from huedot.recolor.themes import offered_themes
from huedot.styles import store
from huedot.svg import Document, linked_files

Titled = Sequence[tuple[int, str]]
"""Keys, each with the name that the user gave it."""
_style = cache(PatternStyle.load)


class Session(Server):
    def __init__(self, document: Document, grouping: Grouping, inputs: Iterable[Path] = ()) -> None:
        super().__init__(inputs)
        with self.attending():
            self._document, self._groupings = document, Groupings(document, grouping)
        self._colorings: dict[int, Coloring] = {}
        self._keys = count()

    def describe(self) -> Reply:
        artwork, styles = self._groupings.as_opened, store.styles_of_kind(KIND)
        kept = tuple(
            (number, group.color, group.color) for number, group in enumerate(artwork.groups)
        )
        original = Coloring(
            artwork, artwork.present[: len(artwork.groups)], exact=kept, title="Original"
        )
        return {
            "identity": self._groupings.identity,
            "styles": {name: style.label for name, style in styles.items()},
            "non_commercial": [name for name, style in styles.items() if style.non_commercial],
            "themes": offered_themes(),
            "structure": artwork.structure,
            "most_groups": min(len(self._groupings.shades), limits.GROUPS),
            "original": self._cards([original], 0)[0],
            "favourites": self._cards(read_favourites(artwork), 0),
        }

    def regroup(self, **settings: Any) -> Reply:
        try:
            number = self._groupings.number_of(**settings)
        except HuedotError as error:
            return {"refused": "grouping", "reason": one_line(error)}
        return {"grouping": number, "groups": described_groups(self._groupings[number])}

    def suggest(
        self,
        grouping: int = 0,
        locks: Sequence[str | None] = (),
        like: int | None = None,
        **settings: Any,
    ) -> Reply:
        """The settings are fields of `Wishes`. If one cannot be used, the reply names it."""
        artwork = self._groupings[grouping]
        fixed = {
            group.name: lock for group, lock in zip(artwork.groups, locks, strict=False) if lock
        }
        freed = copy(artwork)
        freed.template = artwork.template  # so that it is made once, and not for each copy
        freed.kept = []  # the window locks these and skin, unless the user frees them
        freed.skin = [number for number in artwork.skin if artwork.groups[number].name in fixed]
        liked = None if like is None else self._fitted(like, grouping).palette
        try:
            found = suggest_for(freed, PAGE, _wishes(lock=fixed, **settings), liked)
        except HuedotError:
            if refusal := _refusal(artwork, settings):
                return refusal
            raise
        terms = _style(settings.get("style", store.DEFAULT)).about
        cards = [
            replace(one, artwork=artwork, non_commercial=terms.non_commercial) for one in found
        ]
        return {"cards": self._cards(cards, grouping)}

    def edit(self, key: int, new_key: int, grouping: int, group: int, color: str) -> Reply:
        old, rgb = self._fitted(key, grouping), as_rgb(color)
        palette = old.palette.copy()
        palette[group] = rgb
        exact = [fix for fix in old.exact if fix[0] != group]
        exact.append((group, old.artwork.groups[group].color, rgb))
        new = replace(old, palette=palette, exact=tuple(exact), title="", record="")
        self._colorings[new_key] = new
        title = Colorings([new]).titles[0]
        return {"names": new.names, "title": title, "picture": encoded(thumbnail(new))}

    def preview(self, key: int, grouping: int, size: Size) -> Reply:
        """With its colours by these groups, which need not be those that it was made with."""
        picture = preview(self._colorings[key], tuple(size))
        return _colors(self._fitted(key, grouping), grouping) | {"picture": encoded(picture)}

    def spotlight(self, key: int, grouping: int, group: int, size: Size) -> Reply:
        coloring, artwork = self._colorings[key], self._groupings[grouping]
        return {"picture": encoded(spotlight(coloring, artwork, group, tuple(size)))}

    def apply(self, key: int, favourites: Titled) -> Reply:
        return self._result(self._colorings[key].to_bytes(), favourites)

    def keep_favourites(self, favourites: Titled) -> Reply:
        return self._result(self._document.to_bytes(), favourites)

    def lay_out(self, favourites: Titled) -> Reply:
        from huedot.app.recolor.layout import lay_out

        return self._result(lay_out(self._titled(favourites)), favourites)

    def save_palette(self, key: int, title: str, path: str) -> Reply:
        target, coloring = user_path(path), self._colorings[key]
        Inputs([*self.inputs, *linked_files(self._document)]).spare(target)
        colors = map(NamedColor, map(as_rgb, coloring.palette), coloring.names, strict=True)
        write_files([(target, palette_file(title or target.stem, colors, target.suffix))])
        return {"suffix": target.suffix.lower()}

    def _fitted(self, key: int, grouping: int) -> Coloring:
        coloring, artwork = self._colorings[key], self._groupings[grouping]
        return coloring if coloring.artwork is artwork else carried_over(coloring, artwork)

    def _cards(self, colorings: Sequence[Coloring], grouping: int) -> list[Reply]:
        cards = []
        for coloring, title in zip(colorings, Colorings(colorings).titles, strict=True):
            key = next(self._keys)
            self._colorings[key] = coloring
            card = {
                "key": key,
                "title": title,
                "flat": coloring.flat,
                "non_commercial": coloring.non_commercial,
            }
            cards.append(
                card | _colors(coloring, grouping) | {"picture": encoded(thumbnail(coloring))}
            )
        return cards

    def _titled(self, favourites: Titled) -> Colorings:
        return Colorings(replace(self._colorings[key], title=title) for key, title in favourites)

    def _result(self, document: bytes, favourites: Titled) -> Reply:
        stored = with_favourites(document, self._groupings.as_opened, self._titled(favourites))
        return {"document": stored.decode()}


def _colors(coloring: Coloring, grouping: int) -> Reply:
    return {"grouping": grouping, "colors": list(coloring.colors.values()), "names": coloring.names}


def _wishes(style: str = store.DEFAULT, palette: str = "", **others: Any) -> Wishes:
    return Wishes(style=_style(style), palette=palette.strip() or None, **others)


def _refusal(artwork: Artwork, settings: dict[str, Any]) -> Reply | None:
    """The first setting that fails even alone."""
    for name, value in settings.items():
        try:
            suggest_for(artwork, 1, _wishes(**{name: value}))
        except HuedotError as error:
            return {"refused": name, "reason": one_line(error)}
    return None
