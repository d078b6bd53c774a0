"""Keeping text legible."""

from typing import TYPE_CHECKING

from huedot.recolor.legibility import Contrast

if TYPE_CHECKING:
    from huedot.app.recolor.artwork import Artwork


def contrasts_in(artwork: "Artwork") -> list[Contrast]:
    return []
