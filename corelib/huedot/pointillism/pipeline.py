"""Pixels to dots."""

import math
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from huedot import limits
from huedot.arrays import Bytes
from huedot.bitmap import as_pixels
from huedot.errors import HuedotError, check_range, check_seed
from huedot.pointillism.canvas import Canvas, painted_share
from huedot.pointillism.dots import Dots
from huedot.pointillism.ink.inking import ink, make_plates
from huedot.pointillism.paint.painting import layers_of_paint, paint
from huedot.pointillism.rim import within_outline
from huedot.pointillism.style import PainterStyle
from huedot.pointillism.technique import DEFAULT_DOTS, Technique


def stipple(
    pixels: Bytes,
    dots: int = DEFAULT_DOTS,
    seed: int | None = 0,
    *,
    style: str | Path | PainterStyle = "seurat",
    size: tuple[float, float] | None = None,
    **choices: Any,
) -> Dots:
    """Repaint uint8 (h, w, 3 or 4) pixels, shown at `size` (by default, their own).

    `choices` are the fields of `Technique`.
    """
    pixels, technique, painter = as_pixels(pixels), Technique(**choices), PainterStyle.load(style)
    check_range("The number of dots", dots, 1, limits.DOTS)
    check_seed(seed)
    size = size or (pixels.shape[1], pixels.shape[0])
    rng = np.random.default_rng(seed)

    def dots_for(layers: float) -> int:
        if technique.dot_size is None:
            return int(dots)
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
        canvas = Canvas.of(pixels, size, count)
        made = paint(canvas, count, painter, technique, rng)
    else:
        # Ink dots crowd into the darks, which therefore need finer cells.
        canvas = Canvas.of(
            pixels, size, min(2 * dots_for(0.1) * (5 if technique.dot_size else 1), limits.DOTS)
        )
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
    if pixels.shape[2] == 3:
        return made
    return within_outline(made, pixels, max(across, down), may_move=technique.overlap)
