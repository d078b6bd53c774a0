"""Stippling with a few inks on paper, for printing and plotting. Tone comes from density."""

import math
from dataclasses import dataclass

import numpy as np

from huedot import limits
from huedot.arrays import Bytes, Floats, floats, ints, octets
from huedot.color.palettes import as_palette
from huedot.color.spaces import bytes_to_lab, lab_to_bytes
from huedot.color.spelling import as_rgb
from huedot.errors import HuedotError, check_range
from huedot.kernels import relax, tour
from huedot.kernels.diffusion import InkSweep
from huedot.pointillism import strokes
from huedot.pointillism.canvas import Canvas
from huedot.pointillism.cover import FAINTEST, layers_to_cover
from huedot.pointillism.dots import Dots
from huedot.pointillism.filters import blur
from huedot.pointillism.ground import bare_paper
from huedot.pointillism.ink.separation import choose_inks, separate
from huedot.pointillism.paint.mixing import halos
from huedot.pointillism.technique import Technique
from huedot.threads import in_parallel

LLOYD_ROUNDS = 6
PIXELS_A_DOT = 7
MOST_PIXELS = 4_000_000
APART_COVER = 0.66  # the most that dots which may not touch can be made to cover
TONAL_RANGE = 25  # of lightness: the least that is stretched to the whole range of cover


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
        shares = _tonal_cover(lab[..., 0], canvas, paper_lightness, light_ink, technique.detail)
        shares = shares.reshape(-1, 1)
    else:
        shares = separate(lab_to_bytes(lab).reshape(-1, 3), inks, paper)[:, :-1]
    # Ink is never translucent, so a faint picture gets fewer dots.
    cover = shares.sum(1).reshape(canvas.alpha.shape) * canvas.alpha * canvas.opacity
    cover[cover < np.clip(cover.max() / 4, FAINTEST / 8, FAINTEST)] = 0
    if not cover.any():
        raise HuedotError("The picture is all the paper's colour, so there is nothing to ink.")
    layers = layers_to_cover(cover) if technique.overlap else cover * APART_COVER
    return Plates(inks, shares, floats(layers))


def _tonal_cover(
    lightness: Floats, canvas: Canvas, paper: float, light_ink: bool, detail: float
) -> Floats:
    """As a stippler draws: the whole range of tone, crisp features, and dots that stay apart."""
    low, high = np.percentile(lightness[canvas.opaque], [1, 98])
    # The end nearest the paper is left bare, unless that is all there is to the picture.
    if light_ink:
        low, high = min(low, 25, max(high - TONAL_RANGE, paper)), max(high, 75)
    else:
        low, high = min(low, 25), max(high, 75, min(low + TONAL_RANGE, paper))
    crisp = lightness + 1.6 * detail * (lightness - blur(lightness, 2.5))
    tone = np.clip((crisp - low) / (high - low), 0, 1)
    return floats(0.86 * (tone if light_ink else 1 - tone) ** 1.6)


def ink(
    canvas: Canvas, plates: Plates, count: int, technique: Technique, rng: np.random.Generator
) -> Dots:
    """Dots of one size, as a pen makes, in the canvas's cells."""
    height, width = canvas.alpha.shape
    spots = _relaxed(plates.layers, count, rng)
    aspect = technique.aspect or 1.0
    radius = np.sqrt(plates.layers.sum() / count / np.pi)
    if not technique.overlap:
        spots = spots[relax.push_apart(spots, 2.02 * radius, width, height, 12)]
        radius /= np.sqrt(aspect)
    else:
        # A plotter ignores the clip, so no dot may reach over the picture's edge.
        margin = min(radius * np.sqrt(aspect), width / 2, height / 2)
        spots = floats(spots.clip(margin, (width - margin, height - margin)))
    (x, y), count = spots.T, len(spots)
    cells = canvas.cells(x, y)
    angle = np.zeros(count, np.float32)
    if aspect > 1:
        angle = strokes.find_contours(canvas, canvas.lab).angle.take(cells)
    shares = _dot_shares(plates.shares[cells], plates.layers.take(cells))
    pitch = np.sqrt(width * height / count)
    chosen = InkSweep(ints(y / pitch), ints(x / pitch), len(plates.inks)).choose(shares)
    # The dots are in the curve's order already, which is most of the way to a short route.
    routes = [ints(np.flatnonzero(chosen == i)) for i in range(len(plates.inks))]
    in_parallel(lambda route: tour.uncross(spots, route), routes)
    order = np.concatenate(routes)
    geometry = strokes.ellipses(x, y, np.full(count, radius), np.full(count, aspect), angle)
    x, y, rx, ry, angle = geometry[order].T
    paper = bare_paper(canvas, technique.paper)
    return Dots(x, y, rx, ry, angle, plates.inks[chosen[order]], (width, height), paper, inked=True)


def _relaxed(density: Floats, count: int, rng: np.random.Generator) -> Floats:
    """Points by Secord's weighted Voronoi method, which draws edges more crisply than darts do.

    They start at equal steps of density along a Hilbert curve, so that a few rounds are enough.
    """
    height, width = density.shape
    walk = tour.hilbert_walk(height, width)
    cumulative = density.take(walk).cumsum(dtype=float)
    steps = (np.arange(count) + rng.uniform(0.3, 0.7, count)) * (cumulative[-1] / count)
    cells = walk[cumulative.searchsorted(steps)]
    rows, columns = np.divmod(cells, width)
    # Even where they are densest, dots need several pixels each, or they settle on a lattice.
    zoom = math.ceil(np.sqrt(PIXELS_A_DOT * count * density.max() / cumulative[-1]))
    zoom = min(zoom, max(int(np.sqrt(MOST_PIXELS / density.size)), 2))
    spots = floats(zoom * (np.c_[columns, rows] + rng.uniform(0.01, 0.99, (count, 2))))
    spacing = np.sqrt(cumulative[-1] / count / density.take(cells))
    reach = zoom * np.minimum(spacing, 4 * np.sqrt(density.size / count)) + 0.5
    # Lloyd's points settle in proportion to the root of the weight.
    weight = floats(density**2).repeat(zoom, 0).repeat(zoom, 1)
    relax.lloyd(spots, floats(reach), weight, LLOYD_ROUNDS)
    return spots / zoom


def _dot_shares(visible: Floats, layers: Floats) -> Floats:
    """Each ink's share of the dots. Later inks hide earlier ones, so they need fewer."""
    from_top = visible[:, ::-1].cumsum(1)
    cover = np.maximum(from_top[:, -1:], 1e-6)
    depth = np.maximum(layers[:, None] / cover, 1)
    dots_from_top = 1 - (1 - np.minimum(from_top / cover, 1)) ** (1 / depth)
    return floats(np.diff(dots_from_top, prepend=0)[:, ::-1])
