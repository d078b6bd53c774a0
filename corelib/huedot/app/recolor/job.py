"""The Recolour job: artwork and wishes to colourings."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from huedot.app.recolor.artwork import Artwork
from huedot.app.recolor.coloring import Coloring
from huedot.app.recolor.colorings import Colorings
from huedot.app.recolor.constraints import Fixes, constraints_for, fixes_for
from huedot.app.recolor.wishes import Wishes
from huedot.arrays import Bytes
from huedot.recolor.constraints import Constraints
from huedot.recolor.legibility import holds
from huedot.recolor.suggestions import factor_scores, suggest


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
    if wishes.inks_only:  # there is no tint to mend text with, so the list may be shorter
        found = [each for each in found if holds(constraints.contrasts, each.colors)] or found
    scored = [(each.colors, each.score) for each in found]
    return colorings_from(artwork, wishes, fixes, constraints, scored)


def colorings_from(
    artwork: Artwork,
    wishes: Wishes,
    fixes: Fixes,
    constraints: Constraints,
    scored: Iterable[tuple[Bytes, float]],
) -> Colorings:
    exact = tuple((number, *fix) for number, fix in fixes.items())
    names = constraints.palette if isinstance(constraints.palette, dict) else {}
    given_names = {rgb: name for rgb, name in names.items() if name}
    return Colorings(
        Coloring(
            artwork,
            colors[: len(artwork.groups)],
            score,
            exact,
            flat=wishes.flat,
            from_palette=wishes.palette is not None,
            theme=wishes.theme,
            given_names=given_names,
        )
        for colors, score in scored
    )


def present_scores(artwork: Artwork, wishes: Wishes) -> dict[str, float]:
    """Each factor's part of the score of the colours that the artwork has now."""
    constraints = constraints_for(artwork, wishes, fixes_for(artwork, wishes))
    parts = factor_scores(
        artwork.template, artwork.present[None], style=wishes.style, constraints=constraints
    )
    return {name: float(part[0]) for name, part in parts.items()}
