"""A colouring style: every fitted table and weight of the factor graph."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from huedot.arrays import Floats
from huedot.color import names
from huedot.kernels.coloring import Describer
from huedot.recolor.composition import LAYER_SHAPES
from huedot.recolor.features import ADJACENCY_FEATURES, GROUP_FEATURES, SEGMENT_FEATURES
from huedot.recolor.histograms import BINS, Histogram
from huedot.styles import store

KIND = "patterns"
UNARY = ("lightness", "saturation", "name_saliency", "names")
PAIRWISE = ("difference", "lightness", "saturation", "chromatic_difference", "name_similarity")
LOCAL_FACTORS = {
    **{f"group_{name}": GROUP_FEATURES for name in UNARY},
    **{f"segment_{name}": SEGMENT_FEATURES for name in UNARY},
    **{f"pair_{name}": ADJACENCY_FEATURES for name in PAIRWISE},
}
PAPER_FACTORS = (*LOCAL_FACTORS, "compatibility")
LEGIBILITY_FACTORS = ("visibility", "separation", "range")
LEARNED_FACTORS = (*PAPER_FACTORS, "composition", *LEGIBILITY_FACTORS, "tone")
THEME_FEATURES = 312
HUE_TABLES = ("hue_wheel", "hue_single", "hue_joint", "hue_adjacent")
SHAPES: store.Shapes = {
    "names": (names.GRID**3, names.RANK + 1),
    "hue_wheel": (2, 361),
    "hue_single": ("hues", 2),
    "hue_joint": ("hues", "hues", 2),
    "hue_adjacent": ("hues", "hues", 2),
    "compatibility": (THEME_FEATURES + 1,),
    "weights": (len(LEARNED_FACTORS),),
    "tone": (2, 4),  # mean L, a, b and chroma; then one over the spread of each
    "palette_shares": ("components",),
    "palette_means": ("components", 15),
    "palette_roots": ("components", 15, 15),
    **{
        f"{name}_bins": (BINS, names.RANK if name.endswith("names") else 1)
        for name in LOCAL_FACTORS
    },
    **{f"{name}_logits": (inputs + 1, BINS) for name, inputs in LOCAL_FACTORS.items()},
    **LAYER_SHAPES,
}


@dataclass(frozen=True)
class PatternStyle(store.StyleFile):
    layout = store.Layout(KIND, SHAPES, positive=("palette_shares",))

    def having(self, **arrays: Floats) -> Self:
        return type(self)(self.kind, self.description, self.sources, {**self.arrays, **arrays})

    def histogram(self, factor: str) -> Histogram:
        return Histogram(self.arrays[f"{factor}_bins"], self.arrays[f"{factor}_logits"])

    @cached_property
    def describer(self) -> Describer:
        return Describer(*(self.arrays[name] for name in ("names", *HUE_TABLES)))
