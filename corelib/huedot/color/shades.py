"""Merging many shades into a few groups, and making shades follow their group's new colour."""

from collections.abc import Sequence

import numpy as np

from huedot.arrays import Bytes, Floats, Ints, floats, octets, sum_by
from huedot.color.clusters import kmeans
from huedot.color.spaces import bytes_to_lab, lab_to_bytes, squared_distances
from huedot.color.spelling import Rgb

ALL_APART = 12  # up to this many colours, the designer chose each, and each is a group
HANDFUL = 8
FIRST_CLUSTERS = 96
SAME = 1.2  # distances below this are rounding, and not design
SAME_IN_A_GRADIENT = 24.0
SAME_HUE = 25.0  # degrees; tints of sRGB's reds and blues stray by up to 20
NEUTRAL = 6.0  # the chroma below which a colour has no hue to speak of
# The rest are set by eye on shaded clip art.
LIGHTNESS_WEIGHT = 0.55
MOST_CHROMA, HALF_CHROMA = 48, 32  # chroma levels off at the first, and is halfway at the second
AREA_POWER = 0.4
GRADIENT_DISCOUNT = 0.4  # on the cost of merging colours that meet in a gradient
OFF_CENTRE = 60  # the squared distance that halves a colour's claim to stand for its group
TURN_DAMPING, SCALE_DAMPING = 30, 10  # so that a near grey neither turns nor scales its shades
BLACK_LIGHTNESS, BLACK_CHROMA, WHITE_LIGHTNESS, WHITE_CHROMA = 14, 5, 97, 3


def _shade_space(colors: Bytes) -> Floats:
    """Lab with hue counting for more than lightness or chroma, which shading changes."""
    lab = bytes_to_lab(colors)
    chroma = np.hypot(lab[:, 1], lab[:, 2])
    squeeze = MOST_CHROMA / (chroma + HALF_CHROMA)
    return floats(np.c_[LIGHTNESS_WEIGHT * lab[:, 0], lab[:, 1:] * squeeze[:, None]])


def merge_shades(
    colors: Bytes, areas: Floats, blended: list[tuple[int, int]], most: int, exact: bool
) -> Ints:
    """Number each colour's group, by Ward's method.

    There are `most` groups if `exact` and the colours allow, and otherwise as many as suit, up to
    `most`. `blended` pairs meet in a gradient.
    """
    points, labels = _shade_space(colors), np.arange(len(colors))
    if len(colors) > FIRST_CLUSTERS:
        labels = np.unique(
            kmeans(points, FIRST_CLUSTERS, np.random.default_rng(0), 4)[1], return_inverse=True
        )[1]
    count = int(labels.max()) + 1
    # The root lets a small accent hold out against large neighbours.
    weights = np.bincount(labels, areas + 1e-5)
    centres = sum_by(labels, points * (areas + 1e-5)[:, None], count) / weights[:, None]
    meets = np.zeros((count, count), bool)
    for first, second in blended:
        meets[labels[first], labels[second]] = meets[labels[second], labels[first]] = True
    wanted = most if exact or len(colors) <= ALL_APART else min(most, HANDFUL)
    while count > 1:
        gaps = np.sqrt(squared_distances(centres, centres)) + np.diag(np.full(count, np.inf))
        alike = gaps / np.where(meets, SAME_IN_A_GRADIENT, SAME)
        if not exact and alike.min() < 1:
            cost = alike
        elif count > wanted:
            size = weights**AREA_POWER
            discount = np.where(meets, GRADIENT_DISCOUNT, 1)
            cost = gaps**2 * discount * np.outer(size, size) / (size[:, None] + size)
        else:
            break
        kept, gone = sorted(divmod(int(cost.argmin()), count))
        centres[kept] = np.average(centres[[kept, gone]], 0, weights[[kept, gone]])
        weights[kept] += weights[gone]
        meets[kept] = meets[:, kept] = meets[kept] | meets[gone]
        rest = np.arange(count) != gone
        centres, weights, meets = centres[rest], weights[rest], meets[rest][:, rest]
        labels = np.where(labels == gone, kept, labels)
        labels[labels > gone] -= 1
        count -= 1
    return labels


def typical(colors: Bytes, areas: Floats) -> int:
    """Which of a group's colours best stands for it: a large one, near the middle."""
    points, weights = _shade_space(colors), areas + 1e-6
    squared = ((points - np.average(points, 0, weights)) ** 2).sum(1)
    return int((np.sqrt(weights) / (1 + squared / OFF_CENTRE)).argmax())


def follow(shades: Bytes, old: Bytes, new: Bytes) -> Bytes:
    """The (n, 3) shades of `old`, as the same shades of `new`."""
    if (old == new).all():
        return shades
    lab, before, after = bytes_to_lab(shades), bytes_to_lab(old), bytes_to_lab(new)
    lighter = lab[:, 0] - before[0]
    # Squeezed into the room that is left, not clipped, so that their order survives.
    up = min((100 - after[0]) / max(lighter.max(), 1e-3), 1)
    down = min(after[0] / max(-lighter.min(), 1e-3), 1)
    was, now = complex(*before[1:]), complex(*after[1:])
    turn = np.exp(1j * np.angle(now * was.conjugate() + TURN_DAMPING))
    scale = min((abs(now) + SCALE_DAMPING) / (abs(was) + SCALE_DAMPING), 1)
    chroma = now + (lab[:, 1] + 1j * lab[:, 2] - was) * turn * scale
    moved = lab_to_bytes(
        np.c_[after[0] + lighter * np.where(lighter > 0, up, down), chroma.real, chroma.imag]
    )
    moved[(shades == old).all(1)] = new
    return moved


def chroma_of(color: Rgb) -> float:
    return float(np.hypot(*bytes_to_lab(color)[1:]))


def base_of(shade: Rgb, colors: Sequence[Rgb]) -> int | None:
    """Which of the colours it is a shade of: the nearest of those with its hue."""
    if shade in colors:
        return colors.index(shade)
    if not colors or chroma_of(shade) < NEUTRAL:
        return None
    points = _shade_space(octets([shade, *colors]))
    hues = points[:, 1] + 1j * points[:, 2]
    alike = abs(np.angle(hues[1:] * hues[0].conjugate(), deg=True)) < SAME_HUE
    alike &= np.hypot(*bytes_to_lab(colors)[:, 1:].T) >= NEUTRAL
    gaps = np.where(alike, np.linalg.norm(points[1:] - points[0], axis=1), np.inf)
    return int(gaps.argmin()) if alike.any() else None


def black_or_white(colors: Bytes) -> Ints:
    """1 for blacks, 2 for whites, else 0. Print blacks such as #231f20 count."""
    lab = bytes_to_lab(colors)
    chroma = np.hypot(lab[:, 1], lab[:, 2])
    black = (lab[:, 0] < BLACK_LIGHTNESS) & (chroma < BLACK_CHROMA)
    white = (lab[:, 0] > WHITE_LIGHTNESS) & (chroma < WHITE_CHROMA)
    return np.select([black, white], [1, 2], 0)
