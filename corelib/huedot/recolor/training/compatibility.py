"""Fitting the compatibility factor (Lin et al. 7, after O'Donovan et al. 2011)."""

import colorsys

import numpy as np
from scipy.ndimage import gaussian_filter
from sklearn.linear_model import Ridge

from huedot.arrays import Bytes, Floats, floats, octets
from huedot.kernels.coloring import WHEEL_KNOTS
from huedot.recolor.style import PatternStyle

HUE_BINS = 73


def hue_tables(themes: Bytes) -> dict[str, Floats]:
    """How often hues occur in (n, 5, 3) themes: alone, together and side by side."""
    hsv = np.array([colorsys.rgb_to_hsv(*rgb) for rgb in (themes.reshape(-1, 3) / 255).tolist()])
    shown = (hsv[:, 1:].min(1) >= 0.2).reshape(-1, 5)
    bins = np.rint(hsv[:, 0] * (HUE_BINS - 1)).astype(int).reshape(-1, 5)

    def smoothed(counts: Floats) -> Floats:
        density = gaussian_filter(counts + 0.1, 1.5, mode="wrap")
        density /= density.mean()
        return floats(np.stack([density, np.log(density)], axis=-1))

    def pair_table(places: list[tuple[int, int]]) -> Floats:
        counts = np.zeros((HUE_BINS, HUE_BINS))
        for a, b in places:
            both = shown[:, a] & shown[:, b]
            np.add.at(counts, (bins[both, a], bins[both, b]), 1)
        return smoothed(counts + counts.T)

    single = smoothed(np.bincount(bins[shown], minlength=HUE_BINS).astype(float))
    # The wheel gives more room to the hues that designers use more.
    turn = np.r_[0, np.sqrt(single[:-1, 0] + single[1:, 0]).cumsum()]
    angle = (
        2
        * np.pi
        * np.interp(np.linspace(0, HUE_BINS - 1, WHEEL_KNOTS), range(HUE_BINS), turn / turn[-1])
    )
    return {
        "hue_wheel": floats([np.cos(angle), -np.sin(angle)]),
        "hue_single": single,
        "hue_joint": pair_table([(a, b) for b in range(5) for a in range(b)]),
        "hue_adjacent": pair_table([(a, a + 1) for a in range(4)]),
    }


def fit_ratings(style: PatternStyle, themes: Bytes, ratings: Floats) -> PatternStyle:
    features = style.describer.themes(octets(themes)).astype(float)
    scale = features.std(0) + 1e-6
    ridge = Ridge(alpha=100).fit(features / scale, ratings)
    return style.having(compatibility=floats(np.r_[ridge.coef_ / scale, ridge.intercept_]))


def fit_contrast(style: PatternStyle, themes: Bytes, rng: np.random.Generator) -> PatternStyle:
    """Without ratings: designers' themes count as 4, and mixed-up or random ones as 2."""
    real = np.concatenate([themes[:, rng.permutation(5)] for _ in range(8)])
    mixed = rng.permutation(real.reshape(-1, 3)).reshape(real.shape)
    mixed[::2] = rng.integers(256, size=mixed[::2].shape)
    return fit_ratings(style, np.concatenate([real, mixed]), np.repeat([4.0, 2.0], len(real)))
