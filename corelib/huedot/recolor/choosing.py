"""Finding many good colourings, and choosing a varied list of them."""

import numpy as np

from huedot.arrays import Bytes, Floats, floats, octets, quantile
from huedot.color.spaces import bytes_to_lab
from huedot.recolor.factor_graph import FactorGraph
from huedot.recolor.factors import FACTORS
from huedot.recolor.grounds import handicaps, has_free_ground, leader, liveliness, must_stay
from huedot.recolor.hues import staleness, vivid_hues
from huedot.recolor.legibility import mended
from huedot.recolor.novelty import novelty, wants_new_colors
from huedot.recolor.sampler import run_chains
from huedot.recolor.starts import draw_starts, every_assignment

PAGE = 20  # any n up to this gives a prefix of the same list
RUNS_A_PAGE = 80
DRAWS_A_RUN = 24
MOST_COMPARED = 3 * RUNS_A_PAGE * DRAWS_A_RUN  # draws; choosing among them takes quadratic time
TEMPERATURES = (0.4, 0.2, 0.1)
STEPS = 70
START_FLAW_WEIGHT = 2  # set by eye; short runs seldom mend a start whose groups merge
FARTHEST = 70.0  # Lab distance beyond which two colourings are simply different
KEPT_DISTANCE_GAIN = 2.2
DISTANCE_A_POINT = 2.2  # the Lab distance that is worth 1 of score, at a variety of a half
MAIN_AREA = 0.8  # colourings from a palette that agree on so much are near-copies
FEWEST_MAIN_GROUPS, LEADING_KINDS = 3, 6
_READING = [FACTORS.index("text"), FACTORS.index("overlays")]


