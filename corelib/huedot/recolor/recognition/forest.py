"""Boosted decision trees, stored as arrays so that applying them needs only NumPy."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from huedot.arrays import Floats, Ints, floats

BUNDLED = Path(__file__).parent


@dataclass(frozen=True, eq=False)
class Forest:
    """Each row is a full binary tree, in which node n leads to 2n + 1 and 2n + 2."""

    features: Ints
    thresholds: Floats
    leaves: Floats

    def log_odds(self, rows: Floats) -> Floats:
        trees, forks = self.features.shape
        tree = np.arange(trees)
        node = np.zeros((len(rows), trees), np.intp)
        for _ in range(forks.bit_length()):
            values = np.take_along_axis(rows, self.features[tree, node], axis=1)
            node = 2 * node + np.where(values > self.thresholds[tree, node], 2, 1)
        return floats(self.leaves[tree, node - forks].sum(1))

    def save(self, path: Path) -> None:
        np.savez_compressed(
            path, features=self.features, thresholds=self.thresholds, leaves=self.leaves
        )


@cache
def bundled_forest(name: str) -> Forest:
    with np.load(BUNDLED / f"{name}.npz") as stored:
        return Forest(**stored)
