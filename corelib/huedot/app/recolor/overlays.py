"""Keeping translucent highlights and shadows what they are."""

from typing import TYPE_CHECKING

from huedot.recolor.legibility import Overlay

if TYPE_CHECKING:
    from huedot.app.recolor.artwork import Artwork


def overlays_in(artwork: "Artwork") -> list[Overlay]:
    return []
