"""Groups for an illustration: each body with its shadows and highlights."""

import numpy as np

from huedot.arrays import Ints
from huedot.color.merging.kinship import Kinship
from huedot.color.merging.shade_clusters import ShadeClusters
from huedot.color.merging.tracing import join_duplicates
from huedot.color.merging.usage import Usage

USUAL, MOST = 9, 12  # groups; those past the usual stay only if merging them would show
SHOWS = 12.0  # the cost of a merger that does


def merge_by_body(usage: Usage, most: int, exact: bool) -> Ints:
    """Number each colour's group. `most` and `exact` are as for `merge_by_likeness`."""
    clusters = ShadeClusters(usage)
    if not exact:
        join_duplicates(clusters)
    fewest, usual, most = (most,) * 3 if exact else (1, min(USUAL, most), min(MOST, most))
    while len(clusters) > fewest:
        kinship = Kinship(clusters)
        costs = kinship.costs()
        if clusters.join_cheapest(np.where(kinship.is_one_body(), costs, np.inf)):
            continue
        if len(clusters) <= usual:
            break
        if exact:
            costs = kinship.flat_costs()
        if not clusters.join_cheapest(costs, np.inf if len(clusters) > most else SHOWS):
            break
    return clusters.labels
