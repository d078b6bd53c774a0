"""A colouring style: every fitted table and weight of the factor graph."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from huedot.arrays import Floats
from huedot.kernels.coloring import GRID, NAME_RANK, THEME_FEATURES, WHEEL_KNOTS, Describer
from huedot.recolor.factors import DEFAULT_WEIGHTS, LOCAL_FACTORS
from huedot.recolor.histograms import BINS, Histogram
from huedot.recolor.roles import LAYER_SHAPES
from huedot.styles import store

KIND = "patterns"
HUE_TABLES = ("hue_wheel", "hue_single", "hue_joint", "hue_adjacent")
SHAPES: store.Shapes = {
    "names": (GRID**3, NAME_RANK + 1),
    "hue_wheel": (2, WHEEL_KNOTS),
    "hue_single": ("hues", 2),
    "hue_joint": ("hues", "hues", 2),
    "hue_adjacent": ("hues", "hues", 2),
    "compatibility": (THEME_FEATURES + 1,),
    "tone": (2, 4),  # mean L, a, b and chroma; then one over the spread of each
    "palette_shares": ("components",),
    "palette_means": ("components", 15),
    "palette_roots": ("components", 15, 15),
    **{
        f"{name}_bins": (BINS, NAME_RANK if name.endswith("names") else 1) for name in LOCAL_FACTORS
    },
    **{f"{name}_logits": (inputs + 1, BINS) for name, inputs in LOCAL_FACTORS.items()},
    **LAYER_SHAPES,
}


@dataclass(frozen=True)
class PatternStyle(store.StyleFile):
    layout = store.Layout(KIND, SHAPES, positive=("palette_shares",))

    def having(self, **arrays: Floats) -> Self:
        return replace(self, arrays={**self.arrays, **arrays})

    def weighted(self, weights: Mapping[str, float]) -> Self:
        """With these weights in place of all its own."""
        return replace(self, weights={name: float(weight) for name, weight in weights.items()})

    def weight(self, factor: str) -> float:
        return self.weights.get(factor, DEFAULT_WEIGHTS.get(factor, 0.0))

    def histogram(self, factor: str) -> Histogram:
        return Histogram(self.arrays[f"{factor}_bins"], self.arrays[f"{factor}_logits"])

    @cached_property
    def describer(self) -> Describer:
        return Describer(*(self.arrays[name] for name in ("names", *HUE_TABLES)))
