"""Measures of a pointillist picture, from its pixels. Pictures are sRGB from 0 to 1."""

from pathlib import Path

import numpy as np
from PIL import Image
from scipy.ndimage import gaussian_filter
from scipy.spatial.distance import cdist, pdist

from huedot.arrays import Floats, Ints, floats
from huedot.bitmap import Bitmap
from huedot.color.clusters import nearest
from huedot.color.spaces import from_bytes, srgb_to_lab
from huedot.pointillism.paint.regions import label_regions

SIDE = 1280
FUSING = 8.0  # pixels of blur at which the dots merge
TILE = 48
SAMPLE = 300


def read_picture(path: Path) -> Floats:
    """At the scale that everything is measured at."""
    image = Image.fromarray(Bitmap(path.read_bytes(), path.name).pixels()[..., :3])
    width, height = (round(side * SIDE / max(image.size)) for side in image.size)
    return from_bytes(np.asarray(image.resize((width, height), Image.Resampling.LANCZOS)))


def fuse(picture: Floats) -> Floats:
    return floats(gaussian_filter(picture, FUSING, axes=(0, 1)))


def fused_error(photo: Floats, painting: Floats) -> float:
    return float(
        np.linalg.norm(srgb_to_lab(fuse(photo)) - srgb_to_lab(fuse(painting)), axis=2).mean()
    )


def light_figures(photo: Floats, painting: Floats) -> dict[str, float]:
    """Of both pictures fused. Shadows and lights are the darkest and the palest 15%."""
    margin = round(4 * FUSING)
    before, after = (
        srgb_to_lab(fuse(picture)[margin:-margin:4, margin:-margin:4])
        for picture in (photo, painting)
    )
    low, high = np.percentile(after[..., 0], [15, 85])
    shadows, lights = after[after[..., 0] <= low], after[after[..., 0] >= high]
    slopes = [np.ravel(np.gradient(lab[..., 0])) for lab in (before, after)]
    old_tints, new_tints = (lab[..., 1] + 1j * lab[..., 2] for lab in (before, after))
    colourful = abs(old_tints) >= np.percentile(abs(old_tints), 75)
    turns = np.angle(new_tints * old_tints.conj(), deg=True)
    return {
        "Shadow lightness": float(shadows[:, 0].mean()),
        "Shadow chroma": float(np.linalg.norm(shadows[:, 1:], axis=1).mean()),
        "Range": float(lights[:, 0].mean() - shadows[:, 0].mean()),
        "Likeness": float(np.corrcoef(slopes)[0, 1]),
        "Hue turn": float(abs(turns[colourful]).mean()),
    }


def _tiles(lab: Floats) -> Floats:
    rows, columns = lab.shape[0] // TILE, lab.shape[1] // TILE
    blocks = lab[: rows * TILE, : columns * TILE].reshape(rows, TILE, columns, TILE, 3)
    return blocks.swapaxes(1, 2).reshape(rows * columns, -1, 3)


def _calm_tiles(picture: Floats) -> Ints:
    """The half in which variation comes from dots, and not from edges."""
    unrest = _tiles(srgb_to_lab(fuse(picture))).var(1).sum(1)
    return np.flatnonzero(unrest < np.median(unrest))


def chroma_spread(photo: Floats, painting: Floats) -> float:
    departures = _tiles(srgb_to_lab(painting) - srgb_to_lab(fuse(painting)))[_calm_tiles(photo)]
    return float(np.sqrt(np.median(departures[..., 1:].var(1).sum(1))))


def energy(first: Floats, second: Floats, rng: np.random.Generator) -> float:
    """Aslan and Zech's statistic, with the logarithmic distance: 0 for one distribution."""
    a, b = (rng.choice(colors, SAMPLE, replace=False) for colors in (first, second))
    return float(np.log1p(cdist(a, b)).mean() - np.log1p([pdist(a), pdist(b)]).mean())


def repaint_energy(real: Floats, repainted: Floats, rng: np.random.Generator) -> float:
    first, second = (_tiles(srgb_to_lab(picture)) for picture in (real, repainted))
    return float(np.mean([energy(first[i], second[i], rng) for i in _calm_tiles(real)]))


def regions_of(picture: Floats) -> list[Floats]:
    """The Lab colours in each mean-shift region."""
    step = 4
    labels = label_regions(srgb_to_lab(fuse(picture)[::step, ::step]), detail=0.5, least_size=150)
    colors = srgb_to_lab(picture[::step, ::step])
    return [
        colors[labels == label] for label in np.flatnonzero(np.bincount(labels.ravel()) >= SAMPLE)
    ]


def goodness_of_fit(
    painting: Floats, painters: list[Floats], rng: np.random.Generator
) -> list[float]:
    """Wu et al. 5.1: each region's energy against the painter's region nearest in colour."""
    regions = regions_of(painting)
    matches = nearest(
        *(floats([colors.mean(0) for colors in each]) for each in (regions, painters))
    )
    return [energy(own, painters[i], rng) for own, i in zip(regions, matches.tolist(), strict=True)]
