"""Simplifying texture into masses, and keeping the contours and small features that draw."""

from dataclasses import replace

import numpy as np

from huedot.arrays import Floats, floats, octets
from huedot.bitmap import resized
from huedot.color.spaces import lab_to_bytes, to_bytes
from huedot.pointillism.canvas import Canvas
from huedot.pointillism.filters import blur
from huedot.pointillism.light import Light
from huedot.pointillism.paint.regions import seek_modes

# Set by eye. Blurs are in cells.
MASS_BLUR = 1.5
NEAR_BLUR, WIDE_BLUR = 0.9, 6.0
FAINT_ENERGY = 7.0  # squared lightness; detail with less never stands out
PLAIN, SALIENT = 0.9, 2.2  # a cell's detail, over that of its surroundings
KEPT_TEXTURE = 0.5  # at a detail of 1


def as_painted(canvas: Canvas, light: Light, detail: float, faithfulness: float) -> Canvas:
    """The picture that the painter would set out to paint, or part of the way there."""
    if faithfulness == 1:
        return canvas
    kept = np.maximum(salience(canvas.lab[..., 0]), KEPT_TEXTURE * detail)
    masses = blur(seek_modes(canvas.lab, detail / 2), MASS_BLUR)
    lab = light.cast_on(masses + kept[..., None] * (canvas.lab - masses), canvas.alpha > 0)
    lab += faithfulness * (canvas.lab - lab)
    colors = lab_to_bytes(lab)
    # What is finer than a cell comes back where it matters, such as in an eye.
    size = canvas.fine.shape[1], canvas.fine.shape[0]
    finer = canvas.fine - resized(canvas.colors, size).astype(np.float32)
    finer *= resized(to_bytes(np.maximum(0.8 * kept, faithfulness)), size)[..., None] / np.float32(
        255
    )
    fine = octets((resized(colors, size) + finer).clip(0, 255))
    return replace(canvas, fine=fine, colors=colors, lab=floats(lab))


def salience(lightness: Floats) -> Floats:
    """From 0 to 1. An eye or an outline is busier than all around it, and foliage is not."""
    energy = (lightness - blur(lightness, MASS_BLUR)) ** 2
    ratio = blur(energy, NEAR_BLUR) / (blur(energy, WIDE_BLUR) + FAINT_ENERGY)
    return blur(floats(np.clip((ratio - PLAIN) / (SALIENT - PLAIN), 0, 1) ** 0.5), NEAR_BLUR / 1.5)
