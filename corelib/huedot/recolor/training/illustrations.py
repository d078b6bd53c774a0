"""Learning taste for kept structure: designers' drawings against the sampler's own colourings."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from huedot.arrays import Bytes, Floats, floats, octets
from huedot.color.spaces import bytes_to_lab, lab_to_bytes
from huedot.recolor.choosing import sample
from huedot.recolor.constraints import Constraints
from huedot.recolor.factor_graph import FactorGraph
from huedot.recolor.style import PatternStyle
from huedot.recolor.taste import Taste
from huedot.recolor.template import Template
from huedot.recolor.training.adam import Adam
from huedot.recolor.training.network import Layers, initial_layers, noisy_forward

ROUNDS = 3  # each samples anew, and so finds the last one's blind spots
STEPS_A_ROUND = 350
DRAWINGS_A_STEP = 12
PAIRS_A_DRAWING = 12
RUNS_A_DRAWING = 10
RATE, DECAY = 0.008, 1.0
# In Lab units. Whole icon sets share a few exact colours, which must not be learned by heart.
JITTER = (3.0, 5.0, 5.0)
HUES = 24
USUAL_CHROMA = 80  # the percentile, among designers' colours of a hue, above which it glares


class Illustration(NamedTuple):
    template: Template
    constraints: Constraints
    """With the drawn colours as `present`, the structure, and locks on the page and skin."""
    weight: float


def chroma_limits(colors: Bytes) -> Floats:
    _, a, b = bytes_to_lab(colors).T
    chroma, hue = np.hypot(a, b), np.degrees(np.arctan2(b, a))
    limits = []
    for middle in np.linspace(0, 360, HUES, endpoint=False):
        near = (abs((hue - middle + 180) % 360 - 180) < 360 / HUES) & (chroma > 15)
        limits.append(np.percentile(chroma[near], USUAL_CHROMA))
    return floats(limits)


def fit_taste(
    drawings: Sequence[Illustration], style: PatternStyle, colors: Bytes, rng: np.random.Generator
) -> Taste:
    """`style` proposes the negative examples, and `colors` are from designers' palettes."""
    layers = initial_layers(rng)
    taste = Taste(chroma_limits(colors), layers)
    shares = np.array([drawing.weight for drawing in drawings])
    negatives: list[list[Bytes]] = [[] for _ in drawings]
    for _ in range(ROUNDS):
        graphs = [FactorGraph(d.template, style, d.constraints, taste=taste) for d in drawings]
        for graph, own in zip(graphs, negatives, strict=True):
            own += list(sample(graph, RUNS_A_DRAWING, 0.5, rng))
        optimiser = Adam(layers)
        for step in range(STEPS_A_ROUND):
            gradients = {name: np.zeros_like(layer) for name, layer in layers.items()}
            for i in rng.choice(len(drawings), DRAWINGS_A_STEP, p=shares / shares.sum()):
                _learn(graphs[i], octets(negatives[i]), layers, gradients, rng)
            rate = RATE * min((step + 1) / 20, 1 - step / STEPS_A_ROUND)
            for name, change in optimiser.directions(gradients).items():
                layers[name] -= rate * (change + DECAY * layers[name])
    return replace(taste, layers=layers)


def _learn(
    graph: FactorGraph, sampled: Bytes, layers: Layers, gradients: Layers, rng: np.random.Generator
) -> None:
    """The designer's colours should beat the sampler's, and their own with each hue turned."""
    count, constraints = PAIRS_A_DRAWING, graph.constraints
    drawn = np.tile(constraints.present_lab, (count, 1, 1))
    turned = drawn[: count // 3].copy()
    hues = (turned[..., 1] + 1j * turned[..., 2]) * np.exp(
        2j * np.pi * rng.random(turned.shape[:2])
    )
    turned[..., 1], turned[..., 2] = hues.real, hues.imag
    lab = np.concatenate([drawn, turned, bytes_to_lab(rng.choice(sampled, count - len(turned)))])
    # Neutrals are jittered less, or no white would be white.
    amount = np.clip(np.hypot(lab[..., 1:2], lab[..., 2:]) / 30, 0.3, 1)
    colorings = constraints.with_locks(
        lab_to_bytes(lab + amount * rng.normal(0, JITTER, lab.shape))
    )
    scores, backward = noisy_forward(layers, graph, colorings, rng)
    slopes = 1 / (1 + np.exp(np.clip(scores[:count] - scores[count:], -30, 30)))
    backward(floats(np.r_[-slopes, slopes]), gradients)
