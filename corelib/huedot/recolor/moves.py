"""The changes that a designer tries on a colouring that is nearly right."""

from collections.abc import Callable

import numpy as np

from huedot.arrays import Flags, Floats, Ints, floats, ints
from huedot.color.spaces import bytes_to_lab
from huedot.recolor.draws import tinted
from huedot.recolor.factor_graph import FactorGraph
from huedot.recolor.starts import draw_starts

# All were set by eye.
HUE_TURN = (20.0, 50.0)  # degrees: plainly another hue, and still a neighbour
KEY_SHIFT = (0.2, 0.45)  # of the way to white or black
KEPT_KEY_SHIFT = 0.6  # as a share of that; an illustration has less room
MOST_TURNED = 0.6  # the chance for each part, so that some usually stay


class Moves:
    """Each takes (count, groups, 3) Lab colourings, and changes each in its own random way.

    They work on parts: a pattern's free groups, or an illustration's families of shades.
    """

    def __init__(self, graph: FactorGraph, rng: np.random.Generator) -> None:
        self.graph, self.rng = graph, rng
        template, structure = graph.template, graph.structure
        ground = template.features.background
        free = np.isin(np.arange(template.groups), graph.constraints.free(template))
        if structure and (free & ~structure.limits.anchored).any():
            free &= ~structure.limits.anchored | (np.arange(template.groups) == ground)
        families = structure.families(template) if structure else template.by_size[:, None].tolist()
        parts = [moving for family in families if (moving := [g for g in family if free[g]])]
        self.leads = ints([part[0] for part in parts])
        self.members: Flags = np.array([np.isin(range(template.groups), part) for part in parts])
        """(parts, groups)"""
        self.is_ground = self.members[:, ground]
        self.sizes = self.members @ template.areas

    def kinds(self) -> list[Callable[[Floats], Floats]]:
        kinds = [self.another_accent, self.neighboring_hue, self.another_key]
        kinds += [self.another_ground] if self.is_ground.any() else []
        return kinds + ([self.changed_places] if len(self.leads) > 1 else [])

    def another_accent(self, lab: Floats) -> Floats:
        """A drawing of many parts needs several new ones before the change shows."""
        places = self._shuffled(len(lab), np.where(self.is_ground, -100, 0)).argsort(1)
        wanted = self.rng.integers(1, max(len(self.leads) // 2, 1) + 1, (len(lab), 1))
        return self._only(places < wanted, self._fresh(lab), lab)

    def another_ground(self, lab: Floats) -> Floats:
        """A new colour, or a tint or shade of one that is there already."""
        count, fresh = len(lab), self._fresh(lab)
        lent = lab[np.arange(count), self.rng.choice(self.leads, count)][:, None]
        echoes = (self.rng.random(count) < 0.5)[:, None, None]
        new = np.where(echoes, tinted(lent, fresh[..., 0]), fresh)
        return self._only(np.tile(self.is_ground, (count, 1)), new, lab)

    def changed_places(self, lab: Floats) -> Floats:
        """Two or three parts pass their colours round; an illustration's keep their lightness."""
        rows, order = np.arange(len(lab))[:, None], self._shuffled(len(lab))
        new = lab.copy()
        for size in range(2, min(len(self.leads), 3) + 1):
            ring, chosen = order[:, :size], self.rng.random(len(lab)) < 1 / (size - 1)
            lent = lab[rows, self.leads[np.roll(ring, 1, axis=1)]]
            for takers, colors in zip(ring.T, lent.swapaxes(0, 1)[:, :, None], strict=True):
                given = tinted(colors, lab[..., 0]) if self.graph.structure else colors
                new = np.where((self.members[takers] & chosen[:, None])[..., None], given, new)
        return new

    def neighboring_hue(self, lab: Floats) -> Floats:
        count = len(lab)
        turns = np.radians(self._either_way(HUE_TURN, count))
        tints = (lab[..., 1] + 1j * lab[..., 2]) * np.exp(1j * turns)
        turned = floats(np.dstack([lab[..., 0], tints.real, tints.imag]))
        return self._only(self.rng.random((count, len(self.leads))) < MOST_TURNED, turned, lab)

    def another_key(self, lab: Floats) -> Floats:
        """Lighter and softer, or deeper. The far end stays put, so that contrast survives."""
        shifts = self._either_way(KEY_SHIFT, len(lab))
        shifts *= KEPT_KEY_SHIFT if self.graph.structure else 1
        share = lab[..., 0].clip(0, 100) / 100
        lightness = lab[..., 0] + 200 * shifts * share * (1 - share)
        new = floats(np.dstack([lightness, lab[..., 1:] * (1 - 0.8 * shifts[..., None])]))
        return self._only(np.ones((len(lab), len(self.leads)), bool), new, lab)

    def _fresh(self, lab: Floats) -> Floats:
        """Colours that new suggestions would start from, about as vivid as the colouring's own."""
        fresh = bytes_to_lab(draw_starts(self.graph, len(lab), self.rng))
        if len(self.graph.constraints.palette_colors):
            return fresh
        if self.graph.structure:
            fresh = tinted(fresh, lab[..., 0])
        most = 1.1 * np.hypot(lab[..., 1], lab[..., 2]).max(1, keepdims=True) + 8
        chroma = np.hypot(fresh[..., 1], fresh[..., 2]) + 1e-6
        fresh[..., 1:] *= np.minimum(most / chroma, 1)[..., None]
        return fresh

    def _only(self, parts: Flags, new: Floats, old: Floats) -> Floats:
        return floats(np.where((parts @ self.members)[..., None], new, old))

    def _shuffled(self, count: int, favor: Floats | float = 0.0) -> Ints:
        """(count, parts): the parts in random orders, with the larger tending to come first."""
        draws = self.rng.gumbel(size=(count, len(self.leads)))
        return np.argsort(-(draws + 0.5 * np.log(self.sizes + 1e-4) + favor), axis=1)

    def _either_way(self, bounds: tuple[float, float], count: int) -> Floats:
        return floats(self.rng.uniform(*bounds, (count, 1)) * self.rng.choice([-1, 1], (count, 1)))
