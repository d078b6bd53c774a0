"""A theme has few colours, and the same ones in other places do not make another colourway."""

import numpy as np

from huedot.arrays import Floats, floats
from huedot.color.spaces import squared_distances
from huedot.recolor.factor_graph import FactorGraph

LEADING = 8  # the picks whose colours are avoided; set by eye, as a theme soon runs out


def wants_new_colors(graph: FactorGraph, picked: int) -> bool:
    constraints = graph.constraints
    is_themed = constraints.theme_colors is not None and not len(constraints.palette_colors)
    return is_themed and picked <= LEADING


def novelty(colorings: Floats, other: Floats) -> Floats:
    """For each Lab colouring, how far its newest colour is from all those of `other`."""
    nearest = squared_distances(colorings.reshape(-1, 3), other).min(1).clip(0)
    return floats(np.sqrt(nearest.reshape(len(colorings), -1).max(1)))
