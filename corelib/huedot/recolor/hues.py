"""Keeping one vivid hue, such as the red that every factor is fond of, from filling a list."""

import numpy as np

from huedot.arrays import Bytes, Floats, floats
from huedot.color.spaces import bytes_to_lab
from huedot.recolor.factor_graph import FactorGraph

# Set by eye: a vivid hue costs score once it is in more than its fair share of the colourings.
HUES, VIVID_CHROMA, FAIR_SHARE, RECURRING_COST = 12, 46, 0.15, 22.0


def vivid_hues(graph: FactorGraph, colorings: Bytes) -> Floats:
    """(colourings, HUES): 1 for each hue that one has vividly, unless the user chose the hues."""
    hues = np.zeros((len(colorings), HUES), np.float32)
    if not graph.constraints.names_colors and graph.constraints.match is None:
        lab = bytes_to_lab(colorings[:, graph.constraints.free(graph.template)])
        rows, groups = np.nonzero(np.hypot(lab[..., 1], lab[..., 2]) > VIVID_CHROMA)
        turns = np.arctan2(lab[rows, groups, 2], lab[rows, groups, 1]) / (2 * np.pi)
        hues[rows, np.rint(turns * HUES).astype(int) % HUES] = 1
    return hues


def staleness(hues: Floats, seen: Floats) -> Floats:
    """In score at full variety, for each row of `hues`, after the rows `seen`."""
    shares = seen.sum(0) / (len(seen) + 2)  # one or two are not yet a habit
    return floats(RECURRING_COST * hues @ np.maximum(shares - FAIR_SHARE, 0))
