"""Learning a painter's style (Wu et al. 3), from dot cores and in Lab."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from sklearn.cluster import KMeans
from threadpoolctl import threadpool_limits

from huedot.arrays import Floats, Ints, floats
from huedot.color.spaces import lab_to_srgb, srgb_to_lab
from huedot.errors import HuedotError
from huedot.pointillism.style import COMPOSITES, KIND, USUAL_TOUCH, PainterStyle
from huedot.pointillism.training.brushwork import Brushwork
from huedot.pointillism.training.light import fit_light
from huedot.styles.store import Source

GRID = 8
KMEANS_ROUNDS = 10  # a cloud of departures has no sharp clusters for more rounds to find
FEWEST_CORES = 60
MOST_LEARNED = 256
EXTRAPOLATION_SAMPLES = 2000
LEAST_DENSITY = 0.07  # rarer composites would make each dart look a long way
# Set by hand, by how well a painting that was left out is repainted.
REGIONS_A_MIXTURE = 4
MOST_CORES_A_REGION = 400  # so that no one region rules its mixture
LAB_WEIGHTS = [0.4, 1, 1]


@dataclass(frozen=True)
class Mixture:
    representative: Floats
    covariance: Floats
    offsets: Floats
    densities: Floats
    roots: Floats


@dataclass(frozen=True)
class Region:
    color: Floats
    departures: Floats


def fit_painter(
    paintings: Iterable[Brushwork],
    description: str,
    sources: tuple[Source, ...],
    seed: int | None = 0,
) -> PainterStyle:
    rng = np.random.default_rng(seed)
    regions, shapes = [], []
    paintings = [painting for painting in paintings if len(painting.fused)]
    for painting in paintings:
        large = np.flatnonzero(np.bincount(painting.region) >= FEWEST_CORES)
        if len(large):
            shapes.append(painting.shape)
        for region in large:
            inside = painting.region == region
            departures = painting.departures[inside]
            regions.append(Region(painting.fused[inside].mean(0), departures - departures.mean(0)))
    if not regions:
        raise HuedotError(
            "No dots of paint show in these pictures; use larger, sharper photographs."
        )
    # On one thread, sums run in one order, so a seed gives the same style on any machine's cores.
    with threadpool_limits(1):
        mixtures = _extrapolated(_learned(regions, rng), rng)
    arrays = {
        "representatives": floats([m.representative for m in mixtures]),
        "offsets": floats([m.offsets for m in mixtures]),
        "densities": floats([m.densities for m in mixtures]),
        "roots": floats([m.roots for m in mixtures]),
        "shape": floats(np.mean(shapes, axis=0) + 1e-3),
        **fit_light(paintings, rng),
    }
    return PainterStyle(KIND, description, sources, USUAL_TOUCH | arrays)


def _kmeans(points: Floats, count: int, rng: np.random.Generator) -> tuple[Floats, Ints]:
    """The centres, and the cluster of each point."""
    fitted = KMeans(
        count, n_init=1, max_iter=KMEANS_ROUNDS, random_state=int(rng.integers(2**32))
    ).fit(points)
    return fitted.cluster_centers_, fitted.labels_


def _learned(regions: list[Region], rng: np.random.Generator) -> list[Mixture]:
    """Regions of one colour are pooled, or neighbouring colours would be mixed differently."""
    colors = floats([region.color for region in regions])
    distinct = len(np.unique(colors, axis=0))
    count = min(len(regions) // REGIONS_A_MIXTURE + 1, distinct, MOST_LEARNED)
    centres, pools = _kmeans(colors, count, rng)
    mixtures = []
    for pool in np.unique(pools):
        members = [regions[i] for i in np.flatnonzero(pools == pool)]
        cores = [rng.permutation(region.departures)[:MOST_CORES_A_REGION] for region in members]
        mixtures.append(_mixture(centres[pool], np.concatenate(cores), rng))
    return mixtures


def _mixture(representative: Floats, departures: Floats, rng: np.random.Generator) -> Mixture:
    """Equations 3 to 5. Lightness counts for less, or the clusters would be shades of one hue."""
    departures = departures + rng.normal(0, 0.05, departures.shape)  # so that seven always differ
    _, labels = _kmeans(floats(departures * LAB_WEIGHTS), COMPOSITES, rng)
    clusters = [departures[labels == label] for label in np.resize(np.unique(labels), COMPOSITES)]
    # Sorted by hue, so that a class means much the same in neighbouring mixtures.
    clusters.sort(key=lambda cluster: np.arctan2(*cluster.mean(0)[1:]))
    offsets = np.array([cluster.mean(0) for cluster in clusters])
    densities = np.maximum([len(cluster) / len(labels) for cluster in clusters], LEAST_DENSITY)
    densities /= densities.sum()
    roots = [np.linalg.cholesky(np.cov(c.T, bias=True) + 0.01 * np.eye(3)) for c in clusters]
    return Mixture(
        representative,
        np.cov(departures.T),
        offsets - densities @ offsets,
        densities,
        floats(roots),
    )


def _extrapolated(learned: list[Mixture], rng: np.random.Generator) -> list[Mixture]:
    """Section 3.2: fill the RGB grid's empty cells, best surrounded first."""
    mixtures = list(learned)
    grid = np.indices((GRID,) * 3).reshape(3, -1).T
    adjacent = abs(grid[:, None] - grid).max(2) == 1
    spots = (lab_to_srgb([m.representative for m in learned]) * GRID).astype(int).clip(0, GRID - 1)
    cells = list(spots @ [GRID**2, GRID, 1])
    while not (filled := np.isin(np.arange(len(grid)), cells)).all():
        cell = np.where(filled, -1, adjacent[:, filled].sum(1)).argmax()
        centre = srgb_to_lab((grid[cell] + 0.5) / GRID)
        near = [mixtures[i] for i in np.flatnonzero(adjacent[cell, cells])]
        weights = [1 / (np.linalg.norm(m.representative - centre) + 1e-3) for m in near]
        covariance = np.average([m.covariance for m in near], axis=0, weights=weights)
        noise = rng.standard_normal((EXTRAPOLATION_SAMPLES, 3))
        mixtures.append(_mixture(centre, noise @ np.linalg.cholesky(covariance).T, rng))
        cells.append(cell)
    return mixtures
