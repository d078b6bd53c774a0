"""Scoring colourings, and suggesting good and varied ones (Lin et al. 8.1)."""

import math
import zlib
from dataclasses import dataclass
from numbers import Integral
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from huedot import limits
from huedot.arrays import Bytes, Flags, Floats, octets
from huedot.errors import HuedotError, check_seed, notify
from huedot.recolor.arguments import as_integers, check_share, check_type, check_whole
from huedot.recolor.choosing import PAGE as PAGE
from huedot.recolor.choosing import choose
from huedot.recolor.constraints import Constraints
from huedot.recolor.factor_graph import FactorGraph
from huedot.recolor.factors import FACTORS
from huedot.recolor.style import PatternStyle
from huedot.recolor.template import Template
from huedot.styles.store import DEFAULT

Style = str | Path | PatternStyle


@dataclass(frozen=True, eq=False)
class Suggestion:
    colors: Bytes
    score: float
    template: Template

    def _repr_png_(self) -> bytes:
        from huedot.bitmap import encode_png

        return encode_png(self.colors[self.template.labels].repeat(2, 0).repeat(2, 1))


def factor_scores(
    template: Template,
    colorings: ArrayLike,
    *,
    style: Style = DEFAULT,
    constraints: Constraints | None = None,
) -> dict[str, Floats]:
    """Each factor's part of `score`.

    Parameters
    ----------
    template : Template
        Which of the k groups is where.
    colorings : (n, k, 3) array of int
        sRGB, from 0 to 255.
    style : str, Path or PatternStyle
        A bundled or trained style's name, a style's file, or a newly trained style.
    constraints : Constraints, optional
        Locks, a palette, a theme, colours to stay near, a scene to match, or colour vision.

    Returns
    -------
    dict of str to (n,) array of float
        By the factor's name. Each part averages 0 over ordinary colourings, drawn from the
        style's palettes, so its size says how much that factor sets a colouring apart.

    Raises
    ------
    HuedotError
        If an argument has the wrong type, shape or range, or the style cannot be read.

    References
    ----------
    Lin, Ritchie, Fisher and Hanrahan, "Probabilistic Color-by-Numbers", 2013, section 8.
    """
    graph = graph_for(template, style, constraints)
    return dict(zip(FACTORS, graph.parts(_checked(colorings, template)).T, strict=True))


def score(
    template: Template,
    colorings: ArrayLike,
    *,
    style: Style = DEFAULT,
    constraints: Constraints | None = None,
) -> Floats:
    """How well each colouring suits the template, in this style.

    Parameters
    ----------
    template : Template
        Which of the k groups is where.
    colorings : (n, k, 3) array of int
        sRGB, from 0 to 255.
    style : str, Path or PatternStyle
        A bundled or trained style's name, a style's file, or a newly trained style.
    constraints : Constraints, optional
        Locks, a palette, a theme, colours to stay near, a scene to match, or colour vision.

    Returns
    -------
    (n,) array of float
        Log probabilities, less their mean over ordinary colourings. Higher is better.

    Raises
    ------
    HuedotError
        If an argument has the wrong type, shape or range, or the style cannot be read.

    References
    ----------
    Lin, Ritchie, Fisher and Hanrahan, "Probabilistic Color-by-Numbers", 2013, section 8.
    """
    return graph_for(template, style, constraints).score(_checked(colorings, template))


def suggest(
    template: Template,
    n: int = PAGE,
    seed: int | None = 0,
    *,
    style: Style = DEFAULT,
    constraints: Constraints | None = None,
    variety: float = 0.5,
) -> list[Suggestion]:
    """Good and varied colourings of a template.

    Parameters
    ----------
    template : Template
        Which of the k groups is where.
    n : int
        How many, from 1 to 500.
    seed : int or None
        The same seed gives the same colourings; None gives new ones each time.
    style : str, Path or PatternStyle
        A bundled or trained style's name, a style's file, or a newly trained style.
    constraints : Constraints, optional
        Locks, a palette, a theme, colours to stay near, a scene to match, or colour vision.
    variety : float
        From 0, the best scores however alike, to 1, the most different.

    Returns
    -------
    list of Suggestion
        Best first; fewer than `n` only if the constraints allow no more.

    Raises
    ------
    HuedotError
        If an argument has the wrong type, shape or range, or the style cannot be read.

    References
    ----------
    Lin, Ritchie, Fisher and Hanrahan, "Probabilistic Color-by-Numbers", 2013, section 8.1.
    """
    check_whole("The number of suggestions", n, 1, limits.SUGGESTIONS)
    check_share("Variety", variety)
    if seed is not None:
        check_type("The seed", seed, Integral, "a whole number")
    check_seed(seed)
    graph = graph_for(template, style, constraints)
    rng, count = generator_for(template, seed), whole_pages(n)
    if graph.constraints.like is None:
        found, merits = choose(graph, count, variety, rng)
    else:
        from huedot.recolor.variations import vary

        found, merits = vary(graph, count, variety, rng)
    if (shown := ~is_blank(found)).any():
        found, merits = found[shown], merits[shown]
    scores = graph.centred(merits)
    return [Suggestion(found[i], float(scores[i]), template) for i in range(min(n, len(found)))]


def generator_for(template: Template, seed: int | None) -> np.random.Generator:
    """With the template in the seed, one seed does not give every drawing the same palettes."""
    return np.random.default_rng(
        None if seed is None else [seed, zlib.crc32(template.labels.tobytes())]
    )


def whole_pages(n: int) -> int:
    return math.ceil(n / PAGE) * PAGE


def is_blank(colorings: Bytes) -> Flags:
    """Which give every group one colour, as a palette allows where inks may repeat."""
    return np.asarray((colorings == colorings[:, :1]).all((1, 2)))


def graph_for(template: Template, style: Style, constraints: Constraints | None) -> FactorGraph:
    check_type("The template", template, Template, "a Template, such as from_labels makes")
    if constraints is not None:
        check_type("The constraints", constraints, Constraints, "a Constraints")
    loaded = PatternStyle.load(style)
    for factor, weight in loaded.weights.items():
        if weight and factor not in FACTORS:
            notify(f"The style's factor {factor[:60]!r} was left out; upgrade Huedot to use it.")
    return FactorGraph(template, loaded, constraints)


def _checked(colorings: ArrayLike, template: Template) -> Bytes:
    complaint = f"Colourings must be uint8 sRGB of shape (n, {template.groups}, 3)."
    colors = as_integers(colorings, complaint)
    if colors.shape[1:] != (template.groups, 3) or colors.dtype.kind == "b":
        raise HuedotError(complaint)
    if (colors < 0).any() or (colors > 255).any():
        raise HuedotError(complaint)
    return octets(colors)
