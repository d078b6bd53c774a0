"""Simplifying texture into masses, and keeping the contours and small features that draw."""

from dataclasses import replace
from functools import partial

import numpy as np
from PIL import Image

from huedot.arrays import Bytes, Floats, floats, octets
from huedot.bitmap import resized
from huedot.color.spaces import lab_to_bytes, to_bytes
from huedot.pointillism.canvas import Canvas
from huedot.pointillism.filters import blur, relief
from huedot.pointillism.light import Light
from huedot.pointillism.paint.regions import seek_modes

# Set by eye. Blurs are in cells.
TEXTURE_BLUR = 1.5
SHADING_BLUR, SHADING_GAIN = 1.3, 1.1
NEAR_BLUR, WIDE_BLUR = 0.9, 6.0
FAINT_ENERGY = 7.0  # squared lightness; detail with less never stands out
PLAIN, SALIENT = 0.9, 2.2  # a cell's detail, over that of its surroundings
FORMLESS_RELIEF = 0.5, 1.4
KEPT_TEXTURE = 0.4  # at a detail of 1


def as_painted(canvas: Canvas, light: Light, detail: float, faithfulness: float) -> Canvas:
    """The picture that the painter would set out to paint, or part of the way there."""
    if faithfulness == 1:
        return canvas
    salient = salience(canvas.lab[..., 0])
    # Where there are hardly any forms, texture is all that the picture has.
    formless = np.interp(relief(canvas.lab[..., 0]), FORMLESS_RELIEF, (1, 0))
    kept = np.maximum(salient, min(KEPT_TEXTURE * detail + float(formless), 1))
    masses = seek_modes(canvas.lab, detail / 2)
    # Without their broad shading, masses would be flat patches with bands between them.
    masses += SHADING_GAIN * blur(canvas.lab - masses, SHADING_BLUR)
    lab = light.cast_on(masses + kept[..., None] * (canvas.lab - masses), canvas.alpha > 0)
    lab += faithfulness * (canvas.lab - lab)
    colors = lab_to_bytes(lab)
    fine = partial(_with_fine_detail, colors, canvas, np.maximum(salient, faithfulness))
    return replace(canvas, fine=fine, colors=colors, lab=floats(lab))


def _with_fine_detail(colors: Bytes, original: Canvas, share: Floats) -> Bytes:
    """What is finer than a cell comes back where it matters, as in an eye."""
    fine = original.fine()
    size = fine.shape[1], fine.shape[0]
    smooth, mask = resized(original.colors, size), resized(to_bytes(share), size)
    kept = np.asarray(Image.composite(*map(Image.fromarray, (fine, smooth, mask))))
    return octets((kept.astype(np.int16) - smooth + resized(colors, size)).clip(0, 255))


def salience(lightness: Floats) -> Floats:
    """From 0 to 1. An eye or an outline is busier than all around it, and foliage is not."""
    energy = (lightness - blur(lightness, TEXTURE_BLUR)) ** 2
    ratio = blur(energy, NEAR_BLUR) / (blur(energy, WIDE_BLUR) + FAINT_ENERGY)
    return blur(floats(np.clip((ratio - PLAIN) / (SALIENT - PLAIN), 0, 1) ** 0.5), NEAR_BLUR / 1.5)
