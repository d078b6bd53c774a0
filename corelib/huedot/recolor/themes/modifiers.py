"""Words such as "pastel" and "dark", which change the colours of other words."""

from typing import NamedTuple

import numpy as np

from huedot.arrays import Floats, floats
from huedot.color.spaces import linear_to_srgb, oklab_to_linear, srgb_to_oklab

_LIGHTNESSES = (0.0, 0.3, 0.6, 0.85, 1.0)
_CHROMAS = (0.0, 0.03, 0.08, 0.3)
GAMUT_STEPS = 24


class Modifier(NamedTuple):
    """A change in OKLab, where it leaves hues as they look."""

    lightnesses: tuple[float, ...] = _LIGHTNESSES
    """What each of `_LIGHTNESSES` becomes."""
    chromas: tuple[float, ...] = _CHROMAS
    """Likewise."""
    cast: tuple[float, float] = (0.0, 0.0)
    """Added to a and b."""
    carries_on: bool = True
    """True for "pastel pink and blue", where both are pastel; not for "dark green and gold"."""

    def applied(self, srgb: Floats) -> Floats:
        oklab = srgb_to_oklab(srgb)
        chroma = np.hypot(oklab[:, 1], oklab[:, 2]) + 1e-6
        gain = np.interp(chroma, _CHROMAS, self.chromas) / chroma
        oklab[:, 0] = np.interp(oklab[:, 0], _LIGHTNESSES, self.lightnesses)
        oklab[:, 1:] = oklab[:, 1:] * gain[:, None] + self.cast
        return _in_gamut(oklab)


def _in_gamut(oklab: Floats) -> Floats:
    """As sRGB, with as much of each chroma as fits; clipping would change the hue."""
    gains = np.ones((GAMUT_STEPS, 1, 3), np.float32)
    gains[:, 0, 1:] = np.linspace(1, 0, GAMUT_STEPS)[:, None]
    linear = oklab_to_linear(oklab * gains)
    fits = (abs(linear - 0.5) < 0.505).all(2)
    return linear_to_srgb(floats(linear[fits.argmax(0), np.arange(len(oklab))].clip(0, 1)))


# All were set by eye. Each leaves some range from light to dark, which any drawing needs.
_BY_SYNONYMS = {
    "pastel": Modifier((0.55, 0.66, 0.8, 0.92, 0.99), (0, 0.035, 0.065, 0.1)),
    "light pale": Modifier((0.45, 0.62, 0.8, 0.91, 0.99), (0, 0.025, 0.06, 0.12), carries_on=False),
    "soft gentle delicate": Modifier((0.35, 0.52, 0.72, 0.87, 0.98), (0, 0.025, 0.06, 0.12)),
    "dark deep": Modifier((0.1, 0.22, 0.39, 0.65, 0.93), (0, 0.03, 0.075, 0.17), carries_on=False),
    "moody": Modifier((0.12, 0.23, 0.42, 0.62, 0.88), (0, 0.025, 0.055, 0.11)),
    "muted subdued dull subtle": Modifier((0.22, 0.37, 0.61, 0.81, 0.96), (0, 0.022, 0.052, 0.11)),
    "dusty smoky": Modifier(
        (0.25, 0.42, 0.65, 0.8, 0.96), (0, 0.023, 0.052, 0.1), carries_on=False
    ),
    "faded washed": Modifier((0.38, 0.5, 0.7, 0.86, 0.97), (0, 0.02, 0.045, 0.1)),
    "vintage antique": Modifier(
        (0.22, 0.36, 0.6, 0.82, 0.95), (0, 0.025, 0.06, 0.13), (0.002, 0.018)
    ),
    "earthy": Modifier((0.2, 0.32, 0.55, 0.77, 0.94), (0, 0.025, 0.055, 0.12), (0.006, 0.025)),
    "bright vivid vibrant bold saturated": Modifier(
        (0.1, 0.36, 0.65, 0.85, 1), (0, 0.05, 0.15, 0.32)
    ),
    "neon fluorescent electric": Modifier((0.05, 0.25, 0.68, 0.88, 1), (0, 0.09, 0.24, 0.34)),
    "rich jewel": Modifier((0.1, 0.27, 0.5, 0.75, 0.96), (0, 0.05, 0.12, 0.24)),
    "warm": Modifier(cast=(0.01, 0.02)),
    "cool cold": Modifier(cast=(-0.008, -0.022)),
}
MODIFIERS = {word: each for words, each in _BY_SYNONYMS.items() for word in words.split()}
