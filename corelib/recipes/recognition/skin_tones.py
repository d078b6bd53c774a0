"""Give a drawing's people other skin and hair, and its other colours a nudge."""

from dataclasses import replace

import numpy as np

from huedot.arrays import Floats, floats, octets
from huedot.color.color_map import ColorMap
from huedot.color.spaces import bytes_to_lab, lab_to_bytes
from huedot.recolor.recognition.skin_features import skin_toned
from recipes.recognition.samples import Sample

PALE, MEDIUM, DARK, ANY = (72, 93), (48, 72), (22, 48), (22, 93)
"""Ranges of lightness."""


def _lab(lightness: float, chroma: float, degrees: float) -> Floats:
    hue = np.radians(degrees)
    return floats([lightness, chroma * np.cos(hue), chroma * np.sin(hue)])


def random_tone(lightnesses: tuple[int, int], rng: np.random.Generator) -> Floats:
    """As illustrators paint skin: strongest in the middle of the range, and redder when dark."""
    lightness = rng.uniform(*lightnesses)
    chroma = np.interp(lightness, [22, 40, 60, 75, 93], [18, 29, 38, 38, 15])
    hue = np.interp(lightness, [22, 60, 93], [48, 55, 60])
    return _lab(lightness, chroma * rng.uniform(0.6, 1.35), hue + rng.normal(0, 11))


def vivid_tone(rng: np.random.Generator) -> Floats:
    """The coral, apricot and gold of flat illustration."""
    lightness = rng.uniform(66, 88)
    return _lab(lightness, rng.uniform(30, 120 - lightness), rng.normal(lightness - 18, 9))


def repainted(sample: Sample, lab: Floats) -> Sample:
    seen = sample.seen
    colors = lab_to_bytes(lab)
    rgba = seen.rgba.astype(int)
    rgba[..., :3] += (colors.astype(int) - seen.colors)[seen.labels]
    return replace(sample, seen=ColorMap(octets(rgba.clip(0, 255)), colors))


def with_tone(sample: Sample, tone: Floats, rng: np.random.Generator) -> Sample:
    """Shades follow the main skin colour. Hair, and all else of like colour, may darken."""
    lab = bytes_to_lab(sample.seen.colors)
    main = lab[np.argmax(sample.seen.areas * sample.skin)].copy()
    others = skin_toned(lab) & ~sample.skin
    near = others & (np.linalg.norm(lab - main, axis=1) < 30)
    if rng.random() < np.interp(tone[0], [40, 75], [0.8, 0.3]):
        lab[near] = _lab(rng.uniform(5, 0.6 * tone[0]), rng.uniform(0, 28), rng.uniform(30, 70))
        lab[near] += rng.normal(0, 2, lab[near].shape)
    darker_than_main = lab[:, 0] < min(main[0], 50)
    lab[darker_than_main & ~near & ~sample.skin, 0] *= min(1, tone[0] / 60)
    shading = (lab[sample.skin] - main).clip(-20, 20)
    lab[sample.skin] = tone + shading * floats([tone[0] / main[0], 0.5, 0.3])
    return repainted(sample, lab)


def nudged(sample: Sample, rng: np.random.Generator) -> Sample:
    """So that no source's own palette can be learned by heart. Hues far from skin's turn freely."""
    lab = bytes_to_lab(sample.seen.colors)
    toned = skin_toned(lab)
    hue = np.arctan2(lab[:, 2], lab[:, 1])
    free = ~toned & (rng.random(len(lab)) < 0.4)
    hue[free] = rng.uniform(2, 6.6) + rng.normal(0, 0.3, free.sum())
    hue[toned] += rng.normal(0, 0.07)
    chroma = np.hypot(lab[:, 1], lab[:, 2]) * rng.uniform(0.75, 1.1)
    lightness = lab[:, 0] + rng.normal(0, 2.5)
    return repainted(
        sample, np.column_stack([lightness, chroma * np.cos(hue), chroma * np.sin(hue)])
    )
