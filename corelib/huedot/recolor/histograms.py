"""Histogram regression: a property's distribution, given spatial features (Lin et al. 5.2)."""

from dataclasses import dataclass

import numpy as np

from huedot.arrays import Floats, floats
from huedot.color.spaces import squared_distances

BINS = 10


def softmax(logits: Floats) -> Floats:
    odds = np.exp(logits - logits.max(-1, keepdims=True))
    return floats(odds / odds.sum(-1, keepdims=True))


@dataclass(frozen=True)
class Histogram:
    centres: Floats  # (BINS, the property's dimensions)
    coefficients: Floats  # (features + 1, BINS); the last row is the intercept

    def shares(self, features: Floats) -> Floats:
        return softmax(features @ self.coefficients[:-1] + self.coefficients[-1])

    def smoothing(self, values: Floats) -> Floats:
        """(BINS, values): a Gaussian on each bin, as wide as the mean gap to its three nearest."""
        gaps = np.sort(np.sqrt(squared_distances(self.centres, self.centres)), axis=1)
        width: Floats | np.floating
        if self.centres.shape[1] == 1:
            width = np.maximum(gaps[:, 1:4].mean(1, keepdims=True), 1e-3)
        else:
            # Name vectors are all nearly at right angles, so that width would flatten them.
            width = np.maximum(gaps[:, 1:4].mean() / 2, 1e-3)
        return floats(np.exp(-squared_distances(self.centres, values) / (2 * width**2)) / width)

    def log_density(self, features: Floats, values: Floats) -> Floats:
        """(features, values), up to a constant."""
        return floats(np.log(self.shares(features) @ self.smoothing(values) + np.float32(1e-3)))
