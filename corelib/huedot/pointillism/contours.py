"""Where the picture has edges, which dots follow (Wu et al. 4.2, and their future work)."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from huedot.arrays import Floats, floats
from huedot.pointillism.canvas import Canvas
from huedot.pointillism.filters import blur, structure_tensor

# All set by eye on photographs. Gradients are in Lab units a cell, and blurs in cells.
FULL_EDGE = 9.0
FAINT_EDGE = 0.5  # a weaker gradient hardly steers
EDGE_BLUR = 0.8
NEAR_BLUR, FAR_BLUR, FAR_WEIGHT = 1.0, 5.0, 2
LEVELLING = 0.06  # the pull towards level dots
MOST_CROWDING = 5  # further dots on a full edge, for each one in a calm cell
CROWDING_POWER = 1.3  # over 1, so that mere texture gets few


@dataclass(frozen=True)
class Contours:
    strength: Floats
    """From 0 in calm areas to 1 on an edge."""
    angle: Floats
    """Along the nearest contours, and level where there are none."""

    @classmethod
    def of(cls, canvas: Canvas, lab: Floats) -> Self:
        if canvas.alpha.min() < 1:
            lab = np.dstack([lab, 100 * canvas.alpha])  # on the scale of lightness
        tensor = structure_tensor(lab)
        gradient = np.sqrt(tensor[..., 0])
        # Square roots stop one hard edge from steering all that is near it.
        flow = tensor[..., 1:] / (gradient[..., None] + np.float32(FAINT_EDGE))
        flow = blur(flow, NEAR_BLUR) + FAR_WEIGHT * blur(flow, FAR_BLUR)
        flow[..., 0] -= LEVELLING
        strength = blur(np.minimum(gradient / FULL_EDGE, 1), EDGE_BLUR)
        return cls(strength, np.arctan2(-flow[..., 1], -flow[..., 0]) / 2)

    def crowding(self, detail: float) -> Floats:
        """How many more dots, and so smaller ones, each cell gets than a calm one."""
        return floats(1 + MOST_CROWDING * detail * self.strength**CROWDING_POWER)
