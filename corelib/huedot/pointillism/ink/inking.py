"""Stippling with a few inks on paper, for printing and plotting. Tone comes from density."""

import numpy as np

from huedot import limits
from huedot.arrays import Floats, Ints, floats, ints, octets
from huedot.color.palettes import as_palette
from huedot.color.spaces import bytes_to_lab, lab_to_bytes
from huedot.color.spelling import as_rgb
from huedot.errors import HuedotError, check_range
from huedot.kernels import relax, tour
from huedot.kernels.diffusion import InkSweep
from huedot.pointillism.canvas import Canvas
from huedot.pointillism.contours import Contours
from huedot.pointillism.cover import FAINTEST, layers_to_cover
from huedot.pointillism.dots import Dots
from huedot.pointillism.ellipses import Ellipses
from huedot.pointillism.exposure import adjusted
from huedot.pointillism.filters import blur
from huedot.pointillism.ground import bare_paper
from huedot.pointillism.ink.overprint import own_covers, refuse_unseen, translucent_inks
from huedot.pointillism.ink.plates import Plates
from huedot.pointillism.ink.separation import choose_inks, separate
from huedot.pointillism.ink.voronoi import relaxed_screens
from huedot.pointillism.paint.mixing import halos
from huedot.pointillism.technique import Technique
from huedot.threads import in_parallel

APART_COVER = 0.66  # the most that dots which may not touch can be made to cover
TONAL_RANGE = 25  # of lightness: the least that is stretched to the whole range of cover
APART_RADII = 2.02  # between centres: over two, so that rounding makes no two touch
PARTING_ROUNDS = 12
# For one ink, set by eye on portraits.
TONE_PERCENTILES = 1, 98  # taken for the picture's darkest and lightest
DARK, LIGHT = 25, 75  # the stretched range takes in these lightnesses at least
SHARPENING, SHARPENING_CELLS = 1.6, 2.5
MOST_COVER = 0.86  # so that dots still show as dots in the darks
TONE_POWER = 1.6


def make_plates(canvas: Canvas, technique: Technique, rng: np.random.Generator) -> Plates:
    assert technique.inks is not None
    paper = octets(as_rgb(technique.paper))
    if isinstance(technique.inks, int) and technique.overprint:
        inks = translucent_inks(canvas, technique.inks, paper, rng)
    elif isinstance(technique.inks, int):
        inks = choose_inks(canvas.lab[canvas.opaque], technique.inks, paper, rng)
    else:
        inks = as_palette(technique.inks)
        check_range("The number of inks", len(inks), 1, limits.INKS)
    inks = inks[(inks != paper).any(1)]
    if not len(inks):
        raise HuedotError("The only ink is the paper's colour; choose another ink or paper.")
    if technique.overprint:
        refuse_unseen(inks, paper)
    paper_lightness = bytes_to_lab(paper)[0]
    if not technique.pen or isinstance(technique.inks, int):
        inks = inks[abs(bytes_to_lab(inks)[:, 0] - paper_lightness).argsort()]
    lab = adjusted(canvas, technique.brightness, technique.contrast).lab.copy()
    lab[..., 0] += technique.halo * halos(lab[..., 0])
    if len(inks) == 1:
        light_ink = bytes_to_lab(inks)[0, 0] > paper_lightness
        shares = _tonal_cover(lab[..., 0], canvas, paper_lightness, light_ink, technique.detail)
        shares = shares.reshape(-1, 1)
    else:
        # Colour is as the photo has it at the usual detail, and crisper or softer at any other.
        lab[..., 0] = _sharpened(lab[..., 0], technique.detail - Technique.detail)
        if technique.overprint:
            shares = own_covers(lab, canvas, inks, paper)
        else:
            shares = separate(lab_to_bytes(lab).reshape(-1, 3), inks, paper)[:, :-1]
    screens = shares.T if technique.overprint else shares.sum(1)
    # Ink is never translucent, so a faint picture gets fewer dots.
    cover = screens.reshape(-1, *canvas.alpha.shape) * canvas.alpha * canvas.opacity
    cover[cover < np.clip(cover.max() / 4, FAINTEST / 8, FAINTEST)] = 0
    if not cover.any():
        raise HuedotError("The picture is all the paper's colour, so there is nothing to ink.")
    layers = layers_to_cover(cover) if technique.overlap else cover * APART_COVER
    return Plates(inks, shares, floats(layers))


