"""Dots' sizes and directions (Wu et al. 4.2, and their future work)."""

from dataclasses import dataclass

import numpy as np

from huedot.arrays import Floats, floats
from huedot.pointillism.canvas import Canvas
from huedot.pointillism.filters import blur, structure_tensor

FULL_EDGE = 9.0  # Lab units a cell


@dataclass(frozen=True)
class Contours:
    strength: Floats
    """From 0 in calm areas to 1 on an edge."""
    angle: Floats
    """Along the nearest contours, and level where there are none."""


def find_contours(canvas: Canvas, lab: Floats) -> Contours:
    tensor = structure_tensor(
        lab if canvas.alpha.min() == 1 else np.dstack([lab, 100 * canvas.alpha])
    )
    gradient = np.sqrt(tensor[..., 0])
    # Square roots stop one hard edge from steering all that is near it.
    flow = tensor[..., 1:] / (gradient[..., None] + np.float32(0.5))
    flow = blur(flow, 1.0) + 2 * blur(flow, 5.0)
    flow[..., 0] -= 0.06
    strength = blur(np.minimum(gradient / FULL_EDGE, 1), 0.8)
    return Contours(strength, np.arctan2(-flow[..., 1], -flow[..., 0]) / 2)


def crowding(contours: Contours, detail: float) -> Floats:
    """How many more dots, and so smaller ones, each cell gets than a calm one."""
    return floats(1 + 5 * detail * contours.strength**1.3)


def ellipses(x: Floats, y: Floats, radius: Floats, aspect: Floats, angle: Floats) -> Floats:
    """Rows of x, y, rx, ry and angle, with the areas of circles of `radius`."""
    stretch = np.sqrt(aspect)
    return floats(np.stack([x, y, radius * stretch, radius / stretch, angle], axis=1))
