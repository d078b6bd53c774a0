"""What goes with skin: the features within it, and hair of a natural colour."""

from collections.abc import Sequence

import numpy as np

from huedot.arrays import Bytes, Flags
from huedot.color.spaces import bytes_to_lab
from huedot.recolor.template import Template

# Set by eye. Shares are of a group's boundary, and areas are in those of the skin.
WITHIN_SKIN, FEATURE_AREA = 0.55, 0.2
SHADE_HUES = 14  # degrees
HAIR_AREA = 2.5
HAIRLINE = 3  # pixels, which reaches across an outline
HAIR_HUES, HAIR_CHROMA = (25, 92), 66


def complexion(template: Template, colors: Bytes, skin: Sequence[int]) -> list[int]:
    """The groups that would look as wrong in another hue as the skin would, and the skin."""
    if not skin:
        return []
    on_skin = template.exposure[:, skin].sum(1)
    areas = template.areas / template.areas[list(skin)].sum()
    features = (on_skin > WITHIN_SKIN) & (areas < FEATURE_AREA)
    _, a, b = bytes_to_lab(colors).T
    hue = np.degrees(np.arctan2(b, a))
    # A neck or an ear may be drawn in a deeper shade, which was not recognised.
    like_skin = abs(hue[:, None] - hue[list(skin)]).min(1) < SHADE_HUES
    features |= like_skin & (np.hypot(a, b) > 12) & (on_skin > 0.15) & (areas < 2 * FEATURE_AREA)
    natural = (hue > HAIR_HUES[0]) & (hue < HAIR_HUES[1]) & (np.hypot(a, b) < HAIR_CHROMA)
    hair = natural & (areas < HAIR_AREA) & _crowning(template, skin)
    hair[template.features.background] = False
    return sorted({*skin, *np.flatnonzero(features | hair).tolist()})


def _crowning(template: Template, skin: Sequence[int]) -> Flags:
    """Which groups lie on top of skin more often than under it, as clothes do not."""
    is_skin = np.isin(template.labels, skin)
    labels = np.where(is_skin, template.groups, template.labels)
    above = np.bincount(labels[:-HAIRLINE][is_skin[HAIRLINE:]], minlength=template.groups + 1)[:-1]
    below = np.bincount(labels[HAIRLINE:][is_skin[:-HAIRLINE]], minlength=template.groups + 1)[:-1]
    crowning: Flags = (above > 1.5 * below) & (above > 0.06 * above.sum())
    return crowning
