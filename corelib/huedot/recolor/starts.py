"""Where chains start: colourings that meet the hard constraints and are already plausible."""

import itertools
import math

import numpy as np

from huedot.arrays import Bytes
from huedot.color.spaces import bytes_to_lab, lab_to_bytes
from huedot.color.spelling import as_rgb
from huedot.recolor.draws import draw_colorings
from huedot.recolor.factor_graph import FactorGraph

MOST_TO_RANK = 8000
DRAWS_A_START = 4


def draw_starts(graph: FactorGraph, count: int, rng: np.random.Generator) -> Bytes:
    template, constraints = graph.template, graph.constraints
    groups, palette = template.groups, constraints.palette_colors
    if len(palette):
        free = constraints.free(template)
        order = rng.random((count, len(palette))).argsort(1)
        picks = rng.permuted(order[:, np.arange(len(free)) % len(palette)], axis=1)
        colorings = np.zeros((count, groups, 3), np.uint8)
        colorings[:, free] = palette[picks]
        return constraints.with_locks(colorings)

    draws = count * (DRAWS_A_START if constraints.locks else 1)
    lab = draw_colorings(template, graph.style, draws, rng)
    if constraints.locks:
        # Palettes that already hold such colours are the ones that go with them.
        locked = bytes_to_lab([as_rgb(color) for color in constraints.locks.values()])
        misfit = np.linalg.norm(lab[:, list(constraints.locks)] - locked, axis=2).sum(1)
        lab = lab[misfit.argsort()[:count]]
    if constraints.near:
        pull = min(constraints.near * 10, 1) * 20**2 / (20**2 + constraints.wander**2)
        jitter = rng.normal(0, constraints.wander, lab.shape)
        lab += pull * (constraints.present_lab + jitter - lab)
    return constraints.with_locks(lab_to_bytes(lab))


def every_assignment(graph: FactorGraph) -> Bytes | None:
    """All the colourings that the constraints allow, if they are few enough to rank."""
    constraints = graph.constraints
    free, palette = constraints.free(graph.template), constraints.palette_colors
    colors, places = len(palette), len(free)
    if places and not colors:
        return None
    if (math.perm(colors, places) if colors >= places else colors**places) > MOST_TO_RANK:
        return None
    if colors >= places:
        picks = list(itertools.permutations(range(colors), places))
    else:
        picks = [
            p for p in itertools.product(range(colors), repeat=places) if len(set(p)) == colors
        ]
    colorings = np.zeros((len(picks), graph.template.groups, 3), np.uint8)
    colorings[:, free] = palette[np.array(picks, int)]
    return constraints.with_locks(colorings)
