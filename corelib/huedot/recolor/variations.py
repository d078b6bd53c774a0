"""Alternatives to one colouring: of its family, yet each plainly unlike it and the others."""

import numpy as np

from huedot.arrays import Bytes, Floats, Ints, floats, octets
from huedot.color.clusters import nearest
from huedot.color.spaces import bytes_to_lab, color_counts, lab_to_bytes
from huedot.recolor.factor_graph import FactorGraph
from huedot.recolor.factors import in_factor_order
from huedot.recolor.guides import NOTICED_AREA
from huedot.recolor.moves import Moves

TRIALS_A_PICK = 20  # of each kind of move
SECOND_MOVE = 0.5  # the share of trials that get one
# These were set by eye. Distances are in Lab; costs are in deviations of the trials' merits.
CLEARLY_UNLIKE = (11.0, 27.0)  # the gap that is enough, at no variety and at full variety
GAP_SHARES, LIKENESS_COSTS = (0, 0.5, 1), (25, 4.5, 0)  # of that; a near-copy is no use at all
FAMILIAR, STRANGE = 7.0, 30.0  # a colour's distance from the parent's nearest
STRANGE_SHARE, STRANGENESS_COST = 0.35, 8.0  # so much of a colouring may be new, at no cost
REARRANGING_COST = 0.04  # for each unit of distance that its groups move, on average
FLAW_COST = 0.8  # of each point more than the parent has
ASKED_SLACK = 2.0  # points; the parent was chosen for fitting the theme or scene best
SAME_KIND_COST = 0.6  # for each earlier pick that was made by the same move
NEW_GROUND, NEW_GROUND_BONUS = 16.0, 2.0  # a distance; the bonus wins it about a third of a page
TWIN_AREA, TWIN_SLACK, TWIN_GAP = 0.1, 0.05, 8.0  # the last is what exchanging twins counts as
_MUST_HOLD = in_factor_order({"text": 1, "overlays": 1})
_ASKED_FOR = in_factor_order({"match": 1, "near": 1})


def vary(
    graph: FactorGraph, count: int, variety: float, rng: np.random.Generator
) -> tuple[Bytes, Floats]:
    """Up to `count` variations on the constraints' `like`, best first, and their merits."""
    parent = _allowed(graph, graph.constraints.like_colors[None].copy())
    found, merits = parent, graph.merits_and_flaws(parent)[0]
    if len(graph.constraints.free(graph.template)):
        trials, kinds = _trials(graph, parent, count * TRIALS_A_PICK, rng)
        if len(trials):
            found, merits = _chosen(graph, parent, trials, kinds, count, variety)
    order = np.argsort(-merits, kind="stable")
    return found[order], merits[order]


def _allowed(graph: FactorGraph, colorings: Bytes) -> Bytes:
    """With the locks, and in the palette. Either may be newer than the parent."""
    palette = graph.constraints.palette_colors
    if len(palette):
        places = nearest(bytes_to_lab(colorings).reshape(-1, 3), bytes_to_lab(palette))
        colorings = palette[places].reshape(colorings.shape)
    return graph.constraints.with_locks(colorings)


def _trials(
    graph: FactorGraph, parent: Bytes, each: int, rng: np.random.Generator
) -> tuple[Bytes, Ints]:
    """Distinct colourings a move or two from the parent, and the kind of each one's first move."""
    moves = Moves(graph, rng).kinds()
    start = bytes_to_lab(parent).repeat(each, axis=0)
    lab = np.concatenate([move(start) for move in moves])
    twice = rng.permutation(len(lab))[: int(SECOND_MOVE * len(lab))]
    for move, rows in zip(moves, np.array_split(twice, len(moves)), strict=True):
        lab[rows] = move(lab[rows])
    trials = _allowed(graph, lab_to_bytes(lab))
    rows_by_colors = {trial.tobytes(): row for row, trial in enumerate(trials)}
    rows_by_colors.pop(parent.tobytes(), None)
    rows = np.array(list(rows_by_colors.values()), int)
    if graph.structure is None:  # a pattern's groups must not merge
        rows = rows[color_counts(trials[rows]) >= color_counts(parent)]
    return octets(trials[rows]), rows // each


