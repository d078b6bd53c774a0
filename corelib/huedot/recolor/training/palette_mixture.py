"""Fitting the Gaussian mixture over palettes from which chains start."""

import numpy as np
from sklearn.mixture import GaussianMixture

from huedot.arrays import Bytes, Floats, floats
from huedot.color.spaces import bytes_to_lab, squared_distances, with_chroma
from huedot.recolor.style import PatternStyle
from huedot.recolor.training.examples import Example

PALETTES_A_COMPONENT = 30
OWN_SHARE = 0.6


def background_first(examples: list[Example]) -> Bytes:
    """Every colouring as five colours: the background, then the largest other groups."""
    palettes = []
    for example in examples:
        background, *others = example.template.background_first
        palettes.append(example.colorings[:, [background, *np.resize(others or [background], 4)]])
    return np.concatenate(palettes)


def _vectors(palettes: Bytes) -> Floats:
    """The background, then the rest from dark to light, so that like palettes line up."""
    lab = bytes_to_lab(palettes)
    lab[:, 1:] = np.take_along_axis(lab[:, 1:], lab[:, 1:, :1].argsort(1), 1)
    return lab.reshape(-1, 15)


def _tones(vectors: Floats) -> Floats:
    """The background's, and the mean of the rest."""
    tones = with_chroma(vectors.reshape(-1, 5, 3))
    return floats(np.c_[tones[:, 0], tones[:, 1:].mean(1)])


def fit_mixture(style: PatternStyle, palettes: Bytes, rng: np.random.Generator) -> PatternStyle:
    mixture = GaussianMixture(
        max(len(palettes) // PALETTES_A_COMPONENT, 1),
        reg_covar=2,
        max_iter=25,
        tol=0.05,
        random_state=int(rng.integers(2**31)),
    ).fit(_vectors(palettes).astype(float))
    return style.having(
        palette_shares=floats(mixture.weights_),
        palette_means=floats(mixture.means_),
        palette_roots=floats(np.linalg.cholesky(mixture.covariances_)),
    )


def adapt_mixture(style: PatternStyle, palettes: Bytes) -> PatternStyle:
    """Add a component around each palette, and favour the style's own that are alike in tone."""
    own, arrays = _vectors(palettes), style.arrays
    closest = squared_distances(own, arrays["palette_means"]).argmin(1)
    tones = _tones(own)
    unlikeness = (
        ((_tones(arrays["palette_means"]) - tones.mean(0)) / (tones.std(0) + 2)) ** 2
    ).sum(1)
    kept = arrays["palette_shares"] * np.exp(np.maximum((unlikeness.min() - unlikeness) / 2, -30))
    shares = np.r_[kept / kept.sum() * (1 - OWN_SHARE), np.full(len(own), OWN_SHARE / len(own))]
    return style.having(
        palette_shares=floats(shares),
        palette_means=np.concatenate([arrays["palette_means"], own]),
        palette_roots=np.concatenate(
            [arrays["palette_roots"], 0.7 * arrays["palette_roots"][closest]]
        ),
    )
