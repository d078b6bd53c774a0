"""The template, the factor graph and its sampler."""

import itertools

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import rings

from huedot import Constraints, HuedotError, Template, score, suggest
from huedot.recolor.factor_graph import FactorGraph
from huedot.recolor.factors import FACTORS
from huedot.recolor.features import measure
from huedot.recolor.roles import roles
from huedot.recolor.sampler import run_chains
from huedot.recolor.style import PatternStyle
from huedot.recolor.training.network import forward

STYLE = PatternStyle.load("default")
RNG = np.random.default_rng


def random_colorings(count, groups):
    return RNG(0).integers(256, size=(count, groups, 3), dtype=np.uint8)


def test_the_sampler_reproduces_an_enumerated_distribution():
    palette = np.array([[240, 230, 200], [200, 70, 60], [40, 60, 80], [120, 170, 150]], np.uint8)
    graph = FactorGraph(Template.from_labels(rings(3)), STYLE, Constraints(palette=palette))
    states = palette[np.array(list(itertools.permutations(range(4), 3)))]
    temperatures = (3.0, 1.0)
    ends = run_chains(graph, states[np.zeros(6000, int)], temperatures, 80, RNG(0))
    for chain, temperature in enumerate(temperatures):
        odds = np.exp(graph.score(states) / temperature)
        seen = (ends[:, chain, None] == states).all((2, 3)).mean(0)
        assert abs(odds / odds.sum() - 1 / len(states)).sum() > 0.1
        assert abs(seen - odds / odds.sum()).sum() < 0.07


def test_truncated_steps_are_unbiased_at_the_gamuts_edge():
    flat = STYLE.weighted({})
    graph = FactorGraph(Template.from_labels(rings(1)), flat)
    ends = run_chains(graph, np.zeros((6000, 1, 3), np.uint8), [2.0], 100, RNG(0))
    assert np.bincount(ends.ravel() // 32) / ends.size == pytest.approx(1 / 8, abs=0.01)


def network_inputs(template, colorings):
    groups = STYLE.describer.colors(colorings.swapaxes(0, 1).reshape(-1, 3).copy())[2]
    pairs = STYLE.describer.pairs(colorings, template.pairs)[1].swapaxes(0, 1).copy()
    return roles(template), groups.reshape(template.groups, len(colorings), -1), pairs


def test_the_kernel_runs_the_network_that_training_fits():
    template, colorings = Template.from_labels(rings(5)), random_colorings(20, 5)
    kernel = FactorGraph(template, STYLE).terms(colorings)[:, FACTORS.index("composition")]
    assert kernel == pytest.approx(
        forward(STYLE.arrays, *network_inputs(template, colorings))[0], abs=1e-3
    )


@pytest.mark.parametrize(
    "name", ["group_layer", "group_roles", "pair_layer", "pair_roles", "head_layer"]
)
def test_the_networks_gradients(name):
    inputs = network_inputs(Template.from_labels(rings(4)), random_colorings(6, 4))
    layers = {key: array.astype(float) for key, array in STYLE.arrays.items()}
    gradients = {key: np.zeros_like(array) for key, array in layers.items()}
    scores, backward = forward(layers, *inputs)
    backward(np.ones(6), gradients)
    step = RNG(0).normal(0, 1e-7, layers[name].shape)
    moved = forward({**layers, name: layers[name] + step}, *inputs)[0]
    assert (moved - scores).sum() == pytest.approx((gradients[name] * step).sum(), rel=1e-3)


def test_features_of_a_square_and_a_bar():
    labels = np.zeros((100, 100), int)
    labels[40:60, 40:60], labels[10:14, 10:90] = 1, 2
    features = measure(labels, 3)
    size, _, compactness, elongation, centrality = features.segments[
        np.argsort(features.segment_group)
    ].T[:5]
    assert features.background == 0
    assert size[1:] ** 2 == pytest.approx([0.04, 0.032])
    assert compactness[1] == pytest.approx(1) != compactness[2]
    assert elongation[1:] == pytest.approx([0, 0.95])
    assert centrality[1:] == pytest.approx([0, 0.38], abs=1e-3)
    assert sorted(map(sorted, features.adjacency_groups.tolist())) == [[0, 1], [0, 2]]


def test_a_score_depends_on_neither_numbering_nor_size():
    labels, colorings, order = rings(5, 100), random_colorings(30, 5), np.array([3, 0, 4, 1, 2])
    usual = score(Template.from_labels(labels), colorings)
    renumbered = score(Template.from_labels(order[labels]), colorings[:, order.argsort()])
    enlarged = score(Template.from_labels(labels.repeat(5, 0).repeat(5, 1)), colorings)
    assert renumbered == pytest.approx(usual, abs=0.02)
    assert enlarged == pytest.approx(usual, abs=0.02)


@settings(max_examples=25)  # each takes half a second
@given(st.integers(1, 32), st.integers(1, 60), st.integers(1, 60))
def test_any_label_map_gets_suggestions_that_score_as_stated(groups, height, width):
    template = Template.from_labels(RNG(groups).integers(groups, size=(height, width)))
    found = suggest(template, 3)
    scores = [suggestion.score for suggestion in found]
    assert scores == sorted(scores, reverse=True)
    assert score(template, [suggestion.colors for suggestion in found]) == pytest.approx(
        scores, abs=1e-3
    )


@pytest.mark.parametrize("labels", [[], [1, 2], [[0.5]], [[-1]], [[99]]])
def test_bad_labels_are_refused(labels):
    with pytest.raises(HuedotError):
        Template.from_labels(labels)
