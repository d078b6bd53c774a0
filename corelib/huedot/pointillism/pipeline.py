"""Pixels to dots."""

import math
from dataclasses import replace
from pathlib import Path

import numpy as np

from huedot import limits
from huedot.arrays import Bytes, Flags, Floats, floats
from huedot.bitmap import as_pixels
from huedot.color.spelling import Color
from huedot.errors import HuedotError
from huedot.options.keywords import documents
from huedot.pointillism.canvas import Canvas, painted_share
from huedot.pointillism.dot_options import Inks
from huedot.pointillism.dots import Dots
from huedot.pointillism.focus import Focus
from huedot.pointillism.forms import as_painted
from huedot.pointillism.ink.inking import ink, make_plates
from huedot.pointillism.paint.painting import layers_of_paint, paint
from huedot.pointillism.rim import within_outline
from huedot.pointillism.style import PainterStyle
from huedot.pointillism.technique import Technique
from huedot.pointillism.whole_dots import drawn_in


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


def make_dots(pixels: Bytes, technique: Technique) -> Dots:
    painter = PainterStyle.load(technique.style)
    size = technique.size or (pixels.shape[1], pixels.shape[0])
    rng = np.random.default_rng(technique.seed)
    focus = None if technique.focus is None else Focus.of(floats(technique.focus), size)

    def dots_for(layers: float) -> int:
        if technique.dot_size is None:
            return technique.dot_count(painter)
        needed = (
            layers * (size[0] / technique.dot_size) * (size[1] / technique.dot_size) * 4 / math.pi
        )
        if needed > limits.DOTS:
            raise HuedotError(
                f"That dot size needs more than {limits.DOTS:,} dots; make it larger."
            )
        return max(round(needed), 1)

    if technique.inks is None:
        count = dots_for(
            layers_of_paint(painter, technique) * painted_share(pixels, technique.overlap)
        )
        canvas = Canvas.of(pixels, size, count, focus)
        canvas = as_painted(canvas, painter.light, technique.detail, technique.faithfulness)
        made = paint(canvas, count, painter, technique, rng)
    else:
        # Ink dots crowd into the darks, which therefore need finer cells.
        cells = min(2 * dots_for(0.1) * (5 if technique.dot_size else 1), limits.DOTS)
        canvas = Canvas.of(pixels, size, cells, focus)
        canvas = as_painted(canvas, painter.light, technique.detail, technique.faithfulness)
        plates = make_plates(canvas, technique, rng)
        made = ink(canvas, plates, dots_for(float(plates.layers.mean())), technique, rng)
    across, down = size[0] / made.size[0], size[1] / made.size[1]
    scale = math.sqrt(across * down) if technique.overlap else min(across, down)
    made = replace(
        made,
        x=made.x * across,
        y=made.y * down,
        rx=made.rx * scale,
        ry=made.ry * scale,
        size=size,
        opacity=1.0 if made.inked else canvas.opacity,
    )
    if pixels.shape[2] == 4:
        made = within_outline(made, pixels, max(across, down), may_move=technique.overlap)
    if technique.whole_dots:
        made = drawn_in(made, has_paper=made.inked or not technique.overlap)
    return made
