"""Groups for a pattern, in which only the colours themselves count."""

import numpy as np

from huedot.arrays import Floats, Ints, floats
from huedot.color.merging.shade_clusters import ShadeClusters
from huedot.color.merging.tracing import ALL_APART, join_duplicates
from huedot.color.merging.usage import Usage

HANDFUL = 8
RAMP_STEP, SAME_IN_A_GRADIENT = 8.0, 24.0
GRADIENT_DISCOUNT = 0.4  # on the cost of merging colours that meet in a gradient
TEXT_PENALTY = 8.0  # on the cost of merging text with what is not text
BORDER_PENALTY = 4.0  # on that of merging a shape with all that it lies on; more would part shades


def merge_by_likeness(usage: Usage, most: int, exact: bool) -> Ints:
    """Number each colour's group, by Ward's method.

    There are `most` groups if `exact` and the colours allow, and otherwise as many as suit, up to
    `most`.
    """
    clusters = ShadeClusters(usage)
    if not exact:
        join_duplicates(clusters)
        if len(clusters) > ALL_APART or _has_ramps(clusters):
            most = min(most, HANDFUL)
    while len(clusters) > 1:
        gaps, blended = clusters.gaps(), clusters.blended
        stops = np.where(blended, gaps, np.inf)
        if not exact and clusters.join_cheapest(stops, SAME_IN_A_GRADIENT):
            continue
        if len(clusters) <= most:
            break
        discount = np.where(blended, GRADIENT_DISCOUNT, 1)
        costs = gaps**2 * discount * text_penalties(clusters) * clusters.sizes()
        clusters.join_cheapest(costs * border_penalties(clusters) if exact else costs)
    return clusters.labels


def _has_ramps(clusters: ShadeClusters) -> bool:
    """Whether so many colours have become few only by cutting smooth runs into steps."""
    others = ~np.eye(len(clusters), dtype=bool)
    steps = clusters.gaps()[others] < RAMP_STEP
    return len(clusters.labels) > 2 * ALL_APART and bool(steps.any())


def border_penalties(clusters: ShadeClusters) -> Floats:
    """A set number of colours is often printed flat, where the border within a group is lost."""
    return floats(1 + BORDER_PENALTY * np.where(clusters.blended, 0, clusters.touch()))


def text_penalties(clusters: ShadeClusters) -> Floats:
    text = clusters.mostly(clusters.usage.text)
    return floats(np.where(text[:, None] != text, TEXT_PENALTY, 1))
