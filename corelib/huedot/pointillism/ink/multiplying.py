"""Separating a picture into translucent inks, within the range that they reach."""

import numpy as np

from huedot.arrays import Bytes, Floats, floats, mean_by
from huedot.color.spaces import (
    bytes_to_lab,
    from_bytes,
    srgb_to_linear,
)
from huedot.pointillism.ink.neugebauer import (
    absorption_of,
    best_covers,
    fused_light,
    linear_to_lab,
)
from huedot.threads import in_parallel

SHADE_STEPS = 1, 3, 3  # in Lab: colours this close share one separation
BLOCK = 4000  # shades; few enough to stay in the cache
# The rest are set by eye, on photographs.
TONE_PERCENTILES = 1, 99  # taken for the picture's darkest and lightest
TINT_POWER = 2  # how soon the tints of the paper and of the inks' black fade in the middle tones
PALEST_BLACK, NEUTRAL = 20, 3  # a lightness and a chroma
BEYOND_BLACK = -25  # a lightness to aim at when depth counts more than hue


def separate_multiplied(lab: Floats, inks: Bytes, paper: Bytes, shown: Floats) -> Floats:
    """(n, inks): each ink's own cover of each colour. `shown` are those that set the range."""
    absorption = absorption_of(srgb_to_linear(from_bytes(inks)))
    linear_paper = srgb_to_linear(from_bytes(paper))
    wanted = in_reach(lab, shown, bytes_to_lab(paper), _black(absorption, linear_paper))
    steps = np.rint((wanted - wanted.min(0)) / SHADE_STEPS).astype(np.intp)
    keys = np.ravel_multi_index(tuple(steps.T), steps.max(0) + 1)
    distinct, shade = np.unique(keys, return_inverse=True)
    shades = mean_by(shade, wanted, len(distinct))
    blocks = np.array_split(shades, len(shades) // BLOCK + 1)
    covers = in_parallel(lambda block: best_covers(block, absorption, linear_paper), blocks)
    return np.concatenate(covers)[shade]


def _black(absorption: Floats, paper: Floats) -> Floats:
    """In Lab: the inks' darkest neutral or, if none is dark enough, their deepest colour."""
    aims = np.zeros((PALEST_BLACK + 2, 3), np.float32)
    aims[:, 0] = [BEYOND_BLACK, *range(PALEST_BLACK + 1)]
    reached = linear_to_lab(fused_light(best_covers(aims, absorption, paper), absorption, paper))
    serves = (np.hypot(*reached[:, 1:].T) < NEUTRAL) & (reached[:, 0] <= PALEST_BLACK)
    return floats(reached[serves.argmax()])


def in_reach(lab: Floats, shown: Floats, paper: Floats, black: Floats) -> Floats:
    """Squeezed between the paper and the inks' black, if the picture goes beyond them."""
    low, high = np.percentile(shown[:, 0], TONE_PERCENTILES).tolist()
    low, high = min(low, float(black[0])), max(high, float(paper[0]))
    tone = np.clip((lab[:, :1] - low) / max(high - low, 1), 0, 1)
    hues = lab[:, 1:]
    # Otherwise ink would be spent on hiding the paper, and depth given up for a neutral black.
    highlights = tone**TINT_POWER * _lacking(hues, paper[1:])
    shadows = (1 - tone) ** TINT_POWER * _lacking(hues, black[1:])
    return floats(np.c_[black[0] + tone * (paper[0] - black[0]), hues + highlights + shadows])


def _lacking(hues: Floats, tint: Floats) -> Floats:
    """The part of a tint that each hue does not have already."""
    return floats(np.outer(1 - np.clip(hues @ tint / max(float(tint @ tint), 1), 0, 1), tint))
