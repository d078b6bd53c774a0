"""Telling which colours are shades of one another."""

from collections.abc import Sequence

import numpy as np

from huedot.arrays import Bytes, Floats, Ints, floats, octets
from huedot.color.spaces import bytes_to_lab
from huedot.color.spelling import Rgb

SAME_HUE = 25.0  # degrees; tints of sRGB's reds and blues stray by up to 20
NEUTRAL = 6.0  # the chroma below which a colour has no hue to speak of
# The rest are set by eye on shaded clip art.
LIGHTNESS_WEIGHT = 0.55
MOST_CHROMA, HALF_CHROMA = 48, 32  # chroma levels off at the first, and is halfway at the second
OFF_CENTRE = 60  # the squared distance that halves a colour's claim to stand for its group
BLACK_LIGHTNESS, BLACK_CHROMA, WHITE_LIGHTNESS, WHITE_CHROMA = 14, 5, 97, 3


def shade_space(colors: Bytes | Floats) -> Floats:
    """Lab with hue counting for more than lightness or chroma, which shading changes."""
    lab = bytes_to_lab(colors)
    chroma = np.hypot(lab[:, 1], lab[:, 2])
    squeeze = MOST_CHROMA / (chroma + HALF_CHROMA)
    return floats(np.c_[LIGHTNESS_WEIGHT * lab[:, 0], lab[:, 1:] * squeeze[:, None]])


def typical(colors: Bytes, areas: Floats) -> int:
    """Which of a group's colours best stands for it: a large one, near the middle."""
    points, weights = shade_space(colors), areas + 1e-6
    squared = ((points - np.average(points, 0, weights)) ** 2).sum(1)
    return int((np.sqrt(weights) / (1 + squared / OFF_CENTRE)).argmax())


def chroma_of(color: Rgb) -> float:
    return float(np.hypot(*bytes_to_lab(color)[1:]))


def base_of(shade: Rgb, colors: Sequence[Rgb]) -> int | None:
    """Which of the colours it is a shade of: the nearest of those with its hue."""
    if shade in colors:
        return colors.index(shade)
    if not colors or chroma_of(shade) < NEUTRAL:
        return None
    points = shade_space(octets([shade, *colors]))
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
