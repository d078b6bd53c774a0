"""The Recolour job: artwork and wishes to colourings."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from huedot.app.recolor.artwork import Artwork
from huedot.app.recolor.constraints import constraints_for, fixes_for
from huedot.app.recolor.grouping import Grouping
from huedot.app.recolor.wishes import Wishes
from huedot.arrays import Bytes
from huedot.inputs import Inputs
from huedot.recolor.suggestions import PAGE, factor_scores, suggest

if TYPE_CHECKING:
    pass
from huedot.app.recolor.artwork_file import ArtworkFile
from huedot.app.recolor.coloring import Coloring
from huedot.app.recolor.colorings import Colorings


def open_artwork(path: str | Path, **grouping: Any) -> Artwork:
    """An SVG or a flat bitmap. `grouping` are the fields of `Grouping`."""
    return ArtworkFile(path, Grouping(**grouping))


def recolor_artwork(artwork: Artwork | str | Path, n: int = PAGE, **wishes: Any) -> Colorings:
    """Up to `n` colourings. `wishes` are the fields of `Wishes`."""
    if not isinstance(artwork, Artwork):
        artwork = open_artwork(artwork)
    with Inputs().recording() as inputs:
        found = suggest_for(artwork, n, Wishes(**wishes))
    return Colorings(replace(coloring, inputs=inputs) for coloring in found)


def suggest_for(artwork: Artwork, n: int, wishes: Wishes, around: Bytes | None = None) -> Colorings:
    """`around` stands in for the groups' present colours, as what to stay near."""
    fixes = fixes_for(artwork, wishes)
    constraints = constraints_for(artwork, wishes, fixes)
    if around is not None:
        constraints = replace(
            constraints, present=np.concatenate([around, artwork.present[len(around) :]])
        )
    found = suggest(
        artwork.template,
        n,
        wishes.seed,
        style=wishes.style,
        constraints=constraints,
        variety=wishes.variety,
    )
    exact = tuple((number, *fix) for number, fix in fixes.items())
    return Colorings(
        Coloring(artwork, s.colors[: len(artwork.groups)], s.score, exact) for s in found
    )


def present_scores(artwork: Artwork, wishes: Wishes) -> dict[str, float]:
    """Each factor's part of the score of the colours that the artwork has now."""
    constraints = constraints_for(artwork, wishes, fixes_for(artwork, wishes))
    parts = factor_scores(
        artwork.template, artwork.present[None], style=wishes.style, constraints=constraints
    )
    return {name: float(part[0]) for name, part in parts.items()}
