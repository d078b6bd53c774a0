"""The Recolour job, as Python calls."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from huedot.app.recolor.artwork import Artwork
from huedot.app.recolor.artwork_file import ArtworkFile
from huedot.app.recolor.collection import Collection
from huedot.app.recolor.colorings import Colorings
from huedot.app.recolor.colorways import Colorways
from huedot.app.recolor.grouping import TOGETHER, Grouping
from huedot.app.recolor.job import suggest_for
from huedot.app.recolor.member import Member
from huedot.app.recolor.palette_output import PaletteOutput, named_colorways
from huedot.app.recolor.together import suggest_colorways
from huedot.app.recolor.wishes import HOW_MANY, Wishes
from huedot.color.spelling import Color
from huedot.errors import HuedotError
from huedot.inputs import Inputs
from huedot.options.keywords import documents
from huedot.recolor.style import PatternStyle
from huedot.recolor.suggestions import PAGE

Source = Artwork | str | Path


@documents(Grouping)
def open_artwork(
    path: str | Path | Iterable[str | Path],
    *,
    together: bool = False,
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
    path : str, Path or a list of them
        An SVG, an .svgz or a flat bitmap; with `together`, several.
    together : bool
        Open the files as one collection, whose groups they share.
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
    grouping = Grouping.among(locals())
    if TOGETHER.checked("together", together):
        return _collection(_listed(path), grouping)
    return ArtworkFile(_only(path), grouping)


@documents(Wishes)
def recolor_artwork(
    artwork: Source | Iterable[Source],
    n: int = PAGE,
    *,
    together: bool = False,
    save_palette: str | Path | None = None,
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
) -> Colorings | Colorways:
    """Suggest colourings for artwork.

    Parameters
    ----------
    artwork : Artwork, str, Path or a list of them
        From `open_artwork`, or a file to open with its defaults; with `together`, several.
    n : int
        How many suggestions.
    together : bool
        Give the files one colourway: a colour that they share maps alike.
    save_palette : str or Path, optional
        A .gpl or .ase file to write, with the named colours of the suggestions.
    {options}

    Returns
    -------
    Colorings or Colorways
        Best first; fewer than `n` only if the constraints allow no more. A collection gives
        Colorways, each of which has `colorings`, one for each file.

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
    palette_output = None if save_palette is None else PaletteOutput(save_palette)
    if TOGETHER.checked("together", together) and not isinstance(artwork, Collection):
        artwork = _reopened(_listed(artwork))
    elif not isinstance(artwork, Artwork):
        artwork = open_artwork(_only(artwork))
    with Inputs().recording() as inputs:
        if isinstance(artwork, Collection):
            colorways = suggest_colorways(artwork, n, wishes, inputs)
            if palette_output:
                colorways.write([], [palette_output.output(named_colorways(colorways.wholes))])
            return colorways
        found = suggest_for(artwork, n, wishes)
    found = Colorings(replace(coloring, inputs=inputs) for coloring in found)
    if palette_output:
        found[0]._write([palette_output.output(named_colorways(found))])
    return found


def _listed(sources: Any) -> list[Any]:
    is_one = isinstance(sources, str | bytes) or not isinstance(sources, Iterable)
    return [sources] if is_one else list(sources)


def _only(source: Any) -> Any:
    if isinstance(source, list | tuple):
        raise HuedotError("A list of files needs together=True; or give them one at a time.")
    return source


def _collection(paths: Sequence[str | Path], grouping: Grouping) -> Collection:
    grouping.check_shareable()
    if not paths:
        raise HuedotError("The list of files is empty; give one or more.")
    return Collection([Member(path, grouping) for path in paths], grouping)


def _reopened(sources: Sequence[Any]) -> Collection:
    """Artwork that was opened alone has groups of its own, so its file is opened afresh."""
    groupings = [each.grouping for each in sources if isinstance(each, ArtworkFile)]
    if any(grouping != groupings[0] for grouping in groupings):
        raise HuedotError(
            "The artworks were opened with different options; give those once, to "
            "open_artwork(files, together=True)."
        )
    paths = [each.origin.path if isinstance(each, ArtworkFile) else each for each in sources]
    return _collection(paths, groupings[0] if groupings else Grouping())
