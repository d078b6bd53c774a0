"""Find the colours of human skin. The yellow of emoji people counts; a smiley's does not."""

import numpy as np

from huedot.arrays import Flags, Floats, floats
from huedot.color.color_map import BARE, ColorMap
from huedot.recolor.recognition.forest import Forest, bundled_forest
from huedot.recolor.recognition.skin_features import SkinFeatures

LEAST_LOG_ODDS = -1.2  # below even, as a green face is worse than a loaf that stays brown
SHADE_DISTANCE = 22  # in Lab
SHADE_SIZE = 0.6  # of the skin's area, at most
SHADE_CONTACT = 0.3  # the share of a shade's border that touches skin, at least
SAME_TONE = 5  # in Lab


def find_skin(seen: ColorMap, forest: Forest | None = None) -> Flags:
    """One flag for each of `seen.colors`."""
    features = SkinFeatures(seen)
    skin = np.zeros(len(seen.colors), bool)
    if len(features.candidates):
        log_odds = (forest or bundled_forest("skin")).log_odds(features.rows())
        skin[features.candidates] = log_odds > LEAST_LOG_ODDS
    return skin | _shades(features, skin) if skin.any() else skin


def _shades(features: SkinFeatures, skin: Flags) -> Flags:
    """Shadows, lights and blush: smaller patches near to skin, in colour and on the page."""
    colors, sizes = features.colors, features.sizes
    distances = np.linalg.norm(colors[:, None] - colors[skin], axis=2).min(1)
    small = sizes < SHADE_SIZE * sizes[skin].sum()
    touching = _contact(features, skin) > SHADE_CONTACT
    shades = small & touching & (distances < SHADE_DISTANCE)
    return np.asarray(features.toned & (shades | (distances < SAME_TONE)))


def _contact(features: SkinFeatures, skin: Flags) -> Floats:
    """The share of each colour's border that it has with skin."""
    labels = features.labels - BARE
    on_skin = np.append(False, skin)
    border, shared = np.zeros(len(on_skin)), np.zeros(len(on_skin))
    for plane in (labels, labels.T, labels[::-1], labels.T[::-1]):
        differ = plane[1:] != plane[:-1]
        own, beside = plane[1:][differ], plane[:-1][differ]
        border += np.bincount(own, minlength=len(on_skin))
        shared += np.bincount(own, on_skin[beside], len(on_skin))
    return floats(shared / border.clip(1))[1:]
