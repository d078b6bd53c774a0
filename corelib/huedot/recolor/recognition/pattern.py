"""Tell a pattern from an illustration, an icon, a logo, a chart or a card."""

from huedot.color.color_map import ColorMap
from huedot.recolor.recognition.forest import Forest, bundled_forest
from huedot.recolor.recognition.pattern_features import pattern_features


def is_pattern(seen: ColorMap, forest: Forest | None = None) -> bool:
    return bool((forest or bundled_forest("pattern")).log_odds(pattern_features(seen)[None])[0] > 0)
