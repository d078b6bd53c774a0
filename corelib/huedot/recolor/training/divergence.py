"""Learning the paper's factor weights by contrastive divergence (Lin et al. 8.2)."""

import numpy as np

from huedot.recolor.factor_graph import FactorGraph
from huedot.recolor.factors import PAPER_FACTORS
from huedot.recolor.sampler import run_chains
from huedot.recolor.style import PatternStyle
from huedot.recolor.training.examples import Example, example_shares

CHAIN_STEPS = 10
ROUNDS = 150
TEMPLATES_A_ROUND = 24
# A weak gamma prior with its mode near 1. The factors overlap, and without it most would be
# driven to zero, leaving a style trained on few examples nothing to move.
PRIOR = 0.012


def fit_paper_weights(
    style: PatternStyle, examples: list[Example], rng: np.random.Generator
) -> PatternStyle:
    """The style with the paper's factors alone, weighted so that the examples are likely."""
    paper = slice(len(PAPER_FACTORS))
    weights = np.ones(len(PAPER_FACTORS), np.float32)
    start = style.weighted(dict.fromkeys(PAPER_FACTORS, 1))
    graphs = [FactorGraph(example.template, start) for example in examples]
    shares = example_shares(examples)
    steepness = np.zeros(len(PAPER_FACTORS))
    for done in range(ROUNDS):
        gradient = np.zeros(len(PAPER_FACTORS))
        for i in rng.choice(len(examples), TEMPLATES_A_ROUND, p=shares):
            graphs[i].weights[paper] = weights  # the kernel reads this same array
            real = rng.choice(examples[i].colorings, 8)
            moved = run_chains(graphs[i], real, [1.0], CHAIN_STEPS, rng, threaded=False)[:, 0]
            gradient += (graphs[i].terms(real) - graphs[i].terms(moved)).mean(0)[paper]
        gradient += PRIOR * TEMPLATES_A_ROUND * (1 / (weights + 0.05) - 1)
        steepness += (gradient**2 - steepness) / min(done + 1, 20)
        rate = 0.3 * (1 - done / ROUNDS)
        weights[:] = np.maximum(weights + rate * gradient / np.sqrt(steepness + 1e-9), 0)
    return style.weighted(dict(zip(PAPER_FACTORS, weights.tolist(), strict=True)))