def _chosen(
    graph: FactorGraph, parent: Bytes, trials: Bytes, kinds: Ints, count: int, variety: float
) -> tuple[Bytes, Floats]:
    """One at a time: the worthiest that is unlike the parent and the earlier picks."""
    lab, last = bytes_to_lab(trials), bytes_to_lab(parent)[0]
    weights, ground = _noticed(graph), graph.template.features.background
    # Another ground changes the most, so it is a kind of its own, whichever move made it.
    on_new_ground = np.linalg.norm(lab[:, ground] - last[ground], axis=1) > NEW_GROUND
    kinds = np.where(on_new_ground, -1, kinds)
    merits, worth = _merits_and_worth(graph, parent, trials)
    strange = np.average(_strangeness(lab, last), axis=1, weights=np.sqrt(weights))
    worth -= STRANGENESS_COST * np.maximum(strange - STRANGE_SHARE, 0)
    worth -= REARRANGING_COST * np.linalg.norm(lab - last, axis=2).mean(1)
    worth += NEW_GROUND_BONUS * on_new_ground
    enough = np.interp(variety, (0, 1), CLEARLY_UNLIKE)
    gaps = np.full(len(trials), enough)
    picks, twins = [], _twins(graph)
    for _ in range(min(count, int(np.isfinite(worth).sum()))):
        gaps = np.minimum(gaps, _gaps(lab, last, weights, twins))
        pick = int((worth - np.interp(gaps / enough, GAP_SHARES, LIKENESS_COSTS)).argmax())
        worth[kinds == kinds[pick]] -= SAME_KIND_COST
        worth[pick], last = -np.inf, lab[pick]
        picks.append(pick)
    return trials[picks], merits[picks]


def _merits_and_worth(graph: FactorGraph, parent: Bytes, trials: Bytes) -> tuple[Floats, Floats]:
    """Worth is merit, less any harm to what the parent got right. Text must stay as legible."""
    both = np.concatenate([parent, trials])
    terms = graph.terms(both)
    merits, flaws = graph.judged(terms)
    asked, holding = terms @ _ASKED_FOR, terms @ _MUST_HOLD
    harm = np.maximum(flaws - flaws[0], 0) + np.maximum(asked[0] - asked - ASKED_SLACK, 0)
    # The spread is that of the better half, since broken trials score without bound.
    better = np.sort(merits)[len(merits) // 2 :]
    worth = merits / max(2 * float(better.std()), 1.0) - FLAW_COST * harm
    worth[holding < min(float(holding[0]), float(holding[1:].max())) - 1e-4] = -np.inf
    return merits[1:], floats(worth[1:])


def _noticed(graph: FactorGraph) -> Floats:
    """Each group's share of the eye, among those that can change."""
    weights = np.zeros(graph.template.groups)
    free = graph.constraints.free(graph.template)
    # An illustration's subject is looked at more than its ground, however small it is.
    areas = graph.template.areas[free]
    seen = np.minimum(areas / NOTICED_AREA, 1)  # a speck's new colour makes no new colouring
    weights[free] = seen * areas ** (0.45 if graph.structure else 0.65) + 1e-9
    if graph.structure:
        weights[graph.structure.limits.anchored] *= 0.15  # outlines and whites hardly move
    return floats(weights / weights.sum())


def _twins(graph: FactorGraph) -> Ints:
    """Pairs of a pattern's large groups that are of one size, and so may be one motif, shifted."""
    areas = graph.template.areas
    alike = (abs(areas[:, None] - areas) < TWIN_SLACK * areas) & (areas > TWIN_AREA)
    return np.argwhere(alike & ~np.eye(len(areas), dtype=bool) & (graph.structure is None))


def _gaps(lab: Floats, other: Floats, weights: Floats, twins: Ints) -> Floats:
    """By root mean square, as one wholly new accent shows more than a slight shift of all."""
    squared = ((lab - other) ** 2).sum(2)
    for group, twin in twins:
        exchanged = ((lab[:, group] - other[twin]) ** 2).sum(1) + TWIN_GAP**2
        squared[:, group] = np.minimum(squared[:, group], exchanged)
    return floats(np.sqrt(squared @ weights))


def _strangeness(lab: Floats, parent: Floats) -> Floats:
    """(trials, groups): 0 for a colour that the parent has anywhere, and 1 for a wholly new one."""
    distances = np.linalg.norm(lab[:, :, None] - parent, axis=3).min(2)
    return floats(np.interp(distances, (FAMILIAR, STRANGE), (0, 1)))
