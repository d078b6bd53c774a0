"""A theme's colours: where chains start, and what holds them there."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from huedot.arrays import Flags, Floats, Ints, floats, ints
from huedot.color.spaces import from_bytes, rgb_grid, squared_distances, srgb_to_lab
from huedot.kernels.coloring import GRID
from huedot.recolor.draws import tinted
from huedot.recolor.structure import Structure
from huedot.recolor.template import Template
from huedot.recolor.themes.reading import read_nouns
from huedot.recolor.themes.table import bundled_table

# All were set by eye. Distances are those of `_by_hue`.
SCATTER = (4.0, 3.0, 3.0)  # in Lab, of a drawn colour about its swatch
ALIKE = 16.0  # swatches that are nearer seldom share a palette
SLACK, SOFTNESS = 3.0, 5.0  # straying by the first is free, and each further one costs 1
SHADE_STEPS = np.array([-36, -24, -12, 0, 12, 24, 36])
GROUND_TINTS = SHADE_STEPS.clip(0, 12)  # the part of each step that is free for a ground
SHADE_SOFTNESS, KEPT_SHADE_SOFTNESS = 20.0, 120.0  # the step to a tint or shade that costs 1
# Shared among the groups. A style's factors differ by a few points between colours.
PULL, KEPT_PULL = 9.0, 13.0
PRESENCE_WEIGHT = 6.0
DARK_KEYS = (36.0, 50.0)  # mean lightnesses: of a wholly dark theme, and of one that is not
PALE_GROUND_COST = 4.0  # of a white ground, in a wholly dark theme
PAPER = 88.0  # the lightness above which a swatch has no deep shades
SHOWN_AREA = 0.12  # a group of this share shows its colour in full
REACH = 14.0  # a colour so far from a swatch still partly shows it


@dataclass(frozen=True, eq=False)
class Theme:
    lab: Floats
    """(swatches, 3)"""
    shares: Floats
    """How much each swatch stands for its noun. Each noun's add up to 1."""
    nouns: Ints
    """Which noun each swatch belongs to."""

    @classmethod
    def of(cls, text: str) -> Self:
        table = bundled_table()
        labs, shares, nouns = [], [], []
        for number, noun in enumerate(read_nouns(text, table.rows)):
            colors, own_shares = table.swatches(noun.word)
            srgb = from_bytes(colors)
            for modifier in noun.modifiers:
                srgb = modifier.applied(srgb)
            labs.append(srgb_to_lab(srgb))
            shares.append(own_shares)
            nouns += [number] * len(colors)
        return cls(np.concatenate(labs), np.concatenate(shares), ints(nouns))

    def draw_palettes(self, count: int, rng: np.random.Generator) -> Floats:
        """(count, 5, 3) Lab palettes, background first: unlike swatches, of each noun in turn."""
        places = _by_hue(self.lab)
        crowding = 4 * np.exp(-squared_distances(places, places) / (2 * ALIKE**2))
        crowding += 1.5 * (self.nouns[:, None] == self.nouns)
        merit = np.tile(np.log(self.shares), (count, 1))
        # Any swatch may be the ground, which is often the quietest.
        picks = [rng.integers(len(self.lab), size=count)]
        while len(picks) < 5:
            merit -= crowding[picks[-1]]
            picks.append((merit + rng.gumbel(size=merit.shape)).argmax(1))
        return floats(self.lab[np.transpose(picks)] + rng.normal(0, SCATTER, (count, 5, 3)))

    def pull_table(self, template: Template, structure: Structure | None) -> Floats:
        """For each group, over the RGB cube: the cost of straying from the swatches."""
        weights = template.areas**0.35
        weights *= (KEPT_PULL if structure else PULL) / weights.sum()
        ground = template.features.background
        if structure:
            held = structure.limits.anchored & (np.arange(template.groups) != ground)
            weights[held] *= 0.25  # outlines and whites can take no more than a tint
        # An illustration's lights and darks are given, so it needs more of the tints and shades.
        softness = KEPT_SHADE_SOFTNESS if structure else SHADE_SOFTNESS
        costs = self._strayed + abs(SHADE_STEPS) / softness
        table = np.outer(weights, -costs.min(1))
        if structure is None:
            # A pattern's ground is often a tint, where the swatch itself would be heavy.
            table[ground] = -weights[ground] * (costs - GROUND_TINTS / softness).min(1)
            table[ground] -= self._pale_ground_cost * _knots()[:, 0] / 100
        return floats(table)

    @property
    def foreign(self) -> Floats:
        """Over the RGB cube: 0 for the theme's own colours, rising to 1 away from them."""
        return floats(np.minimum(self._strayed[:, SHADE_STEPS == 0][:, 0], 1))

    def suiting(self, lab: Floats, fewest: int) -> Flags:
        """Which colours are near a swatch; failing that, the nearest `fewest`."""
        distances = np.sqrt(squared_distances(_by_hue(lab), _by_hue(self.lab)).min(1))
        near: Flags = distances <= max(REACH, float(np.sort(distances)[fewest - 1]))
        return near

    def presence(self, lab: Floats, areas: Floats) -> Floats:
        """For each Lab colouring, at most 0: how fully it shows the swatches of every noun.

        The pull judges one colour at a time, and would be content with five of a kind.
        """
        squared = squared_distances(_by_hue(lab).reshape(-1, 3), _by_hue(self.lab))
        closeness = np.exp(squared / (-2 * REACH**2)).reshape(*lab.shape[:2], -1)
        seen = floats(np.minimum(areas / SHOWN_AREA, 1) ** 0.35)
        shown = (closeness * seen[:, None]).max(1) * self.shares
        by_noun = shown @ np.eye(self.nouns[-1] + 1, dtype=np.float32)[self.nouns]
        return floats(PRESENCE_WEIGHT * np.log(0.1 + 0.9 * by_noun).mean(1))

    @property
    def _pale_ground_cost(self) -> float:
        """A dark theme needs a dark ground, where a style would put its palest colour."""
        key = np.average(self.lab[:, 0], weights=self.shares)
        return float(np.interp(key, DARK_KEYS, (PALE_GROUND_COST, 0)))

    @cached_property
    def _strayed(self) -> Floats:
        """(knots, SHADE_STEPS): the cost of the way to the nearest swatch, so tinted or shaded."""
        lightness = (self.lab[:, 0] + SHADE_STEPS[:, None]).clip(2, 99)
        # The shades of a white or a cream are greys, which the theme did not ask for.
        lightness = np.where(self.lab[:, 0] > PAPER, lightness.clip(PAPER - 5), lightness)
        shades = _by_hue(tinted(self.lab[None], floats(lightness)))
        knots = _by_hue(_knots())
        nearest = np.sqrt([squared_distances(each, knots).min(0) for each in shades]).T
        return floats(np.maximum(nearest - SLACK, 0) / SOFTNESS)


def _knots() -> Floats:
    return srgb_to_lab(rgb_grid(GRID))


def _by_hue(lab: Floats) -> Floats:
    """Lab, in which hue counts for more than lightness, or than more of a strong chroma."""
    tints = lab[..., 1:] * 110 / (85 + np.hypot(lab[..., 1:2], lab[..., 2:]))
    return floats(np.concatenate([0.7 * lab[..., :1], tints], axis=-1))
