"""Painting in divided colour (Wu et al. 4)."""

import numpy as np

from huedot.arrays import Floats, floats
from huedot.color.clusters import nearest
from huedot.color.spaces import srgb_to_lab
from huedot.kernels.visibility import uncovered
from huedot.pointillism import strokes
from huedot.pointillism.canvas import FINE, Canvas
from huedot.pointillism.cover import thinning
from huedot.pointillism.dots import Dots
from huedot.pointillism.ground import bare_paper, underpaint
from huedot.pointillism.paint import mixing, stacking
from huedot.pointillism.paint.placement import UNION_PACKING, place
from huedot.pointillism.paint.regions import segment
from huedot.pointillism.style import PainterStyle
from huedot.pointillism.technique import Technique
from huedot.threads import meanwhile


def layers_of_paint(style: PainterStyle, technique: Technique) -> float:
    """The dots' total area over the picture's. Long dots leave more gaps than round ones."""
    aspect = technique.aspect or style.aspect
    return float(1.65 * aspect**0.25 if technique.overlap else UNION_PACKING / aspect)


def paint(
    canvas: Canvas, count: int, style: PainterStyle, technique: Technique, rng: np.random.Generator
) -> Dots:
    """Dots in the canvas's cells."""
    regions = segment(canvas.lab, technique.detail, least_size=6)
    ground_rng, mixture_rng = rng.spawn(2)
    mixtures = meanwhile(
        lambda: mixing.choose_mixtures(regions, style, technique.fidelity, mixture_rng)
    )
    contours = strokes.find_contours(canvas, (regions.modes + canvas.lab) / 2)
    crowding = strokes.crowding(contours, technique.detail if technique.overlap else 0)
    mixture = mixtures()
    ground = meanwhile(
        lambda: (
            underpaint(canvas, ground_rng)
            if technique.overlap
            else bare_paper(canvas, technique.paper)
        )
    )
    halos = meanwhile(lambda: technique.halo * mixing.halos(regions.modes[..., 0]))
    share = canvas.alpha if canvas.alpha.min() == 1 else thinning(canvas.alpha, technique.overlap)
    samples = place(crowding * share, count, rng, style.densities, mixture)
    cells = canvas.cells(samples.x, samples.y)
    strength = contours.strength.take(cells)

    # Where dots thin out they keep their size.
    spacing = samples.spacing * np.sqrt(share.take(cells))
    size, stretch, turn = rng.standard_normal((3, count), np.float32).clip(-2, 2)
    aspect = (technique.aspect or style.aspect) ** (1 + 0.15 * stretch)
    if technique.overlap:
        radius = spacing * np.exp(style.unevenness * size)
        radius *= np.sqrt(layers_of_paint(style, technique) / np.pi)
    else:
        radius = 0.49 * samples.clearance * spacing / np.sqrt(aspect)
    angle = contours.angle.take(cells) + style.wobble * (1 - 0.7 * strength) * turn
    departures = mixing.divide(style, mixture.take(cells), samples.kind, technique.division, rng)
    # Divided colour would blur the small shapes that contours draw.
    departures *= 1 - 0.35 * strength[:, None]
    height, width = canvas.alpha.shape
    sheets = stacking.choose_sheets(strength, samples.x / width, samples.y / height, rng)
    order = stacking.rough_order(sheets, canvas.lab.reshape(-1, 3).take(cells, axis=0) + departures)
    geometry = strokes.ellipses(samples.x, samples.y, radius, aspect, angle).take(order, axis=0)
    areas, centres, targets = _seen_through(geometry, canvas)
    cells, sheets, departures = cells[order], sheets[order], departures.take(order, axis=0)
    painters_own = style.representatives[nearest(regions.means, style.representatives)]
    regional = painters_own.take(regions.labels.take(cells), axis=0)

    targets += (1 - technique.fidelity) * (regional - targets)
    targets[:, 0] += halos().take(cells)
    paints, chosen = mixing.mix_paints(centres, areas, targets, departures, rng)

    order = stacking.final_order(sheets, paints, chosen)
    x, y, rx, ry, angle = geometry.take(order, axis=0).T
    return Dots(x, y, rx, ry, angle, paints.take(chosen[order], axis=0), (width, height), ground())


def _seen_through(geometry: Floats, canvas: Canvas) -> tuple[Floats, Floats, Floats]:
    """Each dot's visible area and centre in cells, and the picture's Lab colour there."""
    scaled = geometry * floats([FINE, FINE, FINE, FINE, 1])
    areas, colors, centres = uncovered(scaled, canvas.fine, 2)
    return areas / FINE**2, centres / FINE, srgb_to_lab(colors)
