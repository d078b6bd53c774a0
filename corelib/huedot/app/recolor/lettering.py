"""Keeping text legible: terms for the groups, and a last correction of each piece of text."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache
from typing import TYPE_CHECKING

import numpy as np

from huedot.app.recolor.caption import Caption
from huedot.arrays import Bytes, Floats, octets
from huedot.color.contrast import LEGIBLE, contrast_ratio
from huedot.color.spaces import bytes_to_lab
from huedot.color.spelling import Rgb, as_rgb, to_hex
from huedot.color.tints import tints_and_shades
from huedot.errors import notify
from huedot.recolor.legibility import Contrast
from huedot.svg import Purpose, Swatch, measure

if TYPE_CHECKING:
    from huedot.app.recolor.artwork import Artwork

GROUND_SHARE = 0.1  # of what is behind a caption, for a group to count as its ground
ROUNDING = 1e-4
MARGIN = 1.01  # renderers differ by a level in gradients and translucent paint


def contrasts_in(artwork: Artwork) -> list[Contrast]:
    """One for each of the template's groups that paints text on another. All hold as drawn."""
    if not artwork.captions:
        return []
    groups = [*artwork.groups, *artwork.surroundings]
    number_of = {swatch: number for number, group in enumerate(groups) for swatch in group.swatches}
    present = artwork.present
    ratios: dict[tuple[int, int], float] = {}
    for caption, grounds in _groups_behind(artwork, number_of):
        texts = {number_of[swatch] for swatch in caption.swatches if swatch in number_of}
        for ground in grounds:
            for text in texts - {ground}:
                if min(text, ground) < len(artwork.groups):
                    drawn = float(contrast_ratio(present[text], present[ground]).item())
                    ratio = min(drawn - ROUNDING, LEGIBLE / max(caption.opacity, ROUNDING))
                    ratios[text, ground] = max(ratio, ratios.get((text, ground), 1))
    return [Contrast(*pair, ratio) for pair, ratio in ratios.items()]


def _groups_behind(
    artwork: Artwork, number_of: Mapping[Swatch, int]
) -> Iterator[tuple[Caption, list[int]]]:
    """Each caption, and those of the template's groups that it lies on."""
    captions = artwork.captions
    assert captions
    # A plane for the surroundings that are too small to be in the template.
    unseen = len(artwork.groups) + len(artwork.surroundings)

    def paint(color_of: Callable[[int], Rgb]) -> bytes:
        return captions.drawing.behind_text(
            lambda swatch: color_of(number_of.get(swatch, unseen)), Purpose.COVERAGE
        )

    weights = cache(lambda: np.delete(measure(paint, unseen + 1, artwork.frame), unseen, axis=2))
    for caption in captions:
        if (swatch := captions.plain.get(caption)) and swatch in number_of:
            yield caption, [number_of[swatch]]
        else:
            shares = caption.under(weights()).mean(0)[: len(artwork.present)]
            yield caption, np.flatnonzero(shares > GROUND_SHARE).tolist()


def made_legible(
    artwork: Artwork,
    paints: Mapping[Swatch, Rgb],
    locked: Collection[Swatch] = (),
    inks: Bytes | None = None,
) -> dict[Swatch, Rgb]:
    """The paints, with one more for each caption: its swatch's, or the nearest that is legible.

    That is a tint or shade of it, or one of the `inks` if only those may be used.
    """
    result = dict(paints)
    if not (captions := artwork.captions):
        return result
    new_grounds = captions.grounds(lambda swatch: paints.get(swatch, swatch.rgb))
    pinned = _pinned(artwork, paints, locked)
    failing: dict[Rgb, None] = {}
    for caption in captions:
        grounds, drawn = new_grounds[caption], captions.drawn_grounds[caption]
        for swatch in caption.swatches:
            color, needs = paints.get(swatch, swatch.rgb), caption.needs(swatch, drawn)
            legible = _is_legible(caption, color, grounds, needs)
            if not legible and caption.own and swatch not in pinned:
                color = _nearest_legible(caption, color, grounds, needs, inks)
                legible = _is_legible(caption, color, grounds, needs)
            if not legible:
                failing[swatch.rgb] = None
            if caption.own:
                result[caption.own] = color
    for rgb in failing:
        notify(
            f"Text that was {to_hex(rgb)} is harder to read in some colourings; "
            "let its colour change, or lock what lies behind it."
        )
    return result


def _pinned(
    artwork: Artwork, paints: Mapping[Swatch, Rgb], locked: Collection[Swatch]
) -> set[Swatch]:
    """A new colour for what paints both shapes and text, such as white, is meant for the shapes."""
    assert artwork.captions
    in_text = artwork.captions.drawing.lettering.uses
    in_shapes = Counter(artwork.subject.swatches) - in_text if locked else Counter()
    return {swatch for swatch in locked if paints[swatch] == swatch.rgb or swatch not in in_shapes}


def _is_legible(caption: Caption, color: Rgb, grounds: Floats, needs: Floats) -> bool:
    return bool(caption.legibility(octets([color]), grounds, needs)[0] >= 1 - ROUNDING)


def _nearest_legible(
    caption: Caption, color: Rgb, grounds: Floats, needs: Floats, inks: Bytes | None
) -> Rgb:
    """If none is legible, the most nearly so."""
    choices = tints_and_shades(color) if inks is None else inks
    legibility = caption.legibility(choices, grounds, needs)
    enough = min(MARGIN if inks is None else 1, legibility.max())
    distances = np.linalg.norm(bytes_to_lab(choices) - bytes_to_lab(color), axis=1)
    return as_rgb(choices[np.where(legibility >= enough, distances, np.inf).argmin()].tolist())
