"""What a painter notes about each cell before placing any dot."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from huedot.arrays import Floats, Ints
from huedot.pointillism.canvas import Canvas
from huedot.pointillism.contours import Contours
from huedot.pointillism.cover import thinning
from huedot.pointillism.paint.mixing import choose_mixtures
from huedot.pointillism.paint.regions import seek_modes
from huedot.pointillism.style import PainterStyle
from huedot.pointillism.technique import Technique
from huedot.threads import meanwhile


@dataclass(frozen=True)
class Survey:
    canvas: Canvas
    modes: Floats
    """The picture with texture smoothed away and edges kept, in Lab."""
    contours: Contours
    mixtures: Ints
    """Which of the painter's each cell is painted with."""
    thinning: Floats
    """The share of a solid cell's dots that each cell gets."""
    density: Floats
    """Of dots; 1 in a calm, solid cell."""

    @classmethod
    def of(
        cls, canvas: Canvas, style: PainterStyle, technique: Technique, rng: np.random.Generator
    ) -> Self:
        modes = seek_modes(canvas.lab, technique.detail)
        mixtures = meanwhile(lambda: choose_mixtures(modes, style, rng))
        contours = Contours.of(canvas, (modes + canvas.lab) / 2)
        crowding = contours.crowding(technique.detail if technique.overlap else 0)
        share = canvas.alpha
        if share.min() < 1:
            share = thinning(share, technique.overlap)
        crowding *= canvas.focusing(crowding * share)
        return cls(canvas, modes, contours, mixtures(), share, crowding * share)
