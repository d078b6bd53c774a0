"""Where chains start: colourings that meet the hard constraints and are already plausible."""

import itertools
import math

import numpy as np

from huedot.arrays import Bytes, Floats
from huedot.color.spaces import bytes_to_lab, lab_to_bytes
from huedot.color.spelling import as_rgb
from huedot.recolor.graph import FactorGraph
from huedot.recolor.style import PatternStyle

MOST_TO_RANK = 8000
DRAWS_A_START = 4


def draw_palettes(style: PatternStyle, count: int, rng: np.random.Generator) -> Floats:
    """(count, 5, 3) Lab palettes from the style's Gaussian mixture, background first."""
    shares = style.arrays["palette_shares"].astype(float)
    component = rng.choice(len(shares), count, p=shares / shares.sum())
    # Narrowed, as the tails leave the gamut and clip to neon.
    noise = 0.75 * rng.standard_normal((count, 15, 1), np.float32)
    scatter = (style.arrays["palette_roots"][component] @ noise)[..., 0]
    palettes: Floats = (style.arrays["palette_means"][component] + scatter).reshape(count, 5, 3)
    return palettes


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

    lab = _arranged(graph, count * (DRAWS_A_START if constraints.locks else 1), rng)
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


def _arranged(graph: FactorGraph, count: int, rng: np.random.Generator) -> Floats:
    """Lab colourings: a drawn palette's background behind, and its other colours at random."""
    template, groups = graph.template, graph.template.groups
    background = template.features.background
    places = [background, *(g for g in template.by_size if g != background)]
    slots = np.c_[np.zeros(count, int), 1 + rng.random((count, 4)).argsort(1)]
    slots = np.c_[slots, rng.integers(5, size=(count, max(groups - 5, 0)))][:, :groups]
    picked = draw_palettes(graph.style, count, rng)[np.arange(count)[:, None], slots]
    # Groups past the fifth take tints and shades, so that the palette stays one family.
    picked[:, 5:, 0] += rng.normal(0, 18, picked[:, 5:, 0].shape)
    return picked[:, np.argsort(places)]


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
