"""Tell a pattern from an illustration."""

from huedot.color.color_map import BARE, ColorMap


def is_pattern(seen: ColorMap) -> bool:
    rim = [*seen.labels[0], *seen.labels[-1], *seen.labels[:, 0], *seen.labels[:, -1]]
    return len(set(rim) - {BARE}) > 1 and BARE not in rim
