"""The pale canvas that shows between bricks, and the deeper paint that makes up for it."""

import numpy as np

from huedot.arrays import Bytes, Floats, Ints, floats, octets
from huedot.bitmap import resized
from huedot.color.spaces import from_bytes, lab_to_srgb, srgb_to_lab, to_bytes
from huedot.pointillism.canvas import Canvas
from huedot.pointillism.filters import blur

# Set by eye.
PRIMER = floats([0.95, 0.93, 0.87])
# A colour's leeway is its least sRGB channel: paint can make up for no more canvas than that.
OPENING_LEEWAYS = 0.14, 0.58  # from closed joints to fully open ones
PALING_LEEWAYS = 0.14, 0.52  # from an underpainting to bare canvas
BAREST = 0.8  # a stain of the local colour keeps the joints from looking like grout
CLOSED_COVER = 1.08  # over 1, as bricks that lie unevenly must overlap to meet
NEAR_WHITES = 0.88, 0.97  # leeways over which the canvas gives way again, as it would dull white
COVER_BLUR = 1.5  # cells
LEAST_SHOWN = 0.4  # of paint; bounds what one brick makes up


def cover_of(colors: Bytes, bare_share: float) -> Floats:
    """The area of each cell's bricks, over its own."""
    return floats(np.interp(_leeway(colors), OPENING_LEEWAYS, (CLOSED_COVER, 1 - bare_share)))


def primed(underpainting: Bytes) -> Bytes:
    """Bare canvas, but for the darks, which it would bleach."""
    tones = from_bytes(underpainting[..., :3])
    pallor = np.interp(
        _leeway(underpainting), (*PALING_LEEWAYS, *NEAR_WHITES), (0, BAREST, BAREST, 0)
    )
    paled = to_bytes(floats(tones + pallor[..., None] * (PRIMER - tones)))
    return octets(np.dstack([paled, underpainting[..., 3]]))


def made_up(targets: Floats, cells: Ints, painted: Floats, ground: Bytes) -> Floats:
    """The Lab colours that fuse to `targets` when they cover only `painted` of the ground."""
    height, width = painted.shape
    tiles = from_bytes(resized(ground, (width, height))).reshape(-1, 4).take(cells, axis=0)
    bareness = (1 / painted.take(cells) - 1) * tiles[:, 3]
    colors = lab_to_srgb(targets)
    return srgb_to_lab(floats((colors + bareness[:, None] * (colors - tiles[:, :3])).clip(0, 1)))


def share_painted(canvas: Canvas, cells: Ints, rooms: Floats, shown: Floats) -> Floats:
    """Round each cell. The bricks are centred in `cells`, have such `rooms`, and show so much."""
    width, height = canvas.size

    def around(areas: Floats) -> Floats:
        totals = np.bincount(cells, areas, width * height).reshape(height, width)
        return blur(floats(totals), COVER_BLUR)

    return floats(np.maximum(around(shown) / (around(rooms) + 1e-9), LEAST_SHOWN))


def _leeway(colors: Bytes) -> Floats:
    return from_bytes(colors[..., :3].min(-1))
