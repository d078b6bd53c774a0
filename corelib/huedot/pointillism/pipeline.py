"""Pixels to dots."""

import math
from dataclasses import replace
from pathlib import Path

import numpy as np

from huedot import limits
from huedot.arrays import Bytes, Flags, Floats, floats
from huedot.bitmap import as_pixels
from huedot.color.spelling import Color
from huedot.errors import HuedotError, notify
from huedot.options.keywords import documents
from huedot.pointillism.canvas import Canvas, painted_share
from huedot.pointillism.dot_options import Inks
from huedot.pointillism.dots import Dots
from huedot.pointillism.exposure import adjusted, well_exposed
from huedot.pointillism.focus import Focus
from huedot.pointillism.forms import as_painted
from huedot.pointillism.ink.inking import ink
from huedot.pointillism.ink.plating import make_plates
from huedot.pointillism.paint.painting import layers_of_paint, paint
from huedot.pointillism.rim import within_outline
from huedot.pointillism.style import PainterStyle
from huedot.pointillism.technique import Technique
from huedot.pointillism.whole_dots import drawn_in
from huedot.threads import meanwhile

GAPS_A_PITCH = 4  # so that dots of no given size are about three times as wide as their gap
OVERPRINT_FINENESS = 3  # at one cell a dot, all the plates lock onto the grid, dot on dot
# A ceiling on the dots is one on the detail that they can show. Set by eye: a dot gets the most
# cells until the canvas is ample, and then fewer, down to the least.
MOST_CELLS_A_DOT, AMPLE_CELLS, LEAST_CELLS_A_DOT = 15, 500_000, 2.5


@documents(Technique)
def stipple(
    pixels: Bytes,
    dots: int | None = Technique.dots,
    seed: int | None = Technique.seed,
    *,
    style: str | Path | PainterStyle = Technique.style,
    size: tuple[float, float] | None = Technique.size,
    dot_size: float | tuple[float, float] | None = Technique.dot_size,
    pen: float | None = Technique.pen,
    gap: float | None = Technique.gap,
    aspect: float | None = Technique.aspect,
    fidelity: float | None = Technique.fidelity,
    division: float = Technique.division,
    halo: float = Technique.halo,
    detail: float = Technique.detail,
    brightness: float = Technique.brightness,
    contrast: float = Technique.contrast,
    inks: Inks = Technique.inks,
    paper: Color = Technique.paper,
    overlap: bool = Technique.overlap,
    overprint: bool = Technique.overprint,
    whole_dots: bool = Technique.whole_dots,
    focus: Floats | Flags | None = Technique.focus,
) -> Dots:
    """Repaint a picture as dots.

    Parameters
    ----------
    pixels : uint8 array of shape (height, width, 3 or 4)
        sRGB, with or without alpha.
    {options}

    Returns
    -------
    Dots
        Ellipses or bricks in painting order, in the units of `size`.

    Raises
    ------
    HuedotError
        If a value has the wrong type or is out of range, or there is nothing to paint.

    References
    ----------
    .. [1] Wu, Tsai, Lin and Li, "Generating Pointillism Paintings Based on Seurat's Color
       Composition", Computer Graphics Forum 32(4), 2013.
    """
    technique = Technique.among(locals())
    pixels = as_pixels(pixels)
    if focus is not None and focus.shape != pixels.shape[:2]:
        raise HuedotError(
            f"focus must have the picture's shape, {pixels.shape[:2]}, not {focus.shape}."
        )
    return make_dots(pixels, technique)


def make_dots(pixels: Bytes, technique: Technique, rough_cells: int | None = None) -> Dots:
    """With `rough_cells`, inks are sketched: on so many cells at most, and less evenly."""
    painter = PainterStyle.load(technique.style)
    # NumPy loads its generators on first use, which can pass while the picture is resized.
    seeded = meanwhile(lambda: np.random.default_rng(technique.seed))
    if technique.inks is None:
        count = _touches_needed(pixels, painter, technique)
        canvas = _canvas(pixels, count, technique)
        canvas = as_painted(canvas, painter.light, technique.detail, technique.faithfulness)
        # The painter's light sets a key of its own, and would undo an earlier adjustment.
        canvas = adjusted(canvas, technique.brightness, technique.contrast)
        made = replace(paint(canvas, count, painter, technique, seeded()), opacity=canvas.opacity)
        return _finished(made, pixels, technique)
    _note_idle_painter(painter, technique)
    cells = min(_ink_cells(pixels, painter, technique), rough_cells or limits.DOTS)
    canvas = _canvas(pixels, cells, technique)
    rough = rough_cells is not None and technique.overlap  # uneven dots would find no room
    canvas = well_exposed(canvas, pixels)
    canvas = as_painted(canvas, painter.light, technique.detail, technique.faithfulness)
    rng = seeded()
    plates = make_plates(canvas, technique, rng)
    if technique.dot_size is not None:
        from huedot.pointillism.ink.sized import ink_sized

        return replace(ink_sized(canvas, plates, pixels, technique, rng, rough), pen=technique.pen)
    count = _unsized_count(pixels, painter, technique, float(plates.layers.mean()))
    return _finished(ink(canvas, plates, count, technique, rng, rough), pixels, technique)


