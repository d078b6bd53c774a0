"""Bringing styles of earlier formats up to date as they are read."""

from dataclasses import replace

from huedot.arrays import Floats
from huedot.styles.about import FORMAT, About

# Format 1 kept the weights in an array, in this order. It must not follow today's factors.
FORMAT_1_FACTORS = (
    "group_lightness",
    "group_saturation",
    "group_name_saliency",
    "group_names",
    "segment_lightness",
    "segment_saturation",
    "segment_name_saliency",
    "segment_names",
    "pair_difference",
    "pair_lightness",
    "pair_saturation",
    "pair_chromatic_difference",
    "pair_name_similarity",
    "compatibility",
    "composition",
    "visibility",
    "separation",
    "range",
    "tone",
)


def migrated(about: About, arrays: dict[str, Floats]) -> tuple[About, dict[str, Floats]]:
    if about.format == 1 and about.kind == "patterns":
        arrays = dict(arrays)
        weights = map(float, arrays.pop("weights"))
        about = replace(about, weights=dict(zip(FORMAT_1_FACTORS, weights, strict=True)))
    return replace(about, format=FORMAT), arrays
