"""Many palettes for patterns, made from a few hundred by designers.

A pattern designer given a palette takes a few of its colours, often sets them on a tinted paper
or a deep shade, and fills up with tints. All ranges here were set by eye.
"""

from collections.abc import Sequence

import numpy as np

from huedot.arrays import Bytes, Floats, floats
from huedot.color.spaces import bytes_to_lab, lab_to_bytes, with_chroma

PAPER_SHARE, DEEP_SHARE = 0.14, 0.3  # of palettes that are given such a ground
PAPER_LIGHTNESS, PAPER_CHROMA = (88, 97), (4, 15)
DEEP_LIGHTNESS, DEEP_CHROMA = (10, 28), (12, 32)
DEEP_HUES = (170, 390)  # from pine through navy and plum to wine: a deep yellow is mud
TINT_STEP = (16, 32)
HUE_JITTER = 7  # degrees
APART = 10  # the least Lab distance between two colours
LEAST_RANGE, LEAST_ACCENT = 25, 28  # of lightness, and of the strongest chroma
GARISH_CHROMA = 80
RED_KEPT = 0.45  # the collections are fond of a poster red, which would then be in everything


def colorways(
    palettes: Sequence[Bytes], colors: int, count: int, rng: np.random.Generator
) -> Bytes:
    """(count, colors, 3), in no order."""
    labs = [bytes_to_lab(palette) for palette in palettes]
    made: list[Bytes] = []
    while len(made) < count:
        rgb = lab_to_bytes(_varied(labs[rng.integers(len(labs))], colors, rng))
        if _usable(bytes_to_lab(rgb), rng):
            made.append(rgb)
    return np.stack(made)


def _varied(palette: Floats, colors: int, rng: np.random.Generator) -> Floats:
    turn = np.exp(1j * np.radians(rng.normal(0, HUE_JITTER)))
    hues = (palette[:, 1] + 1j * palette[:, 2]) * turn
    offered = list(rng.permutation(np.c_[palette[:, 0], hues.real, hues.imag]))
    hue = np.angle(hues[rng.integers(len(hues))], deg=True)
    kind = rng.random()
    if kind < PAPER_SHARE:
        offered.insert(0, _ground(PAPER_LIGHTNESS, PAPER_CHROMA, rng.choice([hue, 85]), rng))
    elif kind < PAPER_SHARE + DEEP_SHARE:
        if (hue - DEEP_HUES[0]) % 360 > DEEP_HUES[1] - DEEP_HUES[0]:
            hue = rng.uniform(*DEEP_HUES)
        offered.insert(0, _ground(DEEP_LIGHTNESS, DEEP_CHROMA, hue, rng))
    chosen: list[Floats] = []
    for color in offered:
        if all(np.linalg.norm(color - other) >= APART for other in chosen):
            chosen.append(color)
    while len(chosen) < colors:
        chosen.append(_tint(offered[rng.integers(len(offered))], rng))
    return floats(chosen[:colors])


def _ground(
    lightness: tuple[int, int], chroma: tuple[int, int], hue: float, rng: np.random.Generator
) -> Floats:
    tint = rng.uniform(*chroma) * np.exp(1j * np.radians(hue))
    return floats([rng.uniform(*lightness), tint.real, tint.imag])


def _tint(color: Floats, rng: np.random.Generator) -> Floats:
    lightness = min(color[0] + rng.uniform(*TINT_STEP), 95)
    fading = (100 - lightness) / max(100 - color[0], 5)
    return floats([lightness, *(color[1:] * fading**0.7)])


def _usable(lab: Floats, rng: np.random.Generator) -> bool:
    lightness, a, b, chroma = with_chroma(lab).T
    hue = np.degrees(np.arctan2(b, a))
    gaps = np.linalg.norm(lab[:, None] - lab, axis=2)[np.triu_indices(len(lab), 1)]
    has_red = ((abs(hue - 32) < 17) & (chroma > 50) & (lightness < 62)).any()
    return bool(
        gaps.min() >= APART
        and np.ptp(lightness) >= LEAST_RANGE
        and LEAST_ACCENT <= chroma.max() <= GARISH_CHROMA
        and (not has_red or rng.random() < RED_KEPT)
    )
