"""Training the composition factor to tell artists' colourings from negative examples."""

import numpy as np

from huedot.arrays import Bytes, Progress, ignore_progress, octets
from huedot.color.spaces import bytes_to_lab, lab_to_bytes
from huedot.recolor.factor_graph import FactorGraph
from huedot.recolor.factors import PAPER_FACTORS
from huedot.recolor.histograms import softmax
from huedot.recolor.roles import LAYER_SHAPES
from huedot.recolor.sampler import run_chains
from huedot.recolor.starts import draw_starts
from huedot.recolor.style import PatternStyle
from huedot.recolor.training.adam import Adam
from huedot.recolor.training.examples import Example, example_shares
from huedot.recolor.training.network import Layers, noisy_forward
from huedot.recolor.training.prepared_example import PreparedExample
from huedot.recolor.training.schedule import Schedule

PAPER = slice(len(PAPER_FACTORS))
TEMPLATES_A_STEP = 12
REAL_A_TEMPLATE = 6
SHUFFLES = 7
SAMPLES_KEPT = 12
STEPS_BETWEEN_SAMPLING = 375
COMPATIBILITY_ALONE = 150  # log ratings differ little, so a lesser weight samples nearly at random
SHUFFLE_WEIGHT = 3.0
NEGATIVE_WEIGHT = 0.7


def fit_composition(
    style: PatternStyle,
    examples: list[Example],
    schedule: Schedule,
    rng: np.random.Generator,
    base: PatternStyle | None = None,
    progress: Progress = ignore_progress,
) -> PatternStyle:
    """Fit the network to what the style's other factors, at their weights, leave unexplained."""
    prepared_examples = [_prepare(example, style, base, rng) for example in examples]
    shares = example_shares(examples)
    color_pool = np.concatenate([example.colorings[:20].reshape(-1, 3) for example in examples])
    layers = {name: style.arrays[name].copy() for name in LAYER_SHAPES}
    anchor = {
        name: np.zeros_like(layer) if base is None else layer.copy()
        for name, layer in layers.items()
    }
    optimiser = Adam(layers)
    for step in range(schedule.steps):
        if base is None and step and step % STEPS_BETWEEN_SAMPLING == 0:
            current = style.having(**layers)
            for prepared in prepared_examples:
                graph = FactorGraph(
                    prepared.example.template, current, tables=prepared.graph.tables
                )
                fresh = _samples(graph, SAMPLES_KEPT // 3, rng)
                prepared.own = np.concatenate([fresh, prepared.own])[:SAMPLES_KEPT]
        gradients = {name: np.zeros_like(layer) for name, layer in layers.items()}
        for i in rng.choice(len(prepared_examples), TEMPLATES_A_STEP, p=shares):
            _learn(prepared_examples[i], layers, gradients, color_pool, rng)
        rate = schedule.rate * min((step + 1) / 20, 1 - step / schedule.steps)
        for name, change in optimiser.directions(gradients).items():
            layers[name] -= rate * (change + schedule.decay * (layers[name] - anchor[name]))
        progress(step / schedule.steps)
    return style.having(**layers)


def _samples(graph: FactorGraph, count: int, rng: np.random.Generator) -> Bytes:
    starts = draw_starts(graph, count, rng)
    temperature = float(rng.choice([0.05, 0.15, 0.4]))
    return run_chains(graph, starts, [temperature], 150, rng, threaded=False)[:, 0]


def compatible_colorings(graph: FactorGraph, count: int, rng: np.random.Generator) -> Bytes:
    """Sampled from the compatibility factor alone, which knows nothing of the pattern."""
    style = graph.style.weighted({"compatibility": COMPATIBILITY_ALONE})
    blind = FactorGraph(graph.template, style, tables=graph.tables)
    starts = octets(rng.integers(256, size=(count, graph.template.groups, 3)))
    return run_chains(blind, starts, [1.0], 300, rng, threaded=False)[:, 0]


def _prepare(
    example: Example, style: PatternStyle, base: PatternStyle | None, rng: np.random.Generator
) -> PreparedExample:
    template = example.template
    graph = FactorGraph(template, style)
    if base:
        # What sets a style apart is best seen against what its base would have done.
        usual = FactorGraph(template, base, tables=graph.tables)
        drawn = draw_starts(usual, 240, rng)
        baselines = drawn[usual.score(drawn).argsort()[-120:]]
    else:
        baselines = compatible_colorings(graph, 6, rng)
    return PreparedExample(
        example,
        graph,
        baselines,
        baselines if base else _samples(graph, 4, rng),
        base is not None,
    )


def _batch(prepared: PreparedExample, color_pool: Bytes, rng: np.random.Generator) -> Bytes:
    """(real, entries, k, 3): an artist's colouring, then its shuffles, then other negatives."""
    real = rng.choice(prepared.example.colorings, REAL_A_TEMPLATE)
    count, groups, _ = real.shape
    lab = bytes_to_lab(real)
    # A slight jitter keeps the network from learning the examples by heart.
    lab += rng.normal(0, 1.5, lab.shape) + rng.normal(0, 2, (count, 1, 3))
    real = lab_to_bytes(lab)
    orders = rng.random((count, SHUFFLES, groups)).argsort(2)
    shuffled = real[np.arange(count)[:, None, None], orders]
    perturbed = lab_to_bytes(lab + rng.normal(0, 1, lab.shape) * rng.uniform(8, 25, (count, 1, 1)))
    borrowed = rng.choice(color_pool, (count, groups))
    garish = lab * np.insert(rng.uniform(1.5, 2.2, (count, 1, 1)).repeat(2, 2), 0, 1, 2)
    drab = lab + (lab.mean(1, keepdims=True) - lab) * rng.uniform(0.4, 0.65, (count, 1, 1))
    others: list[Bytes] = [
        perturbed,
        lab_to_bytes(lab + rng.normal(0, 14, lab.shape)),
        lab_to_bytes(np.where(rng.random((count, 1, 1)) < 0.6, garish, drab)),
        np.where(rng.random((count, groups, 1)) < 0.5, real, borrowed),
        borrowed,
        octets(rng.integers(256, size=real.shape)),
        *(octets(rng.choice(pool, count)) for pool in (prepared.baselines, *[prepared.own] * 2)),
    ]
    if prepared.adapting:
        others[-2:] = [octets(rng.choice(prepared.baselines, count)) for _ in range(10)]
    return np.concatenate([real[:, None], shuffled, np.stack(others, axis=1)], axis=1)


def _learn(
    prepared: PreparedExample,
    layers: Layers,
    gradients: Layers,
    color_pool: Bytes,
    rng: np.random.Generator,
) -> None:
    batch = _batch(prepared, color_pool, rng)
    colorings = octets(batch.reshape(-1, *batch.shape[2:]))
    graph = prepared.graph
    scores, backward = noisy_forward(layers, graph, colorings, rng)
    scores = scores + graph.terms(colorings)[:, PAPER] @ graph.weights[PAPER]
    scores = scores.reshape(batch.shape[:2])
    # The artist's arrangement should win among the shuffles, and beat each other negative singly.
    slopes = np.zeros_like(scores)
    slopes[:, : SHUFFLES + 1] = SHUFFLE_WEIGHT * softmax(scores[:, : SHUFFLES + 1])
    margins = np.clip(scores[:, :1] - scores[:, SHUFFLES + 1 :], -30, 30)
    slopes[:, SHUFFLES + 1 :] = NEGATIVE_WEIGHT / (1 + np.exp(margins))
    slopes[:, 0] -= slopes.sum(1)
    backward(slopes.ravel(), gradients)
