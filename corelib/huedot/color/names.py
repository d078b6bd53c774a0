"""A compact model of Heer and Stone's colour-name counts, tabulated over the RGB cube."""

import numpy as np

from huedot.arrays import Floats, floats
from huedot.color.spaces import rgb_grid, squared_distances, srgb_to_lab
from huedot.kernels.coloring import GRID, NAME_RANK


def fit_names(bins: Floats, counts: Floats) -> Floats:
    """From Lab bins and their name counts: at each knot, a name vector and then the saliency.

    The vectors are a low-rank factorisation of the unit count rows, so their dot products
    approximate the cosines between rows.
    """
    shares = counts / counts.sum(1, keepdims=True)
    saliency = ((shares * np.log2(shares + 1e-12)).sum(1) + 4.5) / 4.5
    rows = counts / np.linalg.norm(counts, axis=1, keepdims=True)
    vectors = rows @ np.linalg.svd(rows, full_matrices=False)[2][:NAME_RANK].T
    vectors *= np.sign(vectors.sum(0))  # an SVD's signs differ between machines
    squared = squared_distances(srgb_to_lab(rgb_grid(GRID)), floats(bins))
    closeness = np.exp(-(squared - squared.min(1, keepdims=True)) / (2 * 3.0**2))
    return floats(closeness @ np.c_[vectors, saliency] / closeness.sum(1, keepdims=True))
