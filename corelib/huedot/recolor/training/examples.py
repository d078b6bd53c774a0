"""What a style learns from."""

from dataclasses import dataclass

import numpy as np

from huedot.arrays import Bytes, Floats
from huedot.recolor.template import Template


@dataclass(frozen=True, eq=False)
class Example:
    """A template and artists' colourings of it, (n, k, 3)."""

    template: Template
    colorings: Bytes
    weight: float = 1.0


def example_shares(examples: list[Example]) -> Floats:
    weights = np.array([example.weight for example in examples])
    shares: Floats = weights / weights.sum()
    return shares


def with_fewer_groups(
    example: Example, groups: int, weight: float, rng: np.random.Generator
) -> Example:
    """Paint small groups as their main neighbours, to teach about patterns of few colours."""
    template = example.template
    kept = template.by_size[
        np.sort(np.r_[0, 1 + rng.permutation(template.groups - 1)[: groups - 1]])
    ]
    affinity = template.contact[:, kept]
    affinity[kept, np.arange(groups)] = np.inf
    merged = Template.from_labels(affinity.argmax(1)[template.labels], groups)
    return Example(merged, example.colorings[:, kept], weight * example.weight)
