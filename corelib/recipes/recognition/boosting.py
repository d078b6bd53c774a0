"""Fit boosted trees with scikit-learn, and lay them out as a Forest."""

from typing import Any

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier

from huedot.arrays import Flags, Floats
from huedot.recolor.recognition.forest import Forest


def fit_forest(rows: Floats, truth: Flags, weights: Floats, trees: int, depth: int) -> Forest:
    model = HistGradientBoostingClassifier(
        learning_rate=0.08,
        max_iter=trees,
        max_depth=depth,
        min_samples_leaf=30,
        l2_regularization=5,
        max_features=0.2,
        max_bins=63,
        early_stopping=False,
        random_state=0,
    ).fit(rows, truth, weights / weights.mean())
    forks = 2**depth - 1
    features, thresholds = np.zeros((trees, forks), np.uint8), np.zeros((trees, forks), np.float32)
    leaves = np.zeros((trees, forks + 1), np.float32)

    def lay_out(tree: int, nodes: Any, number: int, place: int) -> None:
        node = nodes[number]
        if place >= forks:
            leaves[tree, place - forks] = node["value"]
            return
        features[tree, place], thresholds[tree, place] = node["feature_idx"], node["num_threshold"]
        # An early leaf fills all the places below it.
        left, right = (number, number) if node["is_leaf"] else (node["left"], node["right"])
        lay_out(tree, nodes, left, 2 * place + 1)
        lay_out(tree, nodes, right, 2 * place + 2)

    # scikit-learn has no public view of these trees.
    for tree, (predictor,) in enumerate(model._predictors):
        lay_out(tree, predictor.nodes, 0, 0)
    leaves[0] += model._baseline_prediction.item()
    return Forest(features, thresholds, leaves)
