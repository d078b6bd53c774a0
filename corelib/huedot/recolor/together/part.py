"""One template among several that share groups."""

import numpy as np

from huedot.arrays import Bytes, Floats, Ints, floats
from huedot.color.spaces import color_counts
from huedot.recolor.factor_graph import FactorGraph

REPEAT_FLAW = 4.0  # for each ink that a pattern loses; alone, it may lose none


class Part:
    def __init__(self, graph: FactorGraph, places: Ints) -> None:
        """`places` has each group's number among the shared ones, or -1 for a locked one."""
        self.graph, self.places = graph, places
        self.free = graph.constraints.free(graph.template)
        self._locked = graph.constraints.with_locks(np.zeros((1, len(places), 3), np.uint8))

    def own(self, shared: Bytes) -> Bytes:
        """From colourings of the shared groups to those of its template."""
        colorings = self._locked.repeat(len(shared), 0)
        colorings[:, self.free] = shared[:, self.places[self.free]]
        return colorings

    def merits_and_flaws(self, shared: Bytes) -> tuple[Floats, Floats]:
        colorings = self.own(shared)
        merits, flaws = self.graph.merits_and_flaws(colorings)
        if self.graph.structure is None and len(self.graph.constraints.palette_colors):
            lost = REPEAT_FLAW * self._lost_inks(colorings)
            return merits - lost, flaws + lost
        return merits, flaws

    def score(self, shared: Bytes) -> Floats:
        return self.graph.centred(self.merits_and_flaws(shared)[0])

    def _lost_inks(self, colorings: Bytes) -> Floats:
        most = min(len(self.free), len(self.graph.constraints.palette_colors))
        return floats(most - color_counts(colorings[:, self.free]))