def coarsened(technique: Technique, about: float) -> Technique:
    """For a sketch of the same tones, in about so many larger dots: of a smaller picture."""
    assert technique.size
    usual = technique.dot_count(PainterStyle.load(technique.style))
    count: float = usual
    if technique.dot_size is not None:
        pitch = sum(technique.dot_widths) / 2 + (technique.gap or 0)
        count = _dots_to_fill(technique.size, pitch)
        count = min(count, technique.dots or math.inf)
    share = min(about / count, 1)
    dots = usual if technique.dot_size is None else technique.dots
    width, height = (side * math.sqrt(share) for side in technique.size)
    return replace(technique, size=(width, height), dots=dots and max(round(dots * share), 1))


def _note_idle_painter(painter: PainterStyle, technique: Technique) -> None:
    if technique.faithfulness < 1 or technique.style == Technique.style:
        return
    if painter.description != PainterStyle.load(Technique.style).description:
        notify("Inks take only a painter's light, so the style does nothing at full fidelity.")


def _canvas(pixels: Bytes, cells: int, technique: Technique) -> Canvas:
    size = technique.size_of(pixels)
    focus = None if technique.focus is None else Focus.of(floats(technique.focus), size)
    return Canvas.of(pixels, size, cells, focus)


def _dots_to_fill(size: tuple[float, float], width: float) -> float:
    """How many dots of this width have the picture's area."""
    return (size[0] / width) * (size[1] / width) * 4 / math.pi


def _unsized_count(
    pixels: Bytes, painter: PainterStyle, technique: Technique, layers: float
) -> int:
    """The number that was chosen, or else the usual one, if a gap leaves room for so many."""
    count = technique.dot_count(painter)
    if technique.dots is not None or technique.gap is None:
        return count
    pitch = GAPS_A_PITCH * technique.gap
    return max(round(min(count, layers * _dots_to_fill(technique.size_of(pixels), pitch))), 1)


def _touches_needed(pixels: Bytes, painter: PainterStyle, technique: Technique) -> int:
    layers = layers_of_paint(painter, technique) * painted_share(pixels, technique.overlap)
    if technique.dot_size is None:
        return _unsized_count(pixels, painter, technique, layers)
    width = technique.dot_widths[0] + (technique.gap or 0)
    needed = layers * _dots_to_fill(technique.size_of(pixels), width)
    if technique.dots is not None and needed > technique.dots + 0.5:
        notify(
            f"The dots were made {math.sqrt(needed / technique.dots):.2f} times as wide, "
            f"so that {technique.dots:,} of them cover the picture."
        )
        return technique.dots
    if needed > limits.DOTS:
        raise HuedotError(f"That dot size needs more than {limits.DOTS:,} dots; make it larger.")
    return max(round(needed), 1)


def _ink_cells(pixels: Bytes, painter: PainterStyle, technique: Technique) -> int:
    """Ink dots crowd into the darks, which therefore need finer cells than paint does."""
    if technique.dot_size is None:
        return min(2 * technique.dot_count(painter), limits.DOTS)
    cells = _dots_to_fill(technique.size_of(pixels), sum(technique.dot_widths) / 2)
    if technique.overprint:
        cells *= OVERPRINT_FINENESS
    dots = technique.dots or limits.DOTS
    useful = max(min(MOST_CELLS_A_DOT * dots, AMPLE_CELLS), LEAST_CELLS_A_DOT * dots)
    return round(min(cells, useful, limits.DOTS))


def _finished(made: Dots, pixels: Bytes, technique: Technique) -> Dots:
    """From the canvas's cells to the picture's size, outline and edge."""
    size = technique.size_of(pixels)
    across, down = size[0] / made.size[0], size[1] / made.size[1]
    scale = math.sqrt(across * down) if technique.overlap else min(across, down)
    made = replace(
        made, x=made.x * across, y=made.y * down, rx=made.rx * scale, ry=made.ry * scale, size=size
    )
    if pixels.shape[2] == 4:
        made = within_outline(made, pixels, max(across, down), may_move=technique.overlap)
    if technique.whole_dots:
        made = drawn_in(made, has_paper=made.inked or not technique.overlap)
    if technique.gap:
        from huedot.pointillism.gaps import with_gap

        made = with_gap(made, technique.gap, pixels)
    return made
