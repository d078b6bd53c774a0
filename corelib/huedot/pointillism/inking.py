"""Stippling with a few inks on paper, for printing and plotting. Tone comes from density."""

from dataclasses import dataclass

import numpy as np

from huedot import limits
from huedot.arrays import Bytes, Floats, Ints, floats, ints, octets
from huedot.color.palettes import as_palette
from huedot.color.spaces import bytes_to_lab, lab_to_bytes
from huedot.color.spelling import as_rgb
from huedot.errors import HuedotError, check_range
from huedot.kernels import tour
from huedot.kernels.diffusion import InkSweep
from huedot.pointillism import strokes
from huedot.pointillism.canvas import Canvas
from huedot.pointillism.dots import Dots
from huedot.pointillism.filters import blur
from huedot.pointillism.mixing import halos
from huedot.pointillism.placement import UNION_PACKING, place
from huedot.pointillism.separation import choose_inks, separate
from huedot.pointillism.technique import Technique

# Measured on Poisson-disk samples: the cover that round dots give, by their total area.
COVER = (0, 0.47, 0.6, 0.72, 0.81, 0.91, 0.965, 0.99, 0.998, 1)
LAYERS = (0, 0.47, 0.61, 0.78, 0.95, 1.25, 1.6, 2.0, 2.4, 2.6)


@dataclass(frozen=True)
class Plates:
    inks: Bytes
    """From the least contrast with the paper to the most, which is the printing order."""
    shares: Floats
    """(cells, inks): the part of each cell that each ink should show on."""
    layers: Floats
    """(h, w): the total area of dots that each cell needs."""


def make_plates(canvas: Canvas, technique: Technique, rng: np.random.Generator) -> Plates:
    assert technique.inks is not None
    paper = octets(as_rgb(technique.paper))
    if isinstance(technique.inks, int):
        inks = choose_inks(canvas.lab[canvas.opaque], technique.inks, paper, rng)
    else:
        inks = as_palette(technique.inks)
        check_range("The number of inks", len(inks), 1, limits.INKS)
    inks = inks[(inks != paper).any(1)]
    if not len(inks):
        raise HuedotError("The only ink is the paper's colour; choose another ink or paper.")
    paper_lightness = bytes_to_lab(paper)[0]
    inks = inks[abs(bytes_to_lab(inks)[:, 0] - paper_lightness).argsort()]
    lab = canvas.lab.copy()
    lab[..., 0] += technique.halo * halos(lab[..., 0])
    if len(inks) == 1:
        light_ink = bytes_to_lab(inks)[0, 0] > paper_lightness
        shares = _tonal_cover(lab[..., 0], canvas, light_ink, technique.detail).reshape(-1, 1)
    else:
        shares = separate(lab_to_bytes(lab).reshape(-1, 3), inks, paper)[:, :-1]
    cover = shares.sum(1).reshape(canvas.alpha.shape) * canvas.opaque
    if cover.max() < 0.01:
        raise HuedotError("The picture is all the paper's colour, so there is nothing to ink.")
    layers = np.interp(cover, COVER, LAYERS) if technique.overlap else cover * UNION_PACKING
    return Plates(inks, shares, floats(layers))


def _tonal_cover(lightness: Floats, canvas: Canvas, light_ink: bool, detail: float) -> Floats:
    """As a stippler draws: the whole range of tone, crisp features, and dots that stay apart."""
    low, high = np.percentile(lightness[canvas.opaque], [1, 98])
    low, high = min(low, 25), max(high, 75)
    crisp = lightness + 1.6 * detail * (lightness - blur(lightness, 2.5))
    tone = np.clip((crisp - low) / (high - low), 0, 1)
    return floats(0.86 * (tone if light_ink else 1 - tone) ** 1.6)


def ink(
    canvas: Canvas, plates: Plates, count: int, technique: Technique, rng: np.random.Generator
) -> Dots:
    """Dots of one size, as a pen makes, in the canvas's cells."""
    samples = place(plates.layers, count, rng)
    x, y, cells = samples.x, samples.y, canvas.cells(samples.x, samples.y)
    aspect = technique.aspect or 1.0
    radius = np.sqrt(plates.layers.sum() / count / np.pi)
    if not technique.overlap:
        radius = 0.49 * samples.clearance * samples.spacing.min() / np.sqrt(aspect)
    angle = (
        strokes.find_contours(canvas, canvas.lab).angle.take(cells)
        if aspect > 1
        else np.zeros(count)
    )
    shares = _dot_shares(plates.shares[cells], plates.layers.take(cells))
    pitch = np.median(samples.spacing)
    chosen = InkSweep(ints(y / pitch), ints(x / pitch), len(plates.inks)).choose(shares)
    points = floats(np.c_[x, y] / max(canvas.alpha.shape))
    order = np.concatenate(
        [_route(points, np.flatnonzero(chosen == i)) for i in range(len(plates.inks))]
    )
    geometry = strokes.ellipses(x, y, np.full(count, radius), np.full(count, aspect), angle)
    x, y, rx, ry, angle = geometry[order].T
    height, width = canvas.alpha.shape
    return Dots(x, y, rx, ry, angle, plates.inks[chosen[order]], (width, height), inked=True)


def _dot_shares(visible: Floats, layers: Floats) -> Floats:
    """Each ink's share of the dots. Later inks hide earlier ones, so they need fewer."""
    from_top = visible[:, ::-1].cumsum(1)
    cover = np.maximum(from_top[:, -1:], 1e-6)
    depth = np.maximum(layers[:, None] / cover, 1)
    dots_from_top = 1 - (1 - np.minimum(from_top / cover, 1)) ** (1 / depth)
    return floats(np.diff(dots_from_top, prepend=0)[:, ::-1])


def _route(points: Floats, members: Ints) -> Ints:
    route = ints(members[tour.hilbert_positions(floats(points[members])).argsort()])
    tour.uncross(points, route)
    return route
