"""The composition factor's network in batches, with its gradients. The kernel runs it singly."""

from collections.abc import Callable, Mapping
from dataclasses import replace

import numpy as np

from huedot.arrays import Bytes, Floats, floats, octets
from huedot.kernels.coloring import INPUTS, POOLS, WIDTH
from huedot.recolor.factor_graph import FactorGraph
from huedot.recolor.roles import LAYER_SHAPES, Roles

ROLE_NOISE = 0.4
Layers = dict[str, Floats]


def initial_layers(rng: np.random.Generator) -> Layers:
    layers = {
        name: floats(rng.normal(0, 0.8 / np.sqrt(shape[0]), shape))
        for name, shape in LAYER_SHAPES.items()
    }
    for name in ("group_roles", "pair_roles"):
        layers[name] *= 0.3
    return layers


def forward(
    layers: Mapping[str, Floats], roles: Roles, group_inputs: Floats, pair_inputs: Floats
) -> tuple[Floats, Callable[[Floats, Layers], None]]:
    """Scores of a batch, and a function that adds the gradients, given the loss's slope in each.

    Inputs are (members, colourings, INPUTS), which makes pooling one matrix product.
    """
    count = group_inputs.shape[1]
    parts = (
        ("group", group_inputs, roles.groups, roles.group_pools),
        ("pair", pair_inputs, roles.pairs, roles.pair_pools),
    )
    units = []
    for name, inputs, role, _ in parts:
        total = (inputs.reshape(-1, INPUTS) @ layers[f"{name}_layer"]).reshape(-1, count, WIDTH)
        total += (role @ layers[f"{name}_roles"])[:, None]
        units.append(np.maximum(total, 0, out=total).reshape(-1, count * WIDTH))
    pools = np.concatenate([part[3].T @ unit for part, unit in zip(parts, units, strict=True)])
    pools = pools.reshape(2 * POOLS, count, WIDTH).swapaxes(0, 1).reshape(count, -1)
    hidden = np.maximum(pools @ layers["head_layer"] + layers["head_bias"], 0)

    def backward(slopes: Floats, gradients: Layers) -> None:
        by_hidden = np.where(hidden > 0, np.outer(slopes, layers["head_output"]), 0)
        gradients["head_output"] += slopes @ hidden
        gradients["head_bias"] += by_hidden.sum(0)
        gradients["head_layer"] += pools.T @ by_hidden
        by_pool = (by_hidden @ layers["head_layer"].T).reshape(count, 2 * POOLS, WIDTH)
        by_pool = by_pool.swapaxes(0, 1).reshape(2, POOLS, count * WIDTH)
        for (name, inputs, role, shares), unit, slope in zip(parts, units, by_pool, strict=True):
            by_unit = shares @ slope
            by_unit *= np.sign(unit)  # the rectifier's slope: its outputs are 0 or positive
            gradients[f"{name}_layer"] += inputs.reshape(-1, INPUTS).T @ by_unit.reshape(-1, WIDTH)
            by_member = np.ones(count, np.float32) @ by_unit.reshape(-1, count, WIDTH)
            gradients[f"{name}_roles"] += role.T @ by_member

    return hidden @ layers["head_output"], backward


def noisy_forward(
    layers: Layers, graph: FactorGraph, colorings: Bytes, rng: np.random.Generator
) -> tuple[Floats, Callable[[Floats, Layers], None]]:
    """`forward` on colourings, with noise on the roles so that no template is learned by heart."""
    describer, roles = graph.style.describer, graph.roles
    group_inputs = describer.colors(octets(colorings.swapaxes(0, 1).reshape(-1, 3)))[2]
    pair_inputs = describer.pairs(colorings, graph.template.pairs)[1]

    def noisy(role: Floats) -> Floats:
        noise = rng.normal(0, ROLE_NOISE, role.shape)
        noise[:, -1] = 0
        return floats(role + noise)

    return forward(
        layers,
        replace(roles, groups=noisy(roles.groups), pairs=noisy(roles.pairs)),
        group_inputs.reshape(graph.template.groups, len(colorings), -1),
        floats(pair_inputs.swapaxes(0, 1)),
    )
