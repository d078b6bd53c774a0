"""Plausible colourings, from palettes such as a style's Gaussian mixture gives."""

import numpy as np

from huedot.arrays import Floats, Ints, floats
from huedot.color.spaces import lab_to_srgb, srgb_to_lab
from huedot.recolor.limits import Limits
from huedot.recolor.structure import Structure
from huedot.recolor.style import PatternStyle
from huedot.recolor.template import Template

REUSE_COST = 1.2  # how much a palette's colour is avoided by each further family
ORDERING_ROUNDS = 6
LIGHTNESS_FIT = 11.0  # the misfit in lightness that costs as much as 1


def draw_palettes(style: PatternStyle, count: int, rng: np.random.Generator) -> Floats:
    """(count, 5, 3) Lab palettes, background first."""
    shares = style.arrays["palette_shares"].astype(float)
    component = rng.choice(len(shares), count, p=shares / shares.sum())
    # Narrowed, as the tails leave the gamut and clip to neon.
    noise = 0.75 * rng.standard_normal((count, 15, 1), np.float32)
    scatter = (style.arrays["palette_roots"][component] @ noise)[..., 0]
    palettes: Floats = (style.arrays["palette_means"][component] + scatter).reshape(count, 5, 3)
    return palettes


def draw_colorings(template: Template, palettes: Floats, rng: np.random.Generator) -> Floats:
    """Lab colourings: each palette's background behind, and its other colours at random."""
    count, groups = len(palettes), template.groups
    slots = np.c_[np.zeros(count, int), 1 + rng.random((count, 4)).argsort(1)]
    slots = np.c_[slots, rng.integers(5, size=(count, max(groups - 5, 0)))][:, :groups]
    picked = palettes[np.arange(count)[:, None], slots]
    # Groups past the fifth take tints and shades, so that the palette stays one family.
    picked[:, 5:, 0] += rng.normal(0, 18, picked[:, 5:, 0].shape)
    return picked[:, np.argsort(template.background_first)]


def draw_in_structure(
    template: Template,
    structure: Structure,
    steps: Floats,
    palettes: Floats,
    rng: np.random.Generator,
) -> Floats:
    """Lab colourings in which each family of shades takes one colour of a drawn palette.

    It takes one of about its own lightness, and becomes tints and shades of that, as an
    illustrator works from a few colours. `steps` bound each pair's difference in lightness.
    """
    count, palettes = len(palettes), srgb_to_lab(lab_to_srgb(palettes))
    limits, offered = structure.limits, np.hypot(palettes[..., 1], palettes[..., 2])
    rows, uses = np.arange(count), np.zeros((count, 5))
    chosen = np.empty((count, template.groups, 3), np.float32)
    lightness = np.empty((count, template.groups), np.float32)
    give = rng.uniform(0.5, 1, count)  # how far lightness moves towards the palette's
    for family in structure.families(template):
        drawn = structure.lightness[family]
        misfit = palettes[..., 0] - drawn[0]
        too_dull = np.maximum(limits.least_chroma[family[0]] - offered, 0)
        merit = rng.gumbel(size=(count, 5)) - (abs(misfit) + 2 * too_dull) / LIGHTNESS_FIT
        merit -= REUSE_COST * uses
        slot = merit.argmax(1)
        uses[rows, slot] += 1
        chosen[:, family] = palettes[rows, slot][:, None]
        lightness[:, family] = drawn + (give * misfit[rows, slot])[:, None]
    lab = tinted(chosen, _in_order(lightness, template.pairs, steps, limits))
    chroma = np.hypot(lab[..., 1], lab[..., 2]) + 1e-6
    lab[..., 1:] *= (chroma.clip(limits.least_chroma, limits.most_chroma) / chroma)[..., None]
    return lab


def _in_order(lightness: Floats, pairs: Ints, steps: Floats, limits: Limits) -> Floats:
    """Each pair that is out of its bounds is pushed towards them, a few times over."""
    signs = np.zeros((len(pairs), lightness.shape[1]), np.float32)
    signs[np.arange(len(pairs))[:, None], pairs] = 1, -1
    for _ in range(ORDERING_ROUNDS):
        lightness = lightness.clip(limits.darkest, limits.lightest)
        found = lightness @ signs.T
        wanting = found.clip(steps[:, 0], steps[:, 1]) - found
        lightness += 0.8 * wanting @ signs / np.maximum(abs(np.sign(wanting)) @ abs(signs), 1)
    return floats(lightness.clip(limits.darkest, limits.lightest))


def tinted(lab: Floats, lightness: Floats) -> Floats:
    """Mixed with white or black to about this lightness. Chroma fades only near either end."""
    was = lab[..., 0].clip(1, 99)
    left = np.where(lightness > was, (100 - lightness) / (100 - was), lightness / was)
    return floats(np.dstack([lightness, lab[..., 1:] * left[..., None].clip(0) ** 0.7]))
