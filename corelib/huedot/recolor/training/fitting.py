"""Fitting a whole style: from nothing, or by leaning on a base style."""

import numpy as np

from huedot.arrays import Bytes, Floats, Progress, floats, ignore_progress
from huedot.color.spaces import bytes_to_lab, with_chroma
from huedot.recolor.factor_graph import FactorGraph
from huedot.recolor.factors import FACTORS
from huedot.recolor.style import PatternStyle
from huedot.recolor.training.contrast import fit_composition
from huedot.recolor.training.divergence import fit_paper_weights
from huedot.recolor.training.examples import Example, with_fewer_groups
from huedot.recolor.training.local_factors import fit_histograms
from huedot.recolor.training.network import initial_layers
from huedot.recolor.training.palette_mixture import adapt_mixture, background_first, fit_mixture
from huedot.recolor.training.schedule import Schedule

# The paper's factors count the same evidence several times, and the network makes up the rest.
PAPER_SHARE = 0.3
# Set once the network is fitted, so that it cannot learn them away. Compatibility is raised
# because it alone rests on what viewers like, and the rest on what artists do.
FINAL_WEIGHTS = {
    "compatibility": 3.0,
    "visibility": 0.4,
    "separation": 0.6,
    "range": 1.4,
    "restraint": 1.1,
    "ground": 1.0,
    "edges": 4.0,
}
TONE_WEIGHT = 2.0
USUAL_PENALTY = 0.25
FROM_NOTHING = Schedule(steps=1500, rate=0.01, decay=0.3)
FROM_A_BASE = Schedule(steps=240, rate=0.005, decay=1.0)


def fit_paper_model(
    start: PatternStyle, examples: list[Example], palettes: Bytes, rng: np.random.Generator
) -> PatternStyle:
    """Lin et al.'s factors alone. `start` holds the colour names and the compatibility factor."""
    style = fit_histograms(
        start.having(**initial_layers(rng), tone=_tone(examples)), examples, rng, adapt=False
    )
    return fit_mixture(fit_paper_weights(style, examples, rng), palettes, rng)


def add_composition(
    paper: PatternStyle, examples: list[Example], borrowed: list[Example], rng: np.random.Generator
) -> PatternStyle:
    """Our factors, on top of the paper's. `borrowed` are palettes laid on others' templates."""
    weights = {name: weight * PAPER_SHARE for name, weight in paper.weights.items()}
    weights["composition"] = 1
    augmented = [*examples, *borrowed]
    for example in examples:
        if example.template.groups > 2:
            groups = int(rng.integers(2, min(example.template.groups, 5)))
            augmented.append(with_fewer_groups(example, groups, 0.2, rng))
    style = fit_composition(paper.weighted(weights), augmented, FROM_NOTHING, rng)
    return style.weighted(weights | FINAL_WEIGHTS)


def adapt_style(
    base: PatternStyle,
    examples: list[Example],
    rng: np.random.Generator,
    progress: Progress = ignore_progress,
) -> PatternStyle:
    style = fit_histograms(base, examples, rng, adapt=True)
    style = adapt_mixture(style, background_first(examples))
    style = fit_composition(style, examples, FROM_A_BASE, rng, base, progress)
    return _in_the_tone_of(style, examples)


def _in_the_tone_of(style: PatternStyle, examples: list[Example]) -> PatternStyle:
    """Keep to their lightness and chroma; and ease the rules of taste that they go against."""
    terms = [FactorGraph(e.template, style).terms(e.colorings).mean(0) for e in examples[:100]]
    usual = dict(zip(FACTORS, np.mean(terms, axis=0), strict=True))
    weights = {**style.weights, "tone": TONE_WEIGHT}
    for name in ("separation", "range", "restraint", "ground", "edges"):
        weight = style.weight(name)
        weights[name] = weight / max(-usual[name] * weight / USUAL_PENALTY, 1)
    return style.weighted(weights).having(tone=_tone(examples))


def _tone(examples: list[Example]) -> Floats:
    tones = [e.template.areas @ with_chroma(bytes_to_lab(e.colorings[0])) for e in examples]
    spread = np.sqrt(np.var(tones, axis=0) + 20**2 / len(tones))  # a few examples prove little
    return floats([np.mean(tones, axis=0), 1 / spread])