def _tonal_cover(
    lightness: Floats, canvas: Canvas, paper: float, light_ink: bool, detail: float
) -> Floats:
    """As a stippler draws: the whole range of tone, crisp features, and dots that stay apart."""
    # The range is the canvas's own, as stretching would undo the user's brightness and contrast.
    low, high = np.percentile(canvas.lab[..., 0][canvas.opaque], TONE_PERCENTILES)
    # The end nearest the paper is left bare, unless that is all there is to the picture.
    if light_ink:
        low, high = min(low, DARK, max(high - TONAL_RANGE, paper)), max(high, LIGHT)
    else:
        low, high = min(low, DARK), max(high, LIGHT, min(low + TONAL_RANGE, paper))
    tone = np.clip((_sharpened(lightness, detail) - low) / (high - low), 0, 1)
    return floats(MOST_COVER * (tone if light_ink else 1 - tone) ** TONE_POWER)


def _sharpened(lightness: Floats, detail: float) -> Floats:
    if not detail:
        return lightness
    return lightness + SHARPENING * detail * (lightness - blur(lightness, SHARPENING_CELLS))


def ink(
    canvas: Canvas, plates: Plates, count: int, technique: Technique, rng: np.random.Generator
) -> Dots:
    """Dots of one size, as a pen makes, unless there is a focus; in the canvas's cells."""
    aspect = technique.aspect or 1.0
    crowding = canvas.focusing(plates.layers)
    density = plates.screens * crowding
    spots, screen = relaxed_screens(density, count, rng)
    # Where dots crowd they shrink as much, so that the tone holds.
    areas = density.sum() / count / crowding.take(canvas.cells(*spots.T))
    radius = np.sqrt(areas / np.pi)
    if technique.overlap:
        spots = _within_edges(spots, radius * np.sqrt(aspect), canvas)
    else:
        # This moves them, and leaves out those for which there is no room.
        kept = relax.push_apart(spots, APART_RADII * radius, *canvas.size, PARTING_ROUNDS)
        spots, radius, screen = spots[kept], floats(radius[kept] / np.sqrt(aspect)), screen[kept]
    return inked(spots, radius, screen, canvas, plates, technique)


def inked(
    spots: Floats,
    radius: Floats,
    screen: Ints,
    canvas: Canvas,
    plates: Plates,
    technique: Technique,
) -> Dots:
    """These dots, each given an ink, in the order of drawing. `spots` are in the canvas's cells."""
    ellipses = _shaped(spots, radius, technique.aspect or 1.0, canvas)
    chosen = screen if technique.overprint else _chosen_inks(ellipses, plates, canvas)
    order = _pen_order(spots, chosen, len(plates.inks))
    paper = bare_paper(canvas, technique.paper)
    colors, overprint = plates.inks[chosen[order]], technique.overprint
    return Dots(*ellipses.take(order), colors, canvas.size, paper, inked=True, overprint=overprint)


def _within_edges(spots: Floats, reach: Floats, canvas: Canvas) -> Floats:
    """A plotter ignores the clip, so no dot may reach over the picture's edge."""
    width, height = canvas.size
    margin = np.minimum(reach, min(width, height) / 2)[:, None]
    return floats(spots.clip(margin, np.subtract(canvas.size, margin)))


def _shaped(spots: Floats, radius: Floats, aspect: float, canvas: Canvas) -> Ellipses:
    """Turned along contours unless they are round."""
    x, y = spots.T
    angle: Floats = np.zeros(len(spots), np.float32)
    if aspect > 1:
        angle = Contours.of(canvas, canvas.lab).angle.take(canvas.cells(x, y))
    return Ellipses.stretched(x, y, radius, np.full(len(x), aspect), angle)


def _chosen_inks(ellipses: Ellipses, plates: Plates, canvas: Canvas) -> Ints:
    x, y = ellipses.x, ellipses.y
    pitch = np.sqrt(canvas.alpha.size / len(x))
    sweep = InkSweep(ints(y / pitch), ints(x / pitch), len(plates.inks))
    return sweep.choose(plates.dot_shares(canvas.cells(x, y)))


def _pen_order(spots: Floats, chosen: Ints, inks: int) -> Ints:
    """Ink by ink. The dots follow a Hilbert curve, which is most of the way to a short route."""
    routes = [ints(np.flatnonzero(chosen == number)) for number in range(inks)]
    in_parallel(lambda route: tour.uncross(spots, route), routes)
    return np.concatenate(routes)
