"""The table of colour names, and how far a colour is from each."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from huedot.arrays import Floats, floats
from huedot.color.spaces import from_bytes, srgb_to_oklab

BUNDLED = Path(__file__).parent
QUALIFIERS = ("pale", "light", "soft", "dusty", "bright", "deep", "dark")
# Set by eye. A wrong hue spoils a name most, and so does a tint where there is none.
_CHROMA_WEIGHT, _HUE_WEIGHT = 4.5, 4.5
_CHROMA_EASING, _HUE_EASING = 0.25, 0.05  # as in CIE94, both matter less in strong colours
_BLACK = 12.0  # screens and inks show nothing darker than this lightness


class Lexicon(NamedTuple):
    names: list[str]
    """In lower case."""
    places: Floats
    costs: Floats
    """How much nearer each must be than a plain name, to be chosen."""

    def save(self, path: Path) -> None:
        places = self.places.astype(np.float16)
        np.savez_compressed(path, names=np.array(self.names, "S"), places=places, costs=self.costs)


@cache
def lexicon() -> Lexicon:
    with np.load(BUNDLED / "lexicon.npz") as table:
        names = table["names"].astype(str).tolist()
        return Lexicon(names, floats(table["places"]), floats(table["costs"]))


def place_of(colors: ArrayLike) -> Floats:
    """(n, 3): OKLab, in hundredths."""
    places = srgb_to_oklab(from_bytes(colors).reshape(-1, 3)) * 100
    places[:, 0] = places[:, 0].clip(_BLACK)
    return floats(places)


def differences(first: Floats, second: Floats) -> Floats:
    """Between each place in `first` and each in `second`."""
    one, other = np.hypot(*first[:, 1:].T)[:, None], np.hypot(*second[:, 1:].T)
    steps = first[:, None] - second
    strength = np.minimum(one, other)
    hue = np.sqrt(((steps[..., 1:] ** 2).sum(2) - (one - other) ** 2).clip(0))
    parts = [
        steps[..., 0],
        (one - other) * _CHROMA_WEIGHT / (1 + _CHROMA_EASING * strength),
        hue * _HUE_WEIGHT / (1 + _HUE_EASING * strength),
    ]
    return floats(np.linalg.norm(parts, axis=0))
