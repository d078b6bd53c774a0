"""Keeping translucent highlights and shadows on their side of what they lie on."""

from typing import TYPE_CHECKING

import numpy as np

from huedot.app.recolor.drawing import Drawing
from huedot.arrays import Bytes, Flags, Floats, floats, octets
from huedot.color.shades import base_of, black_or_white, chroma_of
from huedot.color.spaces import bytes_to_lab
from huedot.color.spelling import Rgb, as_rgb
from huedot.errors import HuedotError
from huedot.recolor.legibility import Overlay
from huedot.svg import KEPT, Swatch

if TYPE_CHECKING:
    from huedot.app.recolor.artwork import Artwork

SHOWING = 0.03  # the least weight at which a group shows in a pixel
LEAST_SHARE = 0.1  # of a glaze, for a group to count as under it
LEAST_STEP = 3  # in lightness
# A glaze that is vivid, of middling lightness and of another hue is a colour in its own right.
HIGHLIGHT, SHADOW, DULL = 70, 45, 25


def overlays_in(artwork: Artwork) -> list[Overlay]:
    glazes = _glazes(artwork)
    groups = [*artwork.groups, *artwork.surroundings]
    tops = [number for number, group in enumerate(groups) if glazes.intersection(group.swatches)]
    if not tops:
        return []
    colors = [as_rgb(color) for color in artwork.present.tolist()]
    lightness = bytes_to_lab(artwork.present)[:, 0]
    throughout = _throughout(artwork.weights)
    overlays = []
    for top in tops:
        for under in np.flatnonzero(_shares_under(top, throughout) > LEAST_SHARE).tolist():
            step = lightness[top] - lightness[under]
            can_change = min(top, under) < len(artwork.groups)
            if can_change and abs(step) > LEAST_STEP and _is_shading(colors[top], colors[under]):
                overlays.append(Overlay(top, under, bool(step > 0)))
    return overlays


def glazes_in_inks(artwork: Artwork, inks: Bytes) -> dict[Swatch, Rgb]:
    """For flat colour: a white highlight takes the lightest ink, and a black shadow the darkest."""
    glazes = {swatch for swatch in artwork.subject.swatches if swatch.glaze}
    lightness = bytes_to_lab(inks)[:, 0]
    return {
        swatch: as_rgb(inks[abs(lightness - bytes_to_lab(swatch.rgb)[0]).argmin()].tolist())
        for swatch in glazes
        if not (artwork.grouping.keep_black_white and black_or_white(octets([swatch.rgb])).any())
    }


def is_held_as_glaze(artwork: Artwork, name: str, wanted: Rgb | None) -> bool:
    """Whether a lock names a colour that only kept highlights or shadows have."""
    rgb = as_rgb(name.partition(":")[0])
    in_a_group = any(rgb in group.members for group in artwork.groups)
    if in_a_group or Swatch(KEPT, rgb, glaze=True) not in _glazes(artwork):
        return False
    if wanted not in (None, rgb):
        raise HuedotError(
            f"Only translucent highlights or shadows have {name}, and suggestions keep those; "
            "change it with --set."
        )
    return True


def _glazes(artwork: Artwork) -> set[Swatch]:
    return artwork.subject.glazes if isinstance(artwork.subject, Drawing) else set()


def _throughout(weights: Floats) -> Flags:
    """(blocks, groups): which show in all of each block of 2 by 2 pixels. An edge is thinner."""
    shows = weights > SHOWING
    blocks = shows[1:, 1:] & shows[1:, :-1] & shows[:-1, 1:] & shows[:-1, :-1]
    return blocks.reshape(-1, weights.shape[2])


def _shares_under(top: int, throughout: Flags) -> Floats:
    """Of the area where the group is mixed with others, the share with each."""
    mixed = throughout[throughout[:, top] & (throughout.sum(1) > 1)]
    return floats(mixed.sum(0) / max(len(mixed), 1))


def _is_shading(top: Rgb, under: Rgb) -> bool:
    lightness, beneath = bytes_to_lab([top, under])[:, 0]
    extreme = lightness > HIGHLIGHT if lightness > beneath else lightness < SHADOW
    return bool(extreme) or chroma_of(top) < DULL or base_of(top, [under]) is not None
