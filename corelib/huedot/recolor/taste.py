"""What designers' work has in common, whatever the style: it is learned once, and bundled."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import numpy as np

from huedot.arrays import Floats, floats
from huedot.color.spaces import rgb_grid, srgb_to_lab
from huedot.kernels.coloring import GRID
from huedot.recolor.constraints import Constraints
from huedot.recolor.roles import LAYER_SHAPES
from huedot.recolor.structure import Structure
from huedot.recolor.template import Template

FILE = Path(__file__).with_name("taste.npz")
KEPT_VIVIDNESS, MOST_VIVIDNESS = 0.8, 0.7  # of the drawn colour's, and of the hue's limit
PLAIN_GROUND = 0.35  # the share of a picture from which its background reads as a ground
GLARE_SOFTNESS = 12.0  # the chroma past designers' usual most that costs 1


@dataclass(frozen=True)
class Taste:
    chroma_limits: Floats
    """The most that designers commonly use, at hues spread evenly from 0 degrees."""
    layers: Mapping[str, Floats]
    """The composition factor's, for illustrations."""

    def restraint_table(self, template: Template, structure: Structure | None) -> Floats:
        """For each group, over the RGB cube: the cost of glare, mud and acid."""
        weights = template.areas**0.25 / template.groups**0.6
        if structure is None:
            return floats(np.outer(weights, self._restraint))
        # A cheerful drawing stays so. The chroma that is vivid in teal is khaki in yellow.
        _, a, b = structure.lab.T
        drawn = np.hypot(a, b) / self._limit(np.degrees(np.arctan2(b, a)))
        lightness, chroma, hue = _cube()
        wanted = np.minimum(KEPT_VIVIDNESS * drawn, MOST_VIVIDNESS)[:, None]
        wanted = wanted * np.clip((100 - lightness) / 25, 0, 1)  # tints cannot be vivid
        dulled = 3 * np.maximum(wanted - chroma / self._limit(hue), 0)
        drab = _bell(hue, 92, 32) * _bell(lightness, 55, 20) * _bell(chroma, 32, 20)
        return floats(weights[:, None] * (self._restraint - dulled - 1.2 * drab))

    def _limit(self, hue: Floats) -> Floats:
        hues = np.linspace(0, 360, len(self.chroma_limits), endpoint=False)
        return floats(np.interp(hue, hues, self.chroma_limits, period=360))

    @cached_property
    def _restraint(self) -> Floats:
        lightness, chroma, hue = _cube()
        glare = np.maximum(chroma - self._limit(hue), 0) / GLARE_SOFTNESS
        # Dark yellows are the colours that people like least (Palmer and Schloss 2010).
        mud = _bell(hue, 97, 20) * _bell(lightness, 50, 17) * np.minimum(chroma / 18, 1)
        # Pale greens and cyans look fluorescent at a chroma that other hues carry well.
        acid = _bell(hue, 150, 42) * np.clip((lightness - 66) / 14, 0, 1)
        acid *= np.maximum(chroma - 17, 0) / GLARE_SOFTNESS
        # Every other factor is fond of reds, which would then be in most suggestions.
        red = _bell((hue + 180) % 360, 200, 22) * np.minimum(chroma / 50, 1)
        # Holding all of those back must not leave only greys.
        grey = _bell(chroma, 0, 16) * _bell(lightness, 55, 22)
        return floats(-0.5 * grey - glare - 1.5 * mud - acid - 0.2 * red)

    def save(self, path: Path) -> None:
        np.savez(path, allow_pickle=False, chroma_limits=self.chroma_limits, **self.layers)


@cache
def bundled_taste() -> Taste:
    with np.load(FILE) as arrays:
        return Taste(arrays["chroma_limits"], {n: arrays[n] for n in LAYER_SHAPES if n in arrays})


def ground_table(template: Template, constraints: Constraints) -> Floats:
    """For each group, over the RGB cube. Middling grounds won fewest votes in Lin et al."""
    table = np.zeros((template.groups, GRID**3), np.float32)
    ground = template.features.background
    if ground not in constraints.locks:
        lightness, chroma, _ = _cube()
        dullness = 0.35 + 0.65 * _bell(chroma, 8, 18)
        # Dark grounds suit the other factors best, and would crowd out the light ones.
        cost = _bell(lightness, 58, 18) * dullness + 0.65 * _bell(lightness, 8, 20)
        table[ground] = -cost * min(template.areas[ground] / PLAIN_GROUND, 1)
    return table


@cache
def _cube() -> tuple[Floats, Floats, Floats]:
    """Lightness, chroma and hue in degrees, at each knot."""
    lightness, a, b = srgb_to_lab(rgb_grid(GRID)).T
    return lightness, np.hypot(a, b), np.degrees(np.arctan2(b, a)) % 360


def _bell(values: Floats, middle: float, spread: float) -> Floats:
    return floats(np.exp(-(((values - middle) / spread) ** 2) / 2))
