"""Painting in divided colour (Wu et al. 4)."""

import numpy as np

from huedot.arrays import Bytes, Floats, Ints, floats
from huedot.color.spaces import bytes_to_lab
from huedot.pointillism.canvas import Canvas
from huedot.pointillism.dots import Dots
from huedot.pointillism.ellipses import Ellipses
from huedot.pointillism.ground import bare_paper, underpaint
from huedot.pointillism.paint import mixing, priming, stacking
from huedot.pointillism.paint.bricks import lay_bricks, layers_of_bricks
from huedot.pointillism.paint.placement import UNION_PACKING, Samples, place
from huedot.pointillism.paint.survey import Survey
from huedot.pointillism.paint.visible import Visible
from huedot.pointillism.style import PainterStyle
from huedot.pointillism.technique import Technique
from huedot.threads import meanwhile

# Set by hand, so that dots hide about 98% of the ground. Long dots leave more gaps.
ROUND_LAYERS, LAYERS_BY_ASPECT = 1.65, 0.25
APART_RADIUS = 0.49  # of the least distance: under a half, so that rounding makes no two touch
# Set by eye.
MOST_DEVIATIONS = 2  # by which a dot's size, aspect or angle strays
ASPECT_SPREAD = 0.15  # of the logarithm of a dot's aspect
CONTOUR_STEADINESS = 0.7  # the share of the wobble that a full contour takes away
PAINTERLY_SCATTER = 0.45
CRISPNESS = 0.55  # how far a dot takes the colour at its centre; at 1, thin lines break up
CONTOUR_PLAINNESS = 0.35  # how far a full contour lessens division, which blurs small shapes


def layers_of_paint(style: PainterStyle, technique: Technique) -> float:
    """The dots' total area over the picture's."""
    if style.lays_bricks:
        return layers_of_bricks(style, technique)
    aspect = technique.aspect or style.aspect
    if technique.overlap:
        return float(ROUND_LAYERS * aspect**LAYERS_BY_ASPECT)
    return UNION_PACKING / aspect


def paint(
    canvas: Canvas, count: int, style: PainterStyle, technique: Technique, rng: np.random.Generator
) -> Dots:
    """Dots in the canvas's cells."""
    ground_rng, survey_rng = rng.spawn(2)
    survey = Survey.of(canvas, style, technique, survey_rng)
    # Placing takes one thread, and leaves time for these.
    fine = meanwhile(canvas.fine)
    ground = meanwhile(lambda: _ground(canvas, style, technique, ground_rng))
    halos = meanwhile(lambda: technique.halo * mixing.halos(survey.modes[..., 0]))
    gains = meanwhile(lambda: mixing.painterly_gains(canvas.lab[..., 0], style.lays_bricks))
    if style.lays_bricks:
        samples, ellipses = lay_bricks(survey, count, style, technique, rng)
    else:
        samples = place(survey.density, count, rng, style.densities, survey.mixtures)
        ellipses = _shaped(samples, survey, style, technique, rng)
    cells = canvas.cells(samples.x, samples.y)
    departures = _divided(samples, cells, survey, style, technique, rng)
    width, height = canvas.size
    strength = survey.contours.strength.take(cells)
    stacks = stacking.choose_stacks(strength, samples.x / width, samples.y / height, rng)
    rough_colors = canvas.lab.reshape(-1, 3).take(cells, axis=0) + departures
    heights = stacking.rough_heights(stacks, rough_colors)
    visible = Visible.of(ellipses, heights, fine(), style.lays_bricks)
    targets = _targets(visible, halos().take(cells), style, technique.faithfulness)
    if style.lays_bricks and technique.overlap:
        painted = priming.share_painted(canvas, cells, samples.spacing**2, visible.areas)
        targets = priming.made_up(targets, cells, painted, ground())
    if technique.faithfulness < 1:
        departures = mixing.lit(departures, targets, gains(), technique.faithfulness)
    # Colours fuse over a few of the coarser dots, however fine a focus has made the cells.
    centres, areas = visible.centres / canvas.zoom, visible.areas / canvas.zoom**2
    paints, chosen = mixing.mix_paints(
        centres, areas, targets, departures, style, technique.faithfulness, rng
    )
    order = stacking.final_order(stacks, paints, chosen)
    colors = paints.take(chosen[order], axis=0)
    return Dots(*ellipses.take(order), colors, canvas.size, ground(), bricks=style.lays_bricks)


def _targets(visible: Visible, halos: Floats, style: PainterStyle, faithfulness: float) -> Floats:
    """The Lab colour for each dot to fuse to.

    A painter's touch belongs to one side of a contour, where a faithful one blends both.
    """
    faithful = visible.lab + halos[:, None] * floats([1, 0, 0])
    if faithfulness == 1:
        return floats(faithful)
    painterly = visible.lab + CRISPNESS * (bytes_to_lab(visible.central_colors) - visible.lab)
    painterly[:, 0] = np.minimum(painterly[:, 0] + 2 * halos, style.light.white - 1)
    return floats(faithful + (1 - faithfulness) * (painterly - faithful))


def _ground(
    canvas: Canvas, style: PainterStyle, technique: Technique, rng: np.random.Generator
) -> Bytes:
    if not technique.overlap:
        return bare_paper(canvas, technique.paper)
    underpainting = underpaint(canvas, rng)
    return priming.primed(underpainting) if style.lays_bricks else underpainting


def _shaped(
    samples: Samples,
    survey: Survey,
    style: PainterStyle,
    technique: Technique,
    rng: np.random.Generator,
) -> Ellipses:
    """Sized by their spacing and turned along contours, as unevenly as the painter's (4.2)."""
    cells = survey.canvas.cells(samples.x, samples.y)
    noise = rng.standard_normal((3, len(cells)), np.float32)
    size, stretch, turn = noise.clip(-MOST_DEVIATIONS, MOST_DEVIATIONS)
    aspect = (technique.aspect or style.aspect) ** (1 + ASPECT_SPREAD * stretch)
    # Where dots thin out they keep their size.
    spacing = samples.spacing * np.sqrt(survey.thinning.take(cells))
    if technique.overlap:
        radius = spacing * np.exp(style.unevenness * size)
        radius *= np.sqrt(layers_of_paint(style, technique) / np.pi)
    else:
        radius = APART_RADIUS * samples.clearance * spacing / np.sqrt(aspect)
    wobble = style.wobble * (1 - CONTOUR_STEADINESS * survey.contours.strength.take(cells))
    angle = survey.contours.angle.take(cells) + wobble * turn
    return Ellipses.stretched(samples.x, samples.y, radius, aspect, angle)


def _divided(
    samples: Samples,
    cells: Ints,
    survey: Survey,
    style: PainterStyle,
    technique: Technique,
    rng: np.random.Generator,
) -> Floats:
    """Each dot's Lab departure from the local colour."""
    # With less scatter round its few colours, an area does not look like confetti.
    scatter_share = PAINTERLY_SCATTER + (1 - PAINTERLY_SCATTER) * technique.faithfulness
    mixtures = survey.mixtures.take(cells)
    departures = mixing.divide(
        style, mixtures, samples.kind, technique.division, scatter_share, rng
    )
    departures *= 1 - CONTOUR_PLAINNESS * survey.contours.strength.take(cells)[:, None]
    return departures
