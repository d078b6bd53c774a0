"""Good and varied colourings of groups that several templates share."""

import zlib
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from huedot.arrays import Bytes, Floats, floats
from huedot.recolor.choosing import PAGE, choose
from huedot.recolor.constraints import Constraints
from huedot.recolor.grounds import has_free_ground
from huedot.recolor.together.overview import Overview
from huedot.recolor.together.part import Part
from huedot.recolor.together.polishing import polished


class Shared(NamedTuple):
    colors: Bytes
    scores: Floats
    """One for each part."""


def suggest_together(
    parts: Sequence[Part], constraints: Constraints, n: int, seed: int | None, variety: float
) -> list[Shared]:
    """Best first, by the mean score. `constraints` are on the shared groups."""
    overview = Overview(parts, constraints)
    rng = np.random.default_rng(
        None if seed is None else [seed, zlib.crc32(overview.template.labels.tobytes())]
    )
    starts, start_merits = choose(overview, -(-n // PAGE) * PAGE, variety, rng)
    free = constraints.free(overview.template)
    found = polished(parts, starts, free, constraints.palette_colors, rng)
    if has_free_ground(overview):
        # The first was chosen for its appeal, so no other may be polished past it.
        merits = overview.merits_and_flaws(found)[0]
        undone = merits > max(merits[0], start_merits[0])
        undone[0] = merits[0] < start_merits[0]
        found[undone] = starts[undone]
    found = _unlike(found, starts)
    scores = floats([part.graph.score(part.own(found)) for part in parts]).T
    order = np.argsort(-scores.mean(1), kind="stable")[:n]
    return [Shared(found[number], scores[number]) for number in order]


def _unlike(found: Bytes, starts: Bytes) -> Bytes:
    """With a palette's few colours, several may end alike; all but one go back to their start."""
    distinct: dict[bytes, Bytes] = {}
    for coloring in (*found, *starts):
        distinct.setdefault(coloring.tobytes(), coloring)
    return np.array(list(distinct.values())[: len(starts)])
