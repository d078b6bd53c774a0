"""The underpainting that fills the gaps between dots."""

import numpy as np

from huedot.arrays import Bytes, Flags, floats, octets
from huedot.bitmap import resized
from huedot.color.clusters import kmeans
from huedot.color.spaces import from_bytes, to_bytes
from huedot.color.spelling import WHITE, Color, as_rgb
from huedot.pointillism.canvas import Canvas
from huedot.pointillism.filters import blur

TILE = 3  # cells a side
TONES = 40
NEARLY_SOLID = 0.985  # of alpha; a fainter part must let the page through
EDGE_BLUR, WHOLLY_COVERED = 0.5, 245  # cells, and of 255: set by eye to keep tiles under the dots


def underpaint(canvas: Canvas, rng: np.random.Generator) -> Bytes:
    """An RGBA mosaic of the picture in a few tones."""
    mosaic = _tiles(canvas.alpha > NEARLY_SOLID, WHITE)
    height, width = mosaic.shape[:2]
    tiles = from_bytes(resized(canvas.colors, (width, height))).reshape(-1, 3)
    tones, chosen = kmeans(tiles, TONES, rng, rounds=2)
    mosaic[..., :3] = to_bytes(tones)[chosen].reshape(height, width, 3)
    return mosaic


def bare_paper(canvas: Canvas, paper: Color) -> Bytes:
    return _tiles(canvas.opaque, paper)


def _tiles(covered: Flags, paper: Color) -> Bytes:
    """An RGBA mosaic of one colour. Tiles that touch an uncovered cell are left out."""
    height, width = covered.shape
    size = max(width // TILE, 1), max(height // TILE, 1)
    solid = resized(to_bytes(blur(floats(covered), EDGE_BLUR)), size) > WHOLLY_COVERED
    return octets(np.where(solid[..., None], [*as_rgb(paper), 255], 0))
