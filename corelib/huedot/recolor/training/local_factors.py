"""Fitting the unary and pairwise factors' histograms (Lin et al. 5.2 and 6.2)."""

from collections.abc import Iterator

import numpy as np
from scipy.optimize import minimize
from sklearn.cluster import KMeans

from huedot.arrays import Floats, Ints, floats, ints, octets
from huedot.color.spaces import squared_distances
from huedot.recolor.factors import LOCAL_FACTORS
from huedot.recolor.histograms import BINS, Histogram, softmax
from huedot.recolor.style import PatternStyle
from huedot.recolor.training.examples import Example

MOST_ROWS = 60  # of one template's segments or adjacencies; the rest are represented by these
PULL = 1.5  # towards the prior coefficients, in examples' worth of evidence


def fit_histograms(
    style: PatternStyle, examples: list[Example], rng: np.random.Generator, adapt: bool
) -> PatternStyle:
    """With `adapt`, the style's own bins stay and its coefficients are the prior."""
    observed = zip(*(_observations(style, example, rng) for example in examples), strict=True)
    fitted: dict[str, Floats] = {}
    for factor, parts in zip(LOCAL_FACTORS, observed, strict=True):
        if adapt:
            prior = style.histogram(factor)
        else:
            centres = _bins([values for _, _, _, values in parts], rng)
            prior = Histogram(centres, np.zeros((LOCAL_FACTORS[factor] + 1, BINS), np.float32))
        features = np.concatenate([rows for rows, _, _, _ in parts])
        counts = np.concatenate(
            [
                _bin_shares(prior.centres, values)[owner] * weight[:, None]
                for _, weight, owner, values in parts
            ]
        )
        fitted[f"{factor}_bins"] = prior.centres
        fitted[f"{factor}_logits"] = _regress(features, counts, prior.coefficients)
    return style.having(**fitted)


def _observations(
    style: PatternStyle, example: Example, rng: np.random.Generator
) -> Iterator[tuple[Floats, Floats, Ints, Floats]]:
    """For each factor: feature rows, their weights, their owners, and each owner's values."""
    template, features = example.template, example.template.features
    shape = example.colorings.shape[:2]
    scalars, names, _ = style.describer.colors(octets(example.colorings.reshape(-1, 3)))
    unary = [*scalars.T.reshape(-1, *shape, 1), names.reshape(*shape, -1)]
    pairs, owners = np.unique(features.adjacency_groups, axis=0, return_inverse=True)
    pairwise = style.describer.pairs(octets(example.colorings), ints(pairs))[0]
    for rows, weight, owner, properties in (
        (features.groups, template.areas, np.arange(template.groups), unary),
        (features.segments, features.segment_area, features.segment_group, unary),
        (
            features.adjacencies,
            features.adjacency_strength,
            owners.ravel(),
            list(np.moveaxis(pairwise, 2, 0)[..., None]),
        ),
    ):
        if len(rows) > MOST_ROWS:
            draws = rng.multinomial(MOST_ROWS, weight.astype(float) / weight.sum(dtype=float))
            rows, weight, owner = rows[draws > 0], draws[draws > 0] / MOST_ROWS, owner[draws > 0]
        for values in properties:
            yield rows, weight * example.weight, owner, values


def _bins(values: list[Floats], rng: np.random.Generator) -> Floats:
    pooled = np.concatenate([part[:8].reshape(-1, part.shape[2]) for part in values])
    clustering = KMeans(BINS, n_init=2, random_state=int(rng.integers(2**31)))
    return floats(clustering.fit(pooled).cluster_centers_)


def _bin_shares(centres: Floats, values: Floats) -> Floats:
    """(owners, BINS): how often each owner's value falls in each bin, over the colourings."""
    bins = squared_distances(values.reshape(-1, values.shape[2]), centres).argmin(1)
    return floats(np.eye(BINS)[bins.reshape(values.shape[:2])].mean(0))


def _regress(features: Floats, counts: Floats, prior: Floats) -> Floats:
    """Multinomial logistic regression on weighted counts, with a Gaussian prior on coefficients."""
    if not len(features):
        return prior
    totals = counts.sum(1)
    mean = np.average(features, 0, totals)
    scale = np.sqrt(np.average((features - mean) ** 2, 0, totals)) + 0.05
    standard = floats(np.c_[(features - mean) / scale, np.ones(len(features))])
    offset = features @ prior[:-1] + prior[-1]
    pull = PULL * np.r_[np.full(len(mean), 2.0), 0.2][:, None]

    def loss(flat: Floats) -> tuple[float, Floats]:
        change = flat.reshape(prior.shape)
        shares = softmax(offset + standard @ floats(change))
        value = -(counts * np.log(shares + 1e-12)).sum() + (pull * change**2).sum() / 2
        return value, (
            standard.T @ floats(shares * totals[:, None] - counts) + pull * change
        ).ravel()

    found = minimize(
        loss, np.zeros(prior.size), jac=True, method="L-BFGS-B", options={"maxiter": 60}
    )
    change = found.x.reshape(prior.shape)
    slopes = change[:-1] / scale[:, None]
    return floats(prior + np.vstack([slopes, change[-1] - mean @ slopes]))
