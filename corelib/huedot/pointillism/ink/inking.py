"""Stippling with a few inks on paper, for printing and plotting. Tone comes from density."""

import numpy as np

from huedot.arrays import Floats, Ints, floats, ints
from huedot.kernels import relax
from huedot.kernels.diffusion import InkSweep
from huedot.kernels.tour import short_route
from huedot.pointillism.canvas import Canvas
from huedot.pointillism.contours import Contours
from huedot.pointillism.dots import Dots
from huedot.pointillism.ellipses import Ellipses
from huedot.pointillism.ground import bare_paper
from huedot.pointillism.ink.plates import Plates
from huedot.pointillism.ink.voronoi import relaxed_screens
from huedot.pointillism.outline import within_edges
from huedot.pointillism.technique import Technique
from huedot.threads import in_parallel

APART_RADII = 2.02  # between centres: over two, so that rounding makes no two touch
PARTING_ROUNDS = 12


def ink(
    canvas: Canvas,
    plates: Plates,
    count: int,
    technique: Technique,
    rng: np.random.Generator,
    rough: bool,
) -> Dots:
    """Dots of one size, as a pen makes, unless there is a focus; in the canvas's cells."""
    aspect = technique.aspect or 1.0
    crowding = canvas.focusing(plates.layers)
    density = plates.screens * crowding
    spots, screen = relaxed_screens(density, count, rng, rough)
    # Where dots crowd they shrink as much, so that the tone holds.
    areas = density.sum() / count / crowding.take(canvas.cells(*spots.T))
    radius = np.sqrt(areas / np.pi)
    if technique.overlap:
        spots = within_edges(spots, radius * np.sqrt(aspect), canvas.size)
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
    own = [np.flatnonzero(chosen == number) for number in range(inks)]
    routes = in_parallel(lambda dots: dots[short_route(spots.take(dots, axis=0))], own)
    return np.concatenate(routes)
