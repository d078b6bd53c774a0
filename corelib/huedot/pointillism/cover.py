"""How much dot it takes to cover a share of the ground."""

import numpy as np

from huedot.arrays import Floats, floats

# Measured on relaxed points: the cover that round dots give, by their total area.
_COVER = (0, 0.5, 0.605, 0.712, 0.822, 0.926, 0.969, 0.99, 0.998, 0.9995, 1)
_LAYERS = (0, 0.5, 0.608, 0.726, 0.866, 1.064, 1.228, 1.412, 1.64, 1.888, 2.1)
_LAYERS_WHEN_SOLID = 1.64
FAINTEST = 0.008  # below this cover, the few dots would look like dirt


def layers_to_cover(cover: Floats) -> Floats:
    """The dots' total area, over that of the ground."""
    return floats(np.interp(cover, _COVER, _LAYERS))


def cover_of(layers: Floats) -> Floats:
    """The inverse of `layers_to_cover`."""
    return floats(np.interp(layers, _LAYERS, _COVER))


def thinning(alpha: Floats, overlap: bool) -> Floats:
    """The share of a solid area's dots that a translucent one gets, so that it fades as grain."""
    share = np.minimum(layers_to_cover(alpha) / _LAYERS_WHEN_SOLID, 1) if overlap else alpha
    return floats(np.where(alpha < FAINTEST, 0, share))
