"""A coarse look at pictures, to plan for them before any is inked."""

import math
from collections.abc import Sequence

import numpy as np

from huedot.arrays import Bytes, octets
from huedot.color.spelling import to_hex
from huedot.pointillism.canvas import Canvas
from huedot.pointillism.exposure import well_exposed
from huedot.pointillism.ink.plating import NothingToInk, make_plates
from huedot.pointillism.ink.sized import check_widths, widths_and_layers
from huedot.pointillism.technique import Technique

CELLS = 10_000


def common_inks(pictures: Sequence[Bytes], technique: Technique) -> list[str]:
    """As many as the technique asks for, in printing order. Each picture counts alike."""
    canvases = [_canvas(pixels, (1, 1)) for pixels in pictures]
    colors = np.concatenate([canvas.colors[canvas.opaque] for canvas in canvases])
    together = Canvas.of(octets(colors[None]), (len(colors), 1), len(colors))
    plates = make_plates(together, technique, np.random.default_rng(technique.seed))
    return [to_hex(ink) for ink in plates.inks]


def dots_needed(pixels: Bytes, technique: Technique) -> float:
    """About how many of the technique's size give the picture its full tone."""
    size = technique.size_of(pixels)
    check_widths(size, technique)
    rng = np.random.default_rng(technique.seed)
    try:
        plates = make_plates(_canvas(pixels, size), technique, rng)
    except NothingToInk:
        return 0
    widths, layers = widths_and_layers(plates, technique)
    return float((layers / (np.pi / 4 * widths**2)).sum(0).mean()) * math.prod(size)


def _canvas(pixels: Bytes, size: tuple[float, float]) -> Canvas:
    return well_exposed(Canvas.of(pixels, size, CELLS), pixels)
