"""Good and varied colourings of groups that several templates share."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from huedot.arrays import Bytes, Floats, floats
from huedot.color.spaces import bytes_to_lab
from huedot.recolor.choosing import DISTANCE_A_POINT, FARTHEST, PAGE, choose
from huedot.recolor.constraints import Constraints
from huedot.recolor.grounds import has_free_ground
from huedot.recolor.novelty import novelty, wants_new_colors
from huedot.recolor.suggestions import generator_for, is_blank, whole_pages
from huedot.recolor.together.overview import Overview
from huedot.recolor.together.part import Part
from huedot.recolor.together.polishing import polished

MOST_PASSED_OVER = 4  # at a time; set by eye, so that the first few picks are all varied
SPARE_STARTS = 2 * PAGE  # with a palette, where polishing draws many starts to one colouring
SAME, NEAR_COPY = 2.0, 14.0  # gaps, set by eye: too small to see, and too small to be worth a page


class Shared(NamedTuple):
    colors: Bytes
    scores: Floats
    """One for each part."""


def suggest_together(
    parts: Sequence[Part], constraints: Constraints, n: int, seed: int | None, variety: float
) -> list[Shared]:
    """Best first, by the mean score. `constraints` are on the shared groups."""
    overview = Overview(parts, constraints)
    rng, count = generator_for(overview.template, seed), whole_pages(n)
    from_palette = len(constraints.palette_colors) > 0
    starts = choose(overview, count + from_palette * SPARE_STARTS, variety, rng)[0]
    free = constraints.free(overview.template)
    found = polished(parts, starts, free, constraints.palette_colors, rng)
    # Polishing may draw several to one colouring, so the starts stay in the running.
    pool, origins = np.unique(np.concatenate([found, starts]), axis=0, return_inverse=True)
    scores = floats([part.score(pool) for part in parts]).T
    means = scores.mean(1)
    order = np.argsort(-means, kind="stable")
    if has_free_ground(overview):
        # The first start was chosen for its appeal, so no other may be polished past it.
        leading = means[origins.ravel()[[0, len(found)]]].max()
        order = order[means[order] <= leading]
    blanks = np.sum([is_blank(part.own(pool[order])) for part in parts], 0)
    order = order[blanks == blanks.min()]
    gaps = _gaps(parts, pool[order])
    if from_palette:  # many then differ only in a speck
        visible = ~np.tril(gaps < SAME, -1).any(1)
        order, gaps = order[visible], gaps[np.ix_(visible, visible)]
    elif wants_new_colors(overview, 0) and len(free):
        lab = bytes_to_lab(pool[order][:, free])
        gaps = np.minimum(gaps, [novelty(lab, each) for each in lab])
    picks = _varied(gaps, means[order], count, variety)
    return [Shared(pool[number], scores[number]) for number in order[picks[:n]]]


def _gaps(parts: Sequence[Part], colorings: Bytes) -> Floats:
    """Lab distances between colourings. The roots make it matter that every picture differs."""
    areas = np.zeros((colorings.shape[1], len(parts)), np.float32)
    for column, part in zip(areas.T, parts, strict=True):
        own = part.graph.template.areas[part.free]
        column[part.places[part.free]] = own / max(float(own.sum()), 1e-9)
    lab = bytes_to_lab(colorings)
    rows = [np.sqrt(np.linalg.norm(lab - each, axis=2) @ areas).mean(1) ** 2 for each in lab]
    return floats(np.minimum(rows, FARTHEST))


def _varied(gaps: Floats, scores: Floats, count: int, variety: float) -> list[int]:
    """Of colourings that are best first, those to keep, passing over near-copies."""
    picks, spare = [0], len(scores) - count
    while len(picks) < min(count, len(scores)):
        start = picks[-1] + 1
        nearest = gaps[picks, start:].min(0)
        first_unlike = int((nearest > NEAR_COPY).argmax())
        reach = min(max(spare, 0), max(MOST_PASSED_OVER, first_unlike)) + 1
        worth = (1 - variety) * scores[start:] + variety * nearest / DISTANCE_A_POINT
        passed = int(worth[:reach].argmax())
        picks.append(start + passed)
        spare -= passed
    return picks
