"""The composition factor's view of a template.

The factor is a small network. One layer embeds each group's colour together with the group's
role in the pattern, and another each pair's. The embeddings are pooled, by area and by
boundary among other weights, and a last layer scores the pools: so it takes any number of
groups, and it can judge the palette as a whole, which the paper's local factors cannot.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from huedot.arrays import Floats, floats, sum_by
from huedot.recolor.template import Template

INPUTS = 16
WIDTH = 32
POOLS = 3
GROUP_ROLES = 14
PAIR_ROLES = 2 * GROUP_ROLES + 4
LAYER_SHAPES = {
    "group_layer": (INPUTS, WIDTH),
    "group_roles": (GROUP_ROLES + 1, WIDTH),
    "pair_layer": (INPUTS, WIDTH),
    "pair_roles": (PAIR_ROLES + 1, WIDTH),
    "head_layer": (2 * POOLS * WIDTH, WIDTH),
    "head_bias": (WIDTH,),
    "head_output": (WIDTH,),
}


@dataclass(frozen=True)
class Roles:
    """Role features, with a final 1 for the bias, and each member's weight in each pool."""

    groups: Floats
    group_pools: Floats
    pairs: Floats
    pair_pools: Floats


def roles(template: Template) -> Roles:
    features, areas, count = template.features, template.areas, template.groups
    is_background = np.arange(count) == features.background
    shape = sum_by(
        features.segment_group, features.segments * features.segment_area[:, None], count
    )
    shape /= np.bincount(features.segment_group, features.segment_area)[:, None]
    size, _, compactness, elongation, centrality, noise = shape.T[:6]
    labels = template.labels
    rim = np.concatenate([labels[0], labels[-1], labels[:, 0], labels[:, -1]])
    boundary = template.contact.sum(1) / 2
    groups = np.c_[
        4 * np.sqrt(areas) - 1.5,
        np.log(areas + 0.003) / 1.3 + 1.7,
        2 * areas / areas.max() - 0.7,
        2 * is_background - 0.4,
        3 * np.bincount(rim, minlength=count) / len(rim) - 0.6,
        8 * np.minimum(boundary, 0.5) - 1.6,
        np.log((boundary + 0.005) / (areas + 0.005)) - 0.4,
        3 * template.exposure[:, features.background] - 1,
        3 * template.exposure.sum(0).clip(0, 4) / 2 - 1.5,
        4 * size - 1,
        3 * compactness - 1.2,
        4 * elongation - 1,
        6 * centrality - 1,
        3 * noise - 0.6,
    ]
    first, second = template.pairs.T
    contact = template.contact[first, second]
    pairs = np.c_[
        groups[first],
        groups[second],
        5 * np.sqrt(contact) - 1.3,
        3 * template.exposure[first, second] - 0.7,
        3 * template.exposure[second, first] - 0.7,
        np.log(areas[first] / areas[second]).clip(0, 5) / 1.3 - 1,
    ]

    def pools(*weights: ArrayLike) -> Floats:
        stacked = np.stack(weights, axis=1, dtype=float)
        return floats(stacked / np.maximum(stacked.sum(0), 1e-9))

    # Groups too small to see count for less, even in the plain mean.
    seen = np.minimum(areas / 0.002, 1)
    return Roles(
        floats(np.c_[groups, np.ones(count)]),
        pools(areas, seen, is_background),
        floats(np.c_[pairs, np.ones(len(pairs))]),
        pools(contact, seen[second], template.touching**2 * seen[second]),
    )
