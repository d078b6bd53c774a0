"""The part of each dot that later ones leave in view."""

from typing import NamedTuple

import numpy as np

from huedot.arrays import Bytes, Floats
from huedot.color.spaces import srgb_to_lab
from huedot.kernels import visibility
from huedot.pointillism.canvas import FINE, Canvas
from huedot.pointillism.ellipses import Ellipses
from huedot.threads import in_slices

VISIBILITY_ZOOM = 2  # samples a side of each fine pixel


class Visible(NamedTuple):
    """In cells."""

    areas: Floats
    centres: Floats
    lab: Floats
    """The picture's colour there."""


def in_view(ellipses: Ellipses, canvas: Canvas, bricks: bool) -> Visible:
    dots = ellipses.scaled(FINE).as_rows()
    areas, colors, centres = uncovered(dots, canvas.fine, VISIBILITY_ZOOM, bricks)
    return Visible(areas / FINE**2, centres / FINE, srgb_to_lab(colors))


def uncovered(
    dots: Floats, picture: Bytes, zoom: int, bricks: bool
) -> tuple[Floats, Floats, Floats]:
    """Each dot's visible area, the picture's mean sRGB there, and its visible centre."""
    top = np.zeros((picture.shape[0] * zoom, picture.shape[1] * zoom), np.intc)
    in_slices(
        lambda rows: visibility.cover(dots, zoom, bricks, rows.start, rows.stop, top), len(top)
    )
    return visibility.uncovered(dots, picture, zoom, top)
