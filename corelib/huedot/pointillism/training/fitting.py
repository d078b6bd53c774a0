"""Learning a painter's style (Wu et al. 3), from dot cores and in Lab."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from huedot.arrays import Floats, floats
from huedot.color.clusters import kmeans
from huedot.color.spaces import lab_to_srgb, srgb_to_lab
from huedot.errors import HuedotError
from huedot.pointillism.style import COMPOSITES, KIND, PainterStyle
from huedot.pointillism.training.brushwork import Brushwork
from huedot.styles.store import Source

GRID = 8
FEWEST_CORES = 60
MOST_LEARNED = 256
EXTRAPOLATION_SAMPLES = 2000
LEAST_DENSITY = 0.07  # rarer composites would make each dart look a long way


@dataclass(frozen=True)
class Mixture:
    representative: Floats
    covariance: Floats
    offsets: Floats
    densities: Floats
    roots: Floats


def fit_painter(
    paintings: Iterable[Brushwork], description: str, sources: tuple[Source, ...], seed: int = 0
) -> PainterStyle:
    rng = np.random.default_rng(seed)
    regions, shapes = [], []
    for painting in paintings:
        large = np.flatnonzero(np.bincount(painting.region) >= FEWEST_CORES)
        shapes += [painting.shape] * bool(len(large))
        for region in large:
            inside = painting.region == region
            departures = painting.departures[inside]
            regions.append((painting.fused[inside].mean(0), departures - departures.mean(0)))
    if not regions:
        raise HuedotError(
            "No dots of paint show in these pictures; use larger, sharper photographs."
        )
    # Regions of one colour are pooled, or neighbouring colours would be mixed quite differently.
    colors, pool = kmeans(
        floats([color for color, _ in regions]), min(len(regions) // 4 + 1, MOST_LEARNED), rng
    )
    mixtures = [
        _mixture(
            colors[i],
            np.concatenate(
                [rng.permutation(regions[r][1])[:400] for r in np.flatnonzero(pool == i)]
            ),
            rng,
        )
        for i in np.unique(pool)
    ]
    mixtures = _extrapolated(mixtures, rng)
    arrays = {
        "representatives": floats([m.representative for m in mixtures]),
        "offsets": floats([m.offsets for m in mixtures]),
        "densities": floats([m.densities for m in mixtures]),
        "roots": floats([m.roots for m in mixtures]),
        "shape": floats(np.mean(shapes, axis=0) + 1e-3),
    }
    return PainterStyle(KIND, description, sources, arrays)


def _mixture(representative: Floats, departures: Floats, rng: np.random.Generator) -> Mixture:
    """Equations 3 to 5. Lightness counts for less, or the clusters would be shades of one hue."""
    departures = departures + rng.normal(0, 0.05, departures.shape)  # so that seven always differ
    _, labels = kmeans(floats(departures * [0.4, 1, 1]), COMPOSITES, rng)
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
