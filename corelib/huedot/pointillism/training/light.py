"""Learning a painter's light from their pictures seen from afar, and their pigments from near."""

from collections.abc import Sequence

import numpy as np
from scipy.ndimage import gaussian_filter

from huedot.arrays import Floats, floats
from huedot.pointillism import light
from huedot.pointillism.paint import pigments
from huedot.pointillism.training.brushwork import Brushwork

SAMPLE = 6000  # from each painting, so that all count alike
# Photographs of old varnished paintings are duller than the paint was.
GAMUT_GAIN, NARROWEST_GAMUT, PURITY_GAIN = 1.25, 30.0, 1.15
DULLEST_WHITE = 93.0
PIGMENT_ROUNDS = 12


def fit_light(paintings: Sequence[Brushwork], rng: np.random.Generator) -> dict[str, Floats]:
    views = [rng.choice(painting.tones, SAMPLE) for painting in paintings]
    blacks, lights, whites = np.array([np.percentile(v[:, 0], [1, 93, 99.5]) for v in views]).T
    white = max(whites.max(), DULLEST_WHITE)
    key = [np.percentile(blacks, 15), np.median(blacks), np.median(lights), white]
    cores = np.concatenate([rng.choice(p.fused + p.departures, SAMPLE) for p in paintings])
    return {
        "key": floats(key),
        "tints": floats([_tint(views, 0, 15, cool=True), _tint(views, 85, 100, cool=False)]),
        "gamut": _gamut(np.concatenate(views)),
        "usual_chroma": floats([np.median([np.median(_chroma(view)) for view in views])]),
        "pigments": _pigment_hues(cores),
        "purity": _purity(cores),
    }


def _chroma(lab: Floats) -> Floats:
    return floats(np.hypot(lab[:, 1], lab[:, 2]))


def _tint(views: Sequence[Floats], low: float, high: float, cool: bool) -> Floats:
    """Of a band of lightness. The other half of it has the colours of grass, wood or sky."""
    bands = []
    for view in views:
        start, end = np.percentile(view[:, 0], [low, high])
        bands.append(view[(view[:, 0] >= start) & (view[:, 0] <= end), 1:])
    tints = np.concatenate(bands)
    tints = tints[tints[:, 1].argsort()]
    return floats((tints[: len(tints) // 3] if cool else tints[len(tints) // 2 :]).mean(0))


def _gamut(lab: Floats) -> Floats:
    hue, chroma = np.arctan2(lab[:, 2], lab[:, 1]), _chroma(lab)
    table = np.zeros((len(light.LEVELS), light.HUES))
    for row, level in enumerate(light.LEVELS):
        for column in range(light.HUES):
            turn = np.angle(np.exp(1j * (hue - 2 * np.pi * column / light.HUES)))
            near = (abs(turn) < 2 * np.pi / light.HUES) & (abs(lab[:, 0] - level) < 18)
            table[row, column] = np.percentile(chroma[near], 99) if near.any() else 0
    widened = np.maximum(GAMUT_GAIN * table, NARROWEST_GAMUT)
    return floats(gaussian_filter(widened, 0.7, mode=("nearest", "wrap")))


def _pigment_hues(cores: Floats) -> Floats:
    """Circular k-means of the purer dots, from hues spread round the wheel."""
    chroma = _chroma(cores)
    pure = cores[chroma >= np.median(chroma)]
    directions = np.exp(1j * np.arctan2(pure[:, 2], pure[:, 1]))
    start = np.exp(1j * pigments.DEFAULTS["pigments"])
    hues = start.copy()
    for _ in range(PIGMENT_ROUNDS):
        nearest = (directions[:, None] * hues.conj()).real.argmax(1)
        # The pull of the start keeps a pigment for hues that these few subjects happen to lack.
        for number in range(len(hues)):
            own = directions[nearest == number]
            hues[number] = own.sum() + start[number] * (0.7 * len(own) + 1)
        hues /= abs(hues)
    return floats(np.angle(hues))


def _purity(cores: Floats) -> Floats:
    """A typical dot's chroma at each lightness. There is no room for any at black or white."""
    chroma = _chroma(cores)
    typical = []
    for level in pigments.PURITY_LEVELS:
        weights = np.exp(-(((cores[:, 0] - level) / 8) ** 2)) + 1e-9
        typical.append(np.expm1(np.average(np.log1p(chroma), weights=weights)))
    room = np.interp(pigments.PURITY_LEVELS, [0, 20, 72, 90, 100], [6, 24, 24, 9, 2])
    return floats(np.minimum(PURITY_GAIN * np.array(typical), room))
