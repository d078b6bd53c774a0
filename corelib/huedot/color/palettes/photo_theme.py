"""A palette drawn from a photo."""

import numpy as np

from huedot.arrays import Bytes
from huedot.bitmap import opaque_colors
from huedot.color.clusters import kmeans
from huedot.color.spaces import bytes_to_lab, lab_to_bytes, squared_distances
from huedot.errors import HuedotError

# Set by eye on photographs. Distances are in Lab.
LAB_WEIGHTS = [1.3, 1, 1]
AREA_POWER = 0.3  # well under 1, so that a small accent can win a place
VIVID = 50  # the chroma that doubles a colour's appeal
ALIKE = 20  # colours this close vote for each other as the first
SAME, UNLIKE, UNLIKENESS_POWER = 5, 60, 1.5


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
    weighted = centres * LAB_WEIGHTS
    gaps = np.sqrt(squared_distances(weighted, weighted))
    appeal = shares**AREA_POWER * (1 + np.hypot(centres[:, 1], centres[:, 2]) / VIVID)
    chosen = [int((np.exp(-((gaps / ALIKE) ** 2)) @ shares * appeal).argmax())]
    while len(chosen) < count and (unlikeness := gaps[chosen].min(0)).max() > SAME:
        chosen.append(int((appeal * np.minimum(unlikeness, UNLIKE) ** UNLIKENESS_POWER).argmax()))
    return lab_to_bytes(centres[chosen])
