"""A theme has few colours, and the same ones in other places do not make another colourway."""

import numpy as np

from huedot.arrays import Floats, floats
from huedot.color.spaces import squared_distances
from huedot.recolor.factor_graph import FactorGraph

# Set by eye.
LEADING = 8  # the picks whose colours are avoided, as a theme soon runs out
MOST_GROUPS = 5  # with more, every colouring has most of the theme, and their places tell
FAMILIAR, GAIN = 12.0, 5.0  # a colour so near another, in Lab, is no new one


def wants_new_colors(graph: FactorGraph, picked: int) -> bool:
    constraints = graph.constraints
    is_themed = constraints.theme_colors is not None and not len(constraints.palette_colors)
    return is_themed and picked <= LEADING and len(constraints.free(graph.template)) <= MOST_GROUPS


def novelty(colorings: Floats, other: Floats) -> Floats:
    """For each Lab colouring, as a distance: how unlike all of `other` its newest colour is."""
    nearest = squared_distances(colorings.reshape(-1, 3), other).min(1).clip(0)
    newest = np.sqrt(nearest.reshape(len(colorings), -1).max(1))
    return floats(GAIN * (newest - FAMILIAR))