def choose(
    graph: FactorGraph, count: int, variety: float, rng: np.random.Generator
) -> tuple[Bytes, Floats]:
    """Up to `count` colourings, best first, and their merits."""
    found = every_assignment(graph)
    if found is None:
        found = sample(graph, count // PAGE * RUNS_A_PAGE, variety, rng)
    found = _readable(graph, found, count)
    merits, flaws = graph.merits_and_flaws(found)
    if _from_a_palette(graph):
        best = _best_of_each_kind(graph, found, merits, count)
        found, merits = found[best], merits[best]
    elif has_free_ground(graph):
        spare = max(len(found) - count * 3 // 2, 0)
        first = leader(graph, found, merits, flaws, spare, rng)
        following = merits <= merits[first]
        found, merits = found[following], merits[following]
    chosen = diversify(graph, found, merits, count, variety, descending=True)
    return found[chosen], merits[chosen]


def _from_a_palette(graph: FactorGraph) -> bool:
    """Whether an illustration is coloured from one, which allows few really different ways."""
    return graph.structure is not None and len(graph.constraints.palette_colors) > 0


def _readable(graph: FactorGraph, colorings: Bytes, count: int) -> Bytes:
    """Those whose text and shadows hold. If too few do, the nearest make up the list."""
    if not (graph.constraints.contrasts or graph.constraints.overlays):
        return colorings
    constraints = graph.constraints
    if graph.structure is None and not len(constraints.palette_colors):
        # A strong style, such as `dark`, can outweigh the text's factor in nearly every run.
        colorings = mended(constraints.contrasts, colorings, constraints.free(graph.template))
    failings = -graph.terms(colorings)[:, _READING].sum(1)
    holding = np.count_nonzero(failings <= failings.min() + 1e-4)
    return octets(colorings[np.sort(failings.argsort(kind="stable")[: max(holding, count)])])


def _best_of_each_kind(
    graph: FactorGraph, colorings: Bytes, merits: Floats, count: int
) -> list[int]:
    """Of colourings that agree on the main groups, the best. Their variants end the list."""
    assert graph.structure
    free = graph.constraints.free(graph.template)
    free = free[~graph.structure.limits.anchored[free]]
    shares = graph.template.areas[free].cumsum() / max(
        float(graph.template.areas[free].sum()), 1e-9
    )
    main = free[: max(int(shares.searchsorted(MAIN_AREA)) + 1, FEWEST_MAIN_GROUPS)]
    ranked: list[int] = np.argsort(-merits, kind="stable").tolist()
    kinds: dict[bytes, int] = {}
    for i in ranked:
        kinds.setdefault(colorings[i, main].tobytes(), i)
    best = list(kinds.values())[: count * 3 // 2]
    cutoff = merits[best[:LEADING_KINDS][-1]]
    variants = sorted(set(ranked) - set(best), key=lambda i: (merits[i] > cutoff, -merits[i]))
    return best + variants[: max(count - len(best), 0)]


def sample(graph: FactorGraph, runs: int, variety: float, rng: np.random.Generator) -> Bytes:
    """Many short tempered runs from unlike starts, which finds more modes than one long run."""
    drawn = draw_starts(graph, runs * DRAWS_A_RUN, rng)
    merits, flaws = graph.merits_and_flaws(drawn)
    merits -= START_FLAW_WEIGHT * flaws
    if has_free_ground(graph):
        merits += liveliness(graph, drawn)
        merits += handicaps(graph, drawn, merits, 1 / DRAWS_A_RUN)
    if _from_a_palette(graph):
        starts = drawn[_best_of_each_kind(graph, drawn, merits, runs // 2)]
    else:
        starts = _varied_starts(graph, drawn, merits, variety)
    found = _distinct(_refined(graph, starts, rng))
    if len(found) < runs or _from_a_palette(graph):  # many runs then end alike
        return _distinct(np.concatenate([found, starts]))
    # Artists sometimes let a group all but vanish; as a suggestion, that looks like a mistake.
    merits, flaws = graph.merits_and_flaws(found)
    if has_free_ground(graph):
        flaws -= liveliness(graph, found) / 2
        flaws -= handicaps(graph, found, -flaws, 0.5)
    # The poorest are also the most unlike the rest, and would be picked for it.
    legible: Bytes = found[(flaws <= quantile(flaws)) & (merits >= quantile(merits, 0.1))]
    return legible


def _varied_starts(graph: FactorGraph, drawn: Bytes, merits: Floats, variety: float) -> Bytes:
    starts = []
    for first in range(0, len(drawn), MOST_COMPARED):
        lot = slice(first, first + MOST_COMPARED)
        runs = len(drawn[lot]) // DRAWS_A_RUN
        starts.append(drawn[lot][diversify(graph, drawn[lot], merits[lot], runs, variety)])
    return np.concatenate(starts)


def _refined(graph: FactorGraph, starts: Bytes, rng: np.random.Generator) -> Bytes:
    free = graph.constraints.free(graph.template)
    # With few free groups there are few modes, and long runs would all end in the same one.
    steps = STEPS * len(free) * min(len(free), 4) // 20
    staying, ends = must_stay(graph, starts), []
    if not staying.all():
        chains = run_chains(graph, starts[~staying], TEMPERATURES, steps, rng)
        ends.append(chains[:, 1:].reshape(-1, *starts.shape[1:]))
    if staying.any():
        motifs = free[free != graph.template.features.background]
        # One chain each, as two on the very same ground would be near-copies.
        chains = run_chains(graph, starts[staying], TEMPERATURES[-1:], steps, rng, moving=motifs)
        ends.append(chains[:, 0])
    return np.concatenate(ends)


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
    # By area alone, the same motifs on another shade of ground would count as new.
    areas = np.sqrt(graph.template.areas[free])
    if graph.structure:
        # Outlines and whites hardly move, and the rest move less than in a pattern.
        areas = areas * np.where(graph.structure.limits.anchored[free], 0.15, 1)
        lab *= KEPT_DISTANCE_GAIN
    areas = areas / areas.sum()
    relevance = (1 - variety) * scores[order]
    gaps = np.full(len(order), FARTHEST, np.float32)
    hues = vivid_hues(graph, colorings[order])
    picks = [0]
    while len(picks) < count:
        last = picks[-1]
        gaps = np.minimum(gaps, areas @ np.sqrt(((lab - lab[..., last, None]) ** 2).sum(0)))
        if wants_new_colors(graph, len(picks)):
            gaps = np.minimum(gaps, novelty(lab.T, lab.T[last]))
        relevance[last] = -np.inf
        merit = relevance + variety * (gaps / DISTANCE_A_POINT - staleness(hues, hues[picks]))
        if descending:
            left, remaining = len(order) - last - 1, count - len(picks)
            reach = min(left - remaining + 1, -(-4 * left // (remaining + 1)))
            picks.append(last + 1 + int(merit[last + 1 : last + 1 + reach].argmax()))
        else:
            picks.append(int(merit.argmax()))
    return [int(order[pick]) for pick in picks]
