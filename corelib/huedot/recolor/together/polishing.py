"""Improving colourings on the sum of all the pictures' scores, a group at a time."""

from collections.abc import Mapping, Sequence

import numpy as np

from huedot.arrays import Bytes, Floats, Ints, floats, octets
from huedot.color.spaces import bytes_to_lab
from huedot.recolor.grounds import has_free_ground, liveliness
from huedot.recolor.together.part import Part

# Set by eye, and to keep within twice the time of each picture alone.
TRIES = 6  # new colours for a group at each visit
VISITS = 30  # for each picture, so that one with many groups costs no more than it does alone
FEWEST_SWEEPS, MOST_SWEEPS = 3, 8
FIRST_STEP, LAST_STEP = 30.0, 10.0  # in levels of sRGB
TEMPERATURE = 0.1  # that of the coolest chain
NEARLY_ALIKE, REUSE_BONUS = 10.0, 0.3  # in Lab; and the score that one ink less is worth
RUINOUS = 4.0  # flaws of this size count double, so that no picture is given up for the others


def polished(
    parts: Sequence[Part], colorings: Bytes, free: Ints, palette: Bytes, rng: np.random.Generator
) -> Bytes:
    """Only the pictures that have a group are scored when it moves."""
    colorings = colorings.copy()
    users = {group: [part for part in parts if group in part.places] for group in free.tolist()}
    groups_a_picture = max(sum(map(len, users.values())) / len(parts), 1)
    sweeps = int(np.clip(VISITS / groups_a_picture, FEWEST_SWEEPS, MOST_SWEEPS))
    for step in np.geomspace(FIRST_STEP, LAST_STEP, sweeps):
        for group, affected in users.items():
            tried = _tries(colorings[:, group], palette, step, rng)
            noise = floats(TEMPERATURE * rng.gumbel(size=tried.shape[:2]))
            _move(colorings, group, affected, tried, noise)
    if not len(palette):
        _reuse_inks(colorings, users)
    return colorings


def _reuse_inks(colorings: Bytes, users: Mapping[int, Sequence[Part]]) -> None:
    """Groups that never meet in a picture, and have come out nearly alike, take one colour."""
    rows, groups = np.arange(len(colorings)), list(users)
    for place, group in enumerate(groups):
        met = {other for part in users[group] for other in part.places.tolist()}
        choices = colorings[:, [group, *(other for other in groups[:place] if other not in met)]]
        if choices.shape[1] > 1:
            lab = bytes_to_lab(choices)
            gaps = np.linalg.norm(lab[:, 1:] - lab[:, :1], axis=2)
            tried = np.stack([choices[:, 0], choices[rows, 1 + gaps.argmin(1)]], axis=1)
            bonus = np.where(gaps.min(1) < NEARLY_ALIKE, REUSE_BONUS, -np.inf)
            _move(colorings, group, users[group], tried, np.c_[np.zeros(len(rows)), bonus])


def _move(
    colorings: Bytes, group: int, affected: Sequence[Part], tried: Bytes, bonus: Floats
) -> None:
    """Give the group, in each colouring, the best of its (colourings, tries, 3) colours."""
    trials = colorings[:, None].repeat(tried.shape[1], 1)
    trials[:, :, group] = tried
    flat = trials.reshape(-1, *colorings.shape[1:])
    worth = np.mean([_worth(part, flat) for part in affected], 0).reshape(tried.shape[:2])
    colorings[:, group] = tried[np.arange(len(tried)), (worth + bonus).argmax(1)]


def _worth(part: Part, colorings: Bytes) -> Floats:
    merits, flaws = part.merits_and_flaws(colorings)
    if has_free_ground(part.graph):
        merits = merits + liveliness(part.graph, part.own(colorings))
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
