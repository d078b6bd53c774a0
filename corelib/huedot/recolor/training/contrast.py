"""Training the composition factor to tell artists' colourings from rivals of many kinds."""

from dataclasses import dataclass, replace

import numpy as np

from huedot.arrays import Bytes, Floats, Progress, floats, ignore_progress, octets
from huedot.color.spaces import bytes_to_lab, lab_to_bytes
from huedot.recolor.composition import LAYER_SHAPES, Roles, roles
from huedot.recolor.graph import FactorGraph
from huedot.recolor.histograms import softmax
from huedot.recolor.sampler import run_chains
from huedot.recolor.starts import draw_starts
from huedot.recolor.style import LEARNED_FACTORS, PAPER_FACTORS, PatternStyle
from huedot.recolor.training.examples import Example, example_shares
from huedot.recolor.training.network import Layers, forward

PAPER = slice(len(PAPER_FACTORS))
TEMPLATES_A_STEP = 12
REAL_A_TEMPLATE = 6
SHUFFLES = 7
SAMPLES_KEPT = 12
STEPS_BETWEEN_SAMPLING = 250
ROLE_NOISE = 0.4
SHUFFLE_WEIGHT = 3.0
RIVAL_WEIGHT = 0.4


@dataclass(frozen=True)
class Schedule:
    steps: int
    rate: float
    decay: float
    """Pull on the layers: towards zero or, when adapting, towards the base style's."""


@dataclass
class _Lesson:
    example: Example
    graph: FactorGraph
    roles: Roles
    baselines: Bytes
    """From compatibility alone or, when adapting, from the base style's palettes."""
    own: Bytes
    """Sampled from the model under training, whose blind spots they show."""
    adapting: bool


