"""Scoring colourings, and suggesting good and varied ones (Lin et al. 8.1)."""

import zlib
from dataclasses import dataclass
from numbers import Integral
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from huedot import limits
from huedot.arrays import Bytes, Floats, floats, octets, quantile
from huedot.color.spaces import bytes_to_lab
from huedot.errors import HuedotError, check_seed, notify
from huedot.recolor.arguments import as_integers, check_share, check_type, check_whole
from huedot.recolor.constraints import Constraints
from huedot.recolor.factor_graph import FactorGraph
from huedot.recolor.factors import FACTORS
from huedot.recolor.sampler import run_chains
from huedot.recolor.starts import draw_starts, every_assignment
from huedot.recolor.style import PatternStyle
from huedot.recolor.template import Template

Style = str | Path | PatternStyle
PAGE = 20  # any n up to this gives a prefix of the same list
RUNS_A_PAGE = 80
DRAWS_A_RUN = 24
TEMPERATURES = (0.4, 0.2, 0.1)
STEPS = 70
START_FLAW_WEIGHT = 2  # set by eye; short runs seldom mend a start whose groups merge
FARTHEST = 70.0  # Lab distance beyond which two colourings are simply different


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
    style: Style = "default",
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
        Locks, a palette, colours to stay near, a scene to match, or colour vision.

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
    graph = _graph(template, style, constraints)
    return dict(zip(FACTORS, graph.parts(_checked(colorings, template)).T, strict=True))


def score(
    template: Template,
    colorings: ArrayLike,
    *,
    style: Style = "default",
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
        Locks, a palette, colours to stay near, a scene to match, or colour vision.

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
    return _graph(template, style, constraints).score(_checked(colorings, template))


def suggest(
    template: Template,
    n: int = PAGE,
    seed: int | None = 0,
    *,
    style: Style = "default",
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
        Locks, a palette, colours to stay near, a scene to match, or colour vision.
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
    graph = _graph(template, style, constraints)
    wanted = -(-n // PAGE) * PAGE
    # With the template in the seed, one seed does not give every drawing the same palettes.
    rng = np.random.default_rng(
        None if seed is None else [seed, zlib.crc32(template.labels.tobytes())]
    )
    found = every_assignment(graph)
    if found is None:
        found = sample(graph, wanted // PAGE * RUNS_A_PAGE, variety, rng)
    merits = graph.merits_and_flaws(found)[0]
    chosen = diversify(graph, found, merits, wanted, variety, descending=True)
    scores = graph.centred(merits)
    return [Suggestion(found[i], float(scores[i]), template) for i in chosen[:n]]


def _graph(template: Template, style: Style, constraints: Constraints | None) -> FactorGraph:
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


def sample(graph: FactorGraph, runs: int, variety: float, rng: np.random.Generator) -> Bytes:
    """Many short tempered runs from unlike starts, which finds more modes than one long run."""
    drawn = draw_starts(graph, runs * DRAWS_A_RUN, rng)
    merits, flaws = graph.merits_and_flaws(drawn)
    starts = drawn[diversify(graph, drawn, merits - START_FLAW_WEIGHT * flaws, runs, variety)]
    free = len(graph.constraints.free(graph.template))
    # With few free groups there are few modes, and long runs would all end in the same one.
    chains = run_chains(graph, starts, TEMPERATURES, STEPS * free * min(free, 4) // 20, rng)
    found = _distinct(chains[:, 1:].reshape(-1, *starts.shape[1:]))
    if len(found) < runs:  # among a palette's few colours, many runs end alike
        return _distinct(np.concatenate([found, starts]))
    # Artists sometimes let a group all but vanish; as a suggestion, that looks like a mistake.
    merits, flaws = graph.merits_and_flaws(found)
    # The poorest are also the most unlike the rest, and would be picked for it.
    legible: Bytes = found[(flaws <= quantile(flaws)) & (merits >= quantile(merits, 0.1))]
    return legible


def _distinct(colorings: Bytes) -> Bytes:
    return octets(list({coloring.tobytes(): coloring for coloring in colorings}.values()))


def diversify(
    graph: FactorGraph,
    colorings: Bytes,
    scores: Floats,
    count: int,
    variety: float,
    descending: bool = False,
) -> list[int]:
    """Maximal marginal relevance: trade score against Lab distance, by area, from earlier picks.

    With `descending`, no pick outscores an earlier one, so that the list is best first and
    every prefix of it is varied.
    """
    order = np.argsort(-scores, kind="stable")
    free = graph.constraints.free(graph.template)
    count = min(count, len(order))
    if not len(free):
        return [0]
    lab = floats(bytes_to_lab(colorings[order][:, free]).transpose(2, 1, 0))
    # Chroma is compressed, or the most garish colourings would always be the most different.
    lab[1:] *= 60 / (40 + np.hypot(lab[1], lab[2]))
    areas = graph.template.areas[free] / graph.template.areas[free].sum()
    relevance = (1 - variety) * scores[order]
    gaps = np.full(len(order), FARTHEST, np.float32)
    picks = [0]
    while len(picks) < count:
        last = picks[-1]
        gaps = np.minimum(gaps, areas @ np.sqrt(((lab - lab[..., last, None]) ** 2).sum(0)))
        relevance[last] = -np.inf
        merit = relevance + variety * gaps / 3
        if descending:
            left, remaining = len(order) - last - 1, count - len(picks)
            reach = min(left - remaining + 1, -(-4 * left // (remaining + 1)))
            picks.append(last + 1 + int(merit[last + 1 : last + 1 + reach].argmax()))
        else:
            picks.append(int(merit.argmax()))
    return [int(order[pick]) for pick in picks]
