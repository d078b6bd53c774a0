"""Improving colourings on the sum of all the pictures' scores, a group at a time."""

from collections.abc import Sequence

import numpy as np

from huedot.arrays import Bytes, Floats, Ints, floats, octets
from huedot.recolor.together.part import Part

TRIES = 6  # new colours for a group at each visit
VISITS = 30  # for each picture, so that one with many groups costs no more than it does alone
FEWEST_SWEEPS, MOST_SWEEPS = 3, 8
FIRST_STEP, LAST_STEP = 30.0, 10.0  # in levels of sRGB
TEMPERATURE = 0.1  # that of the coolest chain
RUINOUS = 4.0  # flaws of this size count double, so that no picture is given up for the others


def polished(
    parts: Sequence[Part], colorings: Bytes, free: Ints, palette: Bytes, rng: np.random.Generator
) -> Bytes:
    """Only the pictures that have a group are scored when it moves."""
    colorings, rows = colorings.copy(), np.arange(len(colorings))
    users = {group: [part for part in parts if group in part.places] for group in free.tolist()}
    groups_a_picture = max(sum(map(len, users.values())) / len(parts), 1)
    sweeps = int(np.clip(VISITS / groups_a_picture, FEWEST_SWEEPS, MOST_SWEEPS))
    for step in np.geomspace(FIRST_STEP, LAST_STEP, sweeps):
        for group, affected in users.items():
            tried = _tries(colorings[:, group], palette, step, rng)
            trials = colorings[:, None].repeat(tried.shape[1], 1)
            trials[:, :, group] = tried
            flat = trials.reshape(-1, *colorings.shape[1:])
            worth = np.mean([_worth(part, flat) for part in affected], 0).reshape(len(rows), -1)
            picks = (worth + TEMPERATURE * rng.gumbel(size=worth.shape)).argmax(1)
            colorings[:, group] = tried[rows, picks]
    return colorings


def _worth(part: Part, colorings: Bytes) -> Floats:
    merits, flaws = part.merits_and_flaws(colorings)
    return floats(merits - flaws.clip(0) ** 2 / RUINOUS)


def _tries(colors: Bytes, palette: Bytes, step: float, rng: np.random.Generator) -> Bytes:
    """(colourings, tries, 3), starting with the colour that each has now."""
    if len(palette):
        others = palette[rng.random((len(colors), len(palette))).argsort(1)[:, :TRIES]]
    else:
        steps = rng.normal(0, step, (len(colors), TRIES, 3)) * rng.random((len(colors), TRIES, 1))
        # Reflected at the cube's faces, where clipping would heap up pure whites and neons.
        others = octets(np.rint(255 - abs(255 - abs(colors[:, None] + steps))).clip(0))
    return octets(np.concatenate([colors[:, None], others], axis=1))
