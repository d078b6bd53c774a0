"""Plausible colourings, drawn from a style's Gaussian mixture over palettes."""

import numpy as np

from huedot.arrays import Floats
from huedot.recolor.style import PatternStyle
from huedot.recolor.template import Template


def _draw_palettes(style: PatternStyle, count: int, rng: np.random.Generator) -> Floats:
    """(count, 5, 3) Lab palettes, background first."""
    shares = style.arrays["palette_shares"].astype(float)
    component = rng.choice(len(shares), count, p=shares / shares.sum())
    # Narrowed, as the tails leave the gamut and clip to neon.
    noise = 0.75 * rng.standard_normal((count, 15, 1), np.float32)
    scatter = (style.arrays["palette_roots"][component] @ noise)[..., 0]
    palettes: Floats = (style.arrays["palette_means"][component] + scatter).reshape(count, 5, 3)
    return palettes


def draw_colorings(
    template: Template, style: PatternStyle, count: int, rng: np.random.Generator
) -> Floats:
    """Lab colourings: a drawn palette's background behind, and its other colours at random."""
    groups = template.groups
    slots = np.c_[np.zeros(count, int), 1 + rng.random((count, 4)).argsort(1)]
    slots = np.c_[slots, rng.integers(5, size=(count, max(groups - 5, 0)))][:, :groups]
    picked = _draw_palettes(style, count, rng)[np.arange(count)[:, None], slots]
    # Groups past the fifth take tints and shades, so that the palette stays one family.
    picked[:, 5:, 0] += rng.normal(0, 18, picked[:, 5:, 0].shape)
    return picked[:, np.argsort(template.background_first)]