def fit_composition(
    style: PatternStyle,
    examples: list[Example],
    schedule: Schedule,
    rng: np.random.Generator,
    base: PatternStyle | None = None,
    progress: Progress = ignore_progress,
) -> PatternStyle:
    """Fit the network to what the style's other factors, at their weights, leave unexplained."""
    lessons = [_lesson(example, style, base, rng) for example in examples]
    shares = example_shares(examples)
    strangers = np.concatenate([example.colorings[:20].reshape(-1, 3) for example in examples])
    layers = {name: style.arrays[name].copy() for name in LAYER_SHAPES}
    anchor = {name: layer * (base is not None) for name, layer in layers.items()}
    optimiser = _Adam(layers)
    for step in range(schedule.steps):
        if base is None and step and step % STEPS_BETWEEN_SAMPLING == 0:
            current = style.having(**layers)
            for lesson in lessons:
                graph = FactorGraph(lesson.example.template, current, tables=lesson.graph.tables)
                fresh = _samples(graph, SAMPLES_KEPT // 3, rng)
                lesson.own = np.concatenate([fresh, lesson.own])[:SAMPLES_KEPT]
        gradients = {name: np.zeros_like(layer) for name, layer in layers.items()}
        for i in rng.choice(len(lessons), TEMPLATES_A_STEP, p=shares):
            _learn(lessons[i], layers, gradients, strangers, rng)
        rate = schedule.rate * min((step + 1) / 20, 1 - step / schedule.steps)
        for name, change in optimiser.directions(gradients).items():
            layers[name] -= rate * (change + schedule.decay * (layers[name] - anchor[name]))
        progress(step / schedule.steps)
    return style.having(**layers)


def _samples(graph: FactorGraph, count: int, rng: np.random.Generator) -> Bytes:
    starts = draw_starts(graph, count, rng)
    return run_chains(graph, starts, [rng.choice([0.05, 0.15, 0.4])], 150, rng, threaded=False)[
        :, 0
    ]


def compatible_colorings(graph: FactorGraph, count: int, rng: np.random.Generator) -> Bytes:
    """Sampled from the compatibility factor alone, which knows nothing of the pattern."""
    weights = floats([150 * (name == "compatibility") for name in LEARNED_FACTORS])
    blind = FactorGraph(graph.template, graph.style.having(weights=weights), tables=graph.tables)
    starts = octets(rng.integers(256, size=(count, graph.template.groups, 3)))
    return run_chains(blind, starts, [1.0], 300, rng, threaded=False)[:, 0]


def _lesson(
    example: Example, style: PatternStyle, base: PatternStyle | None, rng: np.random.Generator
) -> _Lesson:
    template = example.template
    graph = FactorGraph(template, style)
    if base:
        # What sets a style apart is best seen against what its base would have done.
        usual = FactorGraph(template, base, tables=graph.tables)
        drawn = draw_starts(usual, 240, rng)
        baselines = drawn[usual.score(drawn).argsort()[-120:]]
    else:
        baselines = compatible_colorings(graph, 6, rng)
    return _Lesson(
        example,
        graph,
        roles(template),
        baselines,
        baselines if base else _samples(graph, 4, rng),
        base is not None,
    )


def _contest(lesson: _Lesson, strangers: Bytes, rng: np.random.Generator) -> Bytes:
    """(real, entries, k, 3): an artist's colouring, then its shuffles, then its other rivals."""
    real = rng.choice(lesson.example.colorings, REAL_A_TEMPLATE)
    count, groups, _ = real.shape
    lab = bytes_to_lab(real)
    # A slight jitter keeps the network from learning the examples by heart.
    lab += rng.normal(0, 1.5, lab.shape) + rng.normal(0, 2, (count, 1, 3))
    real = lab_to_bytes(lab)
    orders = rng.random((count, SHUFFLES, groups)).argsort(2)
    shuffled = real[np.arange(count)[:, None, None], orders]
    perturbed = lab_to_bytes(lab + rng.normal(0, 1, lab.shape) * rng.uniform(8, 25, (count, 1, 1)))
    borrowed = rng.choice(strangers, (count, groups))
    garish = lab * np.insert(rng.uniform(1.5, 2.2, (count, 1, 1)).repeat(2, 2), 0, 1, 2)
    drab = lab + (lab.mean(1, keepdims=True) - lab) * rng.uniform(0.4, 0.65, (count, 1, 1))
    others = [
        perturbed,
        lab_to_bytes(lab + rng.normal(0, 14, lab.shape)),
        lab_to_bytes(np.where(rng.random((count, 1, 1)) < 0.6, garish, drab)),
        np.where(rng.random((count, groups, 1)) < 0.5, real, borrowed),
        borrowed,
        octets(rng.integers(256, size=real.shape)),
        *(rng.choice(pool, count) for pool in (lesson.baselines, lesson.own, lesson.own)),
    ]
    if lesson.adapting:
        others[-2:] = [rng.choice(lesson.baselines, count) for _ in range(10)]
    return np.concatenate([real[:, None], shuffled, np.stack(others, axis=1)], axis=1)


def _learn(
    lesson: _Lesson,
    layers: Layers,
    gradients: Layers,
    strangers: Bytes,
    rng: np.random.Generator,
) -> None:
    contest = _contest(lesson, strangers, rng)
    colorings = octets(contest.reshape(-1, *contest.shape[2:]))
    graph, describer = lesson.graph, lesson.graph.style.describer
    group_inputs = describer.colors(octets(colorings.swapaxes(0, 1).reshape(-1, 3)))[2]
    pair_inputs = describer.pairs(colorings, graph.template.pairs)[1]
    clean = lesson.roles

    def noisy(role: Floats) -> Floats:
        noise = rng.normal(0, ROLE_NOISE, role.shape)
        noise[:, -1] = 0
        return floats(role + noise)

    scores, backward = forward(
        layers,
        replace(clean, groups=noisy(clean.groups), pairs=noisy(clean.pairs)),
        group_inputs.reshape(graph.template.groups, len(colorings), -1),
        floats(pair_inputs.swapaxes(0, 1)),
    )
    scores = scores + graph.terms(colorings)[:, PAPER] @ graph.weights[PAPER]
    scores = scores.reshape(contest.shape[:2])
    # The artist's arrangement should win among the shuffles, and beat each other rival singly.
    slopes = np.zeros_like(scores)
    slopes[:, : SHUFFLES + 1] = SHUFFLE_WEIGHT * softmax(scores[:, : SHUFFLES + 1])
    margins = np.clip(scores[:, :1] - scores[:, SHUFFLES + 1 :], -30, 30)
    slopes[:, SHUFFLES + 1 :] = RIVAL_WEIGHT / (1 + np.exp(margins))
    slopes[:, 0] -= slopes.sum(1)
    backward(slopes.ravel(), gradients)


class _Adam:
    def __init__(self, layers: Layers) -> None:
        self.mean = {name: np.zeros_like(layer) for name, layer in layers.items()}
        self.square = {name: np.zeros_like(layer) for name, layer in layers.items()}
        self.steps = 0

    def directions(self, gradients: Layers) -> Layers:
        self.steps += 1
        for name, gradient in gradients.items():
            self.mean[name] += (gradient - self.mean[name]) / min(self.steps, 10)
            self.square[name] += (gradient**2 - self.square[name]) / min(self.steps, 200)
        return {name: self.mean[name] / (np.sqrt(self.square[name]) + 1e-6) for name in gradients}
