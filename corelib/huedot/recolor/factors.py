"""The factors' names and default weights. The kernel sets their order (cext/recolor/terms.pxi)."""

from collections.abc import Mapping

from huedot.arrays import Floats, floats
from huedot.kernels import coloring
from huedot.recolor.features import ADJACENCY_FEATURES, GROUP_FEATURES, SEGMENT_FEATURES

_NAMES_BY_PLACE = {
    place: name.removesuffix("_TERM").lower()
    for name, place in vars(coloring).items()
    if name.endswith("_TERM")
}
FACTORS = tuple(_NAMES_BY_PLACE[place] for place in range(coloring.TERMS))


def _properties(scope: str) -> tuple[str, ...]:
    """The colour properties that the paper's factors of this scope judge."""
    papers = FACTORS[: FACTORS.index("compatibility")]
    return tuple(name.removeprefix(scope) for name in papers if name.startswith(scope))


UNARY = _properties("group_")
PAIRWISE = _properties("pair_")
LOCAL_FACTORS = {
    **{f"group_{name}": GROUP_FEATURES for name in UNARY},
    **{f"segment_{name}": SEGMENT_FEATURES for name in UNARY},
    **{f"pair_{name}": ADJACENCY_FEATURES for name in PAIRWISE},
}
"""Those that are histograms, with the number of spatial features that each depends on."""
PAPER_FACTORS = (*LOCAL_FACTORS, "compatibility")

DEFAULT_WEIGHTS = {"near": 1.0, "match": 1.0, "color_vision": 60.0, "text": 60.0, "overlays": 10.0}
"""For a style that does not name the factor; any other is 0. These act only on request."""
KEPT_WEIGHTS = {
    "order": 9.0,
    "shading": 5.0,
    "kinship": 1.5,
    "clash": 1.2,
    "anchors": 6.0,
    "change": 6.5,
    "compatibility": 9.0,
    "restraint": 3.0,
    "ground": 1.0,
    "edges": 0.0,
    "visibility": 3.0,
    "separation": 0.0,
    "range": 0.5,
    "composition": 0.5,
}
"""In place of the style's own when the structure is kept. Set by eye."""
KEPT_PALETTE_WEIGHTS = {
    "visibility": 10.0,
    "clash": 0.0,
    "restraint": 0.0,
    "order": 6.0,
    "anchors": 20.0,
}
"""Likewise with a palette. Its colours are the user's taste, but neighbours may have to share."""
SIFTING_ONLY = ("ground", "edges")
"""Artists often go against these, so they are no part of the score, and only count as flaws."""
FLAW_WEIGHTS = {
    "visibility": 7.0,
    "separation": 1.7,
    "range": 1.2,
    "restraint": 0.5,
    **dict.fromkeys(
        ("color_vision", "order", "shading", "kinship", "anchors", "text", "overlays"), 1.0
    ),
}
"""Set by eye: how much each factor's penalty counts when starts and samples are sifted."""


def in_factor_order(values: Mapping[str, float]) -> Floats:
    """With 0 for each factor that is not named."""
    return floats([values.get(name, 0) for name in FACTORS])
