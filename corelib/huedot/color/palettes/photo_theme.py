"""A palette drawn from a photo."""

import numpy as np

from huedot.arrays import Bytes
from huedot.bitmap import opaque_colors
from huedot.color.clusters import kmeans
from huedot.color.spaces import bytes_to_lab, lab_to_bytes, squared_distances
from huedot.errors import HuedotError


def photo_theme(pixels: Bytes, count: int) -> Bytes:
    """Colours that a person would pick from the photo: common, vivid and unlike each other."""
    lab = bytes_to_lab(opaque_colors(pixels, 10_000))
    if not len(lab):
        raise HuedotError("The photo is wholly transparent; choose another.")
    centres, labels = kmeans(lab, max(32, 2 * count), np.random.default_rng(0))
    # A cluster's mean is muddier than it looks, so its more vivid half stands for it.
    for cluster in np.unique(labels):
        members = lab[labels == cluster]
        chroma = np.hypot(members[:, 1], members[:, 2])
        centres[cluster] = members[chroma >= np.median(chroma)].mean(0)
    shares = np.bincount(labels, minlength=len(centres)) / len(lab)
    gaps = np.sqrt(squared_distances(*[centres * [1.3, 1, 1]] * 2))
    appeal = shares**0.3 * (1 + np.hypot(centres[:, 1], centres[:, 2]) / 50)
    chosen = [int((np.exp(-((gaps / 20) ** 2)) @ shares * appeal).argmax())]
    while len(chosen) < count and (unlikeness := gaps[chosen].min(0)).max() > 5:
        chosen.append(int((appeal * np.minimum(unlikeness, 60) ** 1.5).argmax()))
    return lab_to_bytes(centres[chosen])
