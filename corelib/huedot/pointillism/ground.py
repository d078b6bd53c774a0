"""The underpainting that fills the gaps between dots."""

import numpy as np

from huedot.arrays import Bytes, floats
from huedot.bitmap import resized
from huedot.color.clusters import kmeans
from huedot.color.spaces import from_bytes, to_bytes
from huedot.pointillism.canvas import Canvas
from huedot.pointillism.filters import blur

TILE = 3  # cells a side
TONES = 40


def underpaint(canvas: Canvas, rng: np.random.Generator) -> Bytes:
    """An RGBA mosaic in a few tones. Tiles that touch transparency are left out."""
    height, width = canvas.alpha.shape
    size = max(width // TILE, 1), max(height // TILE, 1)
    tiles = from_bytes(resized(canvas.colors, size)).reshape(-1, 3)
    tones, chosen = kmeans(tiles, TONES, rng, rounds=2)
    solid = resized(to_bytes(blur(floats(canvas.opaque), 0.5)), size) > 245
    return np.dstack([to_bytes(tones)[chosen].reshape(*solid.shape, 3), solid * np.uint8(255)])
