"""The ways in which the gallery has grouped one artwork."""

import hashlib
import os
from dataclasses import replace

from huedot.app.inkscape.serving import Reply
from huedot.app.recolor.artwork import Artwork
from huedot.app.recolor.family import Family
from huedot.app.recolor.grouping import Grouping
from huedot.color.spelling import to_hex
from huedot.svg import Document


class Groupings:
    """Each has a number, and the first is the artwork as it was opened."""

    def __init__(self, document: Document, grouping: Grouping) -> None:
        self._document, self.as_opened = document, Artwork(document, grouping)
        self._artworks = [self.as_opened]
        self.shades = {to_hex(rgb) for group in self.as_opened.groups for rgb in group.members}

    def __getitem__(self, number: int) -> Artwork:
        return self._artworks[number]

    @property
    def identity(self) -> str:
        """Tells this artwork from others: by its file, or if it has none by its colours."""
        where = os.environ.get("DOCUMENT_PATH") or sorted(self.shades)
        what = ascii((where, sorted(self.as_opened.grouping.select)))
        return hashlib.sha256(what.encode()).hexdigest()[:16]

    def number_of(
        self, structure: str, groups: int, tie: list[list[str]], keep_black_white: bool
    ) -> int:
        """A tie may be remembered from before the artwork was edited; it then lapses."""
        ties = [[color for color in colors if color in self.shades] for colors in tie]
        grouping = replace(
            self.as_opened.grouping,
            structure="auto" if structure == self.as_opened.structure else structure,
            groups=groups or None,
            tie=tuple(",".join(colors) for colors in ties if len(colors) > 1),
            keep_black_white=keep_black_white,
        )
        known = [artwork.grouping for artwork in self._artworks]
        if grouping not in known:
            self._artworks.append(Artwork(self._document, grouping))
            known.append(grouping)
        return known.index(grouping)


def described_groups(artwork: Artwork) -> list[Reply]:
    """With the fields of the window's `Group`."""
    return [
        {
            "families": list(map(_shades, group.families)),
            "skin": place in artwork.skin and len(artwork.skin) < len(artwork.groups),
            "neutral": place in artwork.kept,
        }
        for place, group in enumerate(artwork.groups)
    ]


def _shades(family: Family) -> list[str]:
    colors = [family.color, *(swatch.rgb for swatch in family.swatches)]
    return list(dict.fromkeys(map(to_hex, colors)))
