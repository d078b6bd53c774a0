"""The Recolour job: artwork and wishes to colourings."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from huedot.app.recolor.artwork import Artwork
from huedot.app.recolor.artwork_file import ArtworkFile
from huedot.app.recolor.coloring import Coloring
from huedot.app.recolor.colorings import Colorings
from huedot.app.recolor.constraints import Fixes, constraints_for, fixes_for
from huedot.app.recolor.grouping import Grouping
from huedot.app.recolor.wishes import HOW_MANY, Wishes
from huedot.arrays import Bytes
from huedot.color.palettes import names_in
from huedot.color.spelling import Color
from huedot.inputs import Inputs
from huedot.options.keywords import documents
from huedot.recolor.constraints import Constraints
from huedot.recolor.legibility import holds
from huedot.recolor.style import PatternStyle
from huedot.recolor.suggestions import PAGE, Suggestion, factor_scores, suggest


@documents(Grouping)
def open_artwork(
    path: str | Path,
    *,
    select: Sequence[str] = Grouping.select,
    structure: str = Grouping.structure,
    free_skin: bool = Grouping.free_skin,
    groups: int | None = Grouping.groups,
    by: str = Grouping.by,
    tie: Sequence[str] = Grouping.tie,
    split: Sequence[str] = Grouping.split,
    join: Sequence[str] = Grouping.join,
    keep: Sequence[str] = Grouping.keep,
    keep_black_white: bool = Grouping.keep_black_white,
) -> Artwork:
    """Read artwork and find its colour groups.

    Parameters
    ----------
    path : str or Path
        An SVG, an .svgz or a flat bitmap.
    {options}

    Returns
    -------
    Artwork
        For `recolor_artwork`. Its `groups` come largest first.

    Raises
    ------
    HuedotError
        If a value is wrong, or the file cannot be read or has no colours to change.

    References
    ----------
    .. [1] Lin, Ritchie, Fisher and Hanrahan, "Probabilistic Color-by-Numbers: Suggesting Pattern
       Colorizations Using Factor Graphs", ACM Transactions on Graphics 32(4), 2013.
    """
    return ArtworkFile(path, Grouping.among(locals()))


@documents(Wishes)
def recolor_artwork(
    artwork: Artwork | str | Path,
    n: int = PAGE,
    *,
    style: str | Path | PatternStyle = Wishes.style,
    theme: str = Wishes.theme,
    lock: Sequence[str] | Mapping[str, Color] = Wishes.lock,
    palette: str | Path | Iterable[Color] | None = Wishes.palette,
    flat: bool = Wishes.flat,
    near: float = Wishes.near,
    match: str | Path | None = Wishes.match,
    variety: float = Wishes.variety,
    color_vision: bool = Wishes.color_vision,
    seed: int | None = Wishes.seed,
) -> Colorings:
    """Suggest colourings for artwork.

    Parameters
    ----------
    artwork : Artwork, str or Path
        From `open_artwork`, or a file to open with its defaults.
    n : int
        How many suggestions.
    {options}

    Returns
    -------
    Colorings
        Best first; fewer than `n` only if the constraints allow no more.

    Raises
    ------
    HuedotError
        If a value is wrong, a file cannot be read, a theme's word is unknown, or locks conflict.

    References
    ----------
    .. [1] Lin, Ritchie, Fisher and Hanrahan, "Probabilistic Color-by-Numbers: Suggesting Pattern
       Colorizations Using Factor Graphs", ACM Transactions on Graphics 32(4), 2013.
    """
    wishes = Wishes.among(locals())
    n = HOW_MANY.checked("n", n)
    if not isinstance(artwork, Artwork):
        artwork = open_artwork(artwork)
    with Inputs().recording() as inputs:
        found = suggest_for(artwork, n, wishes)
    return Colorings(replace(coloring, inputs=inputs) for coloring in found)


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
