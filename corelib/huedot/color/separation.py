"""Keeping neighbours apart when a small palette gives them one colour."""

from collections.abc import Collection

import numpy as np

from huedot.arrays import Bytes, Flags, Floats, floats
from huedot.color.shading import Shading, follow
from huedot.color.spaces import bytes_to_lab

LEAST_STEP, MOST_STEP = 12, 30  # in lightness
DARKEST, LIGHTEST = 6, 97
# Set by eye: the Lab distance that is plain to see, and how much hue and chroma count in it.
CLEAR, TINT_WEIGHT = 18.0, 0.3


def lifts_apart(drawn: Bytes, colors: Bytes, touching: Flags, fixed: Collection[int]) -> Floats:
    """How much lighter than its colour to paint each group. They come largest first.

    Of two that touch and have one colour, the lesser moves, and if it can, the way it was drawn.
    """
    was, own = bytes_to_lab(drawn)[:, 0], bytes_to_lab(colors)[:, 0]
    now, choices = own.copy(), np.arange(DARKEST, LIGHTEST + 1)
    clashing = touching & (colors[:, None] == colors).all(2)
    unchanged = (drawn == colors).all(1)
    clashing &= ~np.outer(unchanged, unchanged)  # they were drawn alike
    placed = list(fixed)
    for group in range(len(colors)):
        if group in fixed:
            continue
        if rivals := [other for other in placed if clashing[group, other]]:
            step = was[group] - was[rivals[0]]
            wanted = now[rivals[0]] + np.copysign(np.clip(abs(step), LEAST_STEP, MOST_STEP), step)
            room = abs(choices[:, None] - now[rivals]).min(1).clip(max=LEAST_STEP / 2)
            roomiest = choices[room == room.max()]
            now[group] = roomiest[abs(roomiest - wanted).argmin()]
        placed.append(group)
    return floats(now - own)


def clear_of_neighbours(lifts: Floats, colors: Bytes, touching: Flags) -> Floats:
    """The lifts, each changed if another shows its group better beside all that it touches."""

    def seen(group: int, lift: float) -> Floats:
        color = colors[group]
        tint = follow(color[None], color, color, Shading.TINTS, lift=lift)[0]
        return bytes_to_lab(tint) * floats([1, TINT_WEIGHT, TINT_WEIGHT])

    lifts, own = lifts.copy(), bytes_to_lab(colors)[:, 0]
    now = floats([seen(group, float(lift)) for group, lift in enumerate(lifts)])
    for group in np.flatnonzero(lifts).tolist():
        steps = np.outer([LEAST_STEP, (LEAST_STEP + MOST_STEP) / 2, MOST_STEP], [1, -1]).ravel()
        steps *= np.sign(lifts[group])
        choices = np.r_[lifts[group], (own[group] + steps).clip(DARKEST, LIGHTEST) - own[group]]
        tried = floats([seen(group, lift) for lift in choices])
        neighbours = now[touching[group] & (np.arange(len(now)) != group)]
        gaps = np.linalg.norm(tried[:, None] - neighbours, axis=2)
        best = (np.maximum(CLEAR - gaps, 0) ** 2).sum(1).argmin()
        lifts[group], now[group] = choices[best], tried[best]
    return lifts
