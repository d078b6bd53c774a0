"""The composition factor's view of a template.

The factor is a small network. One layer embeds each group's colour together with the group's
role in the pattern, and another each pair's. The embeddings are pooled, by area and by
boundary among other weights, and a last layer scores the pools: so it takes any number of
groups, and it can judge the palette as a whole, which the paper's local factors cannot.
"""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from huedot.arrays import Floats, floats, sum_by
from huedot.kernels.coloring import INPUTS, POOLS, WIDTH
from huedot.recolor.template import Template

# Each role's gain and offset: round numbers, set by hand, that bring it near a mean of 0 and a
# deviation of 1. Every stored style's layers were fitted to these, in this order.
GROUP_SCALINGS = {
    "root_area": (4, -1.5),
    "log_area": (1, 1.7),
    "share_of_largest": (2, -0.7),
    "is_background": (2, -0.4),
    "share_of_rim": (3, -0.6),
    "boundary": (8, -1.6),
    "log_thinness": (1, -0.4),
    "on_background": (3, -1),
    "surrounds_others": (1.5, -1.5),
    "segment_size": (4, -1),
    "compactness": (3, -1.2),
    "elongation": (4, -1),
    "centrality": (6, -1),
    "noise": (3, -0.6),
}
PAIR_SCALINGS = {
    "root_contact": (5, -1.3),
    "first_exposure": (3, -0.7),
    "second_exposure": (3, -0.7),
    "log_area_ratio": (1, -1),
}
LOG_AREA_UNIT = 1.3  # likewise, for logarithms of areas
AREA_FLOOR = 0.003  # these two keep the logarithms of specks in range
THINNESS_FLOOR = 0.005
SEEN_AREA = 0.002  # groups under this share count for less, even in the plain mean
GROUP_ROLES = len(GROUP_SCALINGS)
PAIR_ROLES = 2 * GROUP_ROLES + len(PAIR_SCALINGS)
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
    is_background = floats(np.arange(template.groups) == template.features.background)
    groups = _group_roles(template, is_background)
    first, second = template.pairs.T
    areas, contact = template.areas, template.contact[first, second]
    between = _scaled(
        PAIR_SCALINGS,
        root_contact=np.sqrt(contact),
        first_exposure=template.exposure[first, second],
        second_exposure=template.exposure[second, first],
        log_area_ratio=np.log(areas[first] / areas[second]).clip(0, 5) / LOG_AREA_UNIT,
    )
    seen = np.minimum(areas / SEEN_AREA, 1)
    return Roles(
        floats(np.c_[groups, np.ones(len(groups))]),
        _pools(areas, seen, is_background),
        floats(np.c_[groups[first], groups[second], between, np.ones(len(between))]),
        _pools(contact, seen[second], template.touching**2 * seen[second]),
    )


def _group_roles(template: Template, is_background: Floats) -> Floats:
    features, areas, count = template.features, template.areas, template.groups
    shape = sum_by(
        features.segment_group, features.segments * features.segment_area[:, None], count
    )
    shape /= np.bincount(features.segment_group, features.segment_area)[:, None]
    size, _, compactness, elongation, centrality, noise = shape.T[:6]
    labels = template.labels
    rim = np.concatenate([labels[0], labels[-1], labels[:, 0], labels[:, -1]])
    boundary = template.contact.sum(1) / 2
    return _scaled(
        GROUP_SCALINGS,
        root_area=np.sqrt(areas),
        log_area=np.log(areas + AREA_FLOOR) / LOG_AREA_UNIT,
        share_of_largest=areas / areas.max(),
        is_background=is_background.astype(float),
        share_of_rim=np.bincount(rim, minlength=count) / len(rim),
        boundary=np.minimum(boundary, 0.5),
        log_thinness=np.log((boundary + THINNESS_FLOOR) / (areas + THINNESS_FLOOR)),
        on_background=template.exposure[:, features.background],
        surrounds_others=template.exposure.sum(0).clip(0, 4),
        segment_size=size,
        compactness=compactness,
        elongation=elongation,
        centrality=centrality,
        noise=noise,
    )


def _scaled(scalings: Mapping[str, tuple[float, float]], **columns: Floats) -> Floats:
    scaled = [gain * columns[name] + offset for name, (gain, offset) in scalings.items()]
    return np.stack(scaled, axis=1)


def _pools(*weights: ArrayLike) -> Floats:
    stacked = np.stack(weights, axis=1, dtype=float)
    return floats(stacked / np.maximum(stacked.sum(0), 1e-9))
