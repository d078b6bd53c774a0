"""Fitting a whole style: from nothing, or by leaning on a base style."""

import numpy as np

from huedot.arrays import Bytes, Progress, floats, ignore_progress
from huedot.recolor.style import LEARNED_FACTORS, PatternStyle
from huedot.recolor.training.contrast import Schedule, fit_composition
from huedot.recolor.training.divergence import fit_paper_weights
from huedot.recolor.training.examples import Example, with_fewer_groups
from huedot.recolor.training.local_factors import fit_histograms
from huedot.recolor.training.network import initial_layers
from huedot.recolor.training.palette_mixture import adapt_mixture, background_first, fit_mixture

# The paper's factors count the same evidence several times, and the network makes up the rest.
PAPER_SHARE = 0.3
ADDED_WEIGHTS = {"composition": 1.0, "visibility": 1.5}
FROM_NOTHING = Schedule(steps=750, rate=0.01, decay=0.5)
FROM_A_BASE = Schedule(steps=160, rate=0.003, decay=3.0)


def fit_paper_model(start: PatternStyle, examples: list[Example], palettes: Bytes, rng: np.random.Generator) -> PatternStyle:
    """Lin et al.'s factors alone. `start` holds the colour names and the compatibility factor."""
    style = fit_histograms(start.having(**initial_layers(rng)), examples, rng, adapt=False)
    return fit_mixture(fit_paper_weights(style, examples, rng), palettes, rng)


def add_composition(paper: PatternStyle, examples: list[Example], palettes: Bytes, rng: np.random.Generator) -> PatternStyle:
    """Our factors, on top of the paper's. `palettes` are artists', background first."""
    weights = paper.arrays["weights"] * PAPER_SHARE
    for name, weight in ADDED_WEIGHTS.items():
        weights[LEARNED_FACTORS.index(name)] = weight
    lessons = list(examples)
    for example in examples:
        if example.template.groups > 2:
            groups = int(rng.integers(2, min(example.template.groups, 5)))
            lessons.append(with_fewer_groups(example, groups, 0.2, rng))
        lessons += _borrowing(example, palettes)
    return fit_composition(paper.having(weights=floats(weights)), lessons, FROM_NOTHING, rng)


def _borrowing(example: Example, palettes: Bytes) -> list[Example]:
    """Palettes that come without a picture still teach which colours go together."""
    template = example.template
    if template.groups != 5:
        return []
    background = template.features.background
    order = [background, *(group for group in template.by_size if group != background)]
    return [Example(template, palettes[:, np.argsort(order)], 0.5)]


def adapt_style(base: PatternStyle, examples: list[Example], rng: np.random.Generator, progress: Progress = ignore_progress) -> PatternStyle:
    style = fit_histograms(base, examples, rng, adapt=True)
    style = adapt_mixture(style, background_first(examples))
    return fit_composition(style, examples, FROM_A_BASE, rng, base, progress)
