"""Where chains start: colourings that meet the hard constraints and are already plausible."""

import itertools
import math

import numpy as np

from huedot.arrays import Bytes
from huedot.color.spaces import bytes_to_lab, lab_to_bytes
from huedot.color.spelling import as_rgb
from huedot.recolor.factor_graph import FactorGraph
from huedot.recolor.structure import Structure

MOST_TO_RANK = 8000
DRAWS_A_START = 4


def draw_starts(graph: FactorGraph, count: int, rng: np.random.Generator) -> Bytes:
    template, constraints = graph.template, graph.constraints
    groups, palette = template.groups, constraints.palette_colors
    if len(palette) and graph.structure:
        return constraints.with_locks(_by_lightness(graph.structure, palette, count, rng))
    if len(palette):
        free = constraints.free(template)
        order = rng.random((count, len(palette))).argsort(1)
        picks = rng.permuted(order[:, np.arange(len(free)) % len(palette)], axis=1)
        colorings = np.zeros((count, groups, 3), np.uint8)
        colorings[:, free] = palette[picks]
        return constraints.with_locks(colorings)

    # In a kept structure, a lock has already set the lightness of all that depends on it.
    chosen = {} if graph.structure else constraints.locks
    lab = graph.draw(count * (DRAWS_A_START if chosen else 1), rng)
    if chosen:
        # Palettes that already hold such colours are the ones that go with them.
        locked = bytes_to_lab([as_rgb(color) for color in chosen.values()])
        misfit = np.linalg.norm(lab[:, list(chosen)] - locked, axis=2).sum(1)
        lab = lab[misfit.argsort()[:count]]
    return constraints.with_locks(lab_to_bytes(lab))


def _by_lightness(
    structure: Structure, palette: Bytes, count: int, rng: np.random.Generator
) -> Bytes:
    """Each group takes a colour of about its own place in the range from dark to light."""
    drawn, offered = structure.lightness, bytes_to_lab(palette)[:, 0]
    wanted = np.interp(drawn, (drawn.min(), drawn.max() + 1), (offered.min(), offered.max()))
    slack = rng.uniform(3, 25, (count, 1, 1))
    picks = [
        (
            rng.gumbel(size=(len(part), len(drawn), len(palette)))
            - abs(wanted[:, None] - offered) / part
        ).argmax(2)
        for part in np.array_split(slack, len(palette) // 64 + 1)
    ]
    colorings: Bytes = palette[np.concatenate(picks)]
    return colorings


def every_assignment(graph: FactorGraph) -> Bytes | None:
    """All the colourings that the constraints allow, if they are few enough to rank."""
    constraints = graph.constraints
    free, palette = constraints.free(graph.template), constraints.palette_colors
    colors, places = len(palette), len(free)
    if places and not colors:
        return None
    # A drawing may need one colour in several places, and have no use for another.
    may_repeat = graph.structure is not None
    if (
        colors**places if may_repeat or colors < places else math.perm(colors, places)
    ) > MOST_TO_RANK:
        return None
    if may_repeat:
        picks = list(itertools.product(range(colors), repeat=places))
    elif colors >= places:
        picks = list(itertools.permutations(range(colors), places))
    else:
        picks = [
            p for p in itertools.product(range(colors), repeat=places) if len(set(p)) == colors
        ]
    colorings = np.zeros((len(picks), graph.template.groups, 3), np.uint8)
    colorings[:, free] = palette[np.array(picks, int)]
    return constraints.with_locks(colorings)
