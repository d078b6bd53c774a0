"""What stands out from the ground of a picture, as a clean map of colours."""

import numpy as np

from huedot.arrays import Flags, Ints
from huedot.color.color_map import BARE, ColorMap

GROUND_RIM = 0.6  # the share of the rim that a ground covers, at least


def rim(plane: Ints | Flags) -> Ints:
    return np.concatenate([plane[0], plane[-1], plane[:, 0], plane[:, -1]], dtype=np.intc)


def commonest(labels: Ints) -> int:
    return int(np.bincount(labels.ravel() - BARE, minlength=1).argmax()) + BARE


def box_of(mask: Flags) -> tuple[slice, slice]:
    """The rows and columns that hold the true pixels; all of them if there are none."""
    rows, columns = np.asarray(mask.any(1)), np.asarray(mask.any(0))
    return (
        slice(int(rows.argmax()), len(rows) - int(rows[::-1].argmax())),
        slice(int(columns.argmax()), len(columns) - int(columns[::-1].argmax())),
    )


def solid(labels: Ints) -> Flags:
    """Pixels in a 2 x 2 block of one colour. Soft edges, whose colours mislead, are thinner."""
    corner = labels[1:, 1:]
    blocks = (
        (corner == labels[:-1, 1:]) & (corner == labels[1:, :-1]) & (corner == labels[:-1, :-1])
    )
    padded = np.pad(blocks, 1)
    return np.asarray(padded[1:, 1:] | padded[:-1, 1:] | padded[1:, :-1] | padded[:-1, :-1])


def figure_labels(seen: ColorMap) -> Ints:
    """The colour map's labels, with a painted ground made bare."""
    edge = rim(seen.labels)
    ground = commonest(edge)
    if (edge == ground).mean() < GROUND_RIM:
        return seen.labels
    return np.where(seen.labels == ground, BARE, seen.labels)
