"""The Recolour job: artwork and wishes to colourings."""

from dataclasses import replace

import numpy as np

from huedot.app.recolor.artwork import Artwork
from huedot.app.recolor.coloring import Coloring
from huedot.app.recolor.colorings import Colorings
from huedot.app.recolor.constraints import Fixes, constraints_for, fixes_for
from huedot.app.recolor.wishes import Wishes
from huedot.arrays import Bytes
from huedot.color.palettes import names_in
from huedot.recolor.constraints import Constraints
from huedot.recolor.legibility import holds
from huedot.recolor.suggestions import Suggestion, factor_scores, suggest


def suggest_for(artwork: Artwork, n: int, wishes: Wishes, like: Bytes | None = None) -> Colorings:
    """Given `like`, a colour for each group, the suggestions are variations on that colouring."""
    fixes = fixes_for(artwork, wishes)
    constraints = constraints_for(artwork, wishes, fixes)
    if like is not None:
        constraints = replace(
            constraints, like=np.concatenate([like, artwork.present[len(like) :]])
        )
    found = suggest(
        artwork.template,
        n,
        wishes.seed,
        style=wishes.style,
        constraints=constraints,
        variety=wishes.variety,
    )
    return colorings_from(artwork, wishes, fixes, constraints, found)


def colorings_from(
    artwork: Artwork,
    wishes: Wishes,
    fixes: Fixes,
    constraints: Constraints,
    found: list[Suggestion],
) -> Colorings:
    if wishes.flat and wishes.palette is not None:
        # With the inks alone there is no tint to mend text with, so the list may be shorter.
        found = [s for s in found if holds(constraints.contrasts, s.colors)] or found
    exact = tuple((number, *fix) for number, fix in fixes.items())
    flat, from_palette = wishes.flat, wishes.palette is not None
    given_names = names_in(wishes.palette)
    return Colorings(
        Coloring(
            artwork,
            suggestion.colors[: len(artwork.groups)],
            suggestion.score,
            exact,
            flat=flat,
            from_palette=from_palette,
            theme=wishes.theme,
            given_names=given_names,
        )
        for suggestion in found
    )


def present_scores(artwork: Artwork, wishes: Wishes) -> dict[str, float]:
    """Each factor's part of the score of the colours that the artwork has now."""
    constraints = constraints_for(artwork, wishes, fixes_for(artwork, wishes))
    parts = factor_scores(
        artwork.template, artwork.present[None], style=wishes.style, constraints=constraints
    )
    return {name: float(part[0]) for name, part in parts.items()}
