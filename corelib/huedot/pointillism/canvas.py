"""The picture at the scale of its dots."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

import numpy as np

from huedot import limits
from huedot.arrays import Bytes, Flags, Floats, Ints, floats, octets
from huedot.bitmap import fitted, reduced, resized
from huedot.color.spaces import bytes_to_lab
from huedot.errors import HuedotError
from huedot.pointillism.cover import thinning
from huedot.pointillism.focus import Focus

FINE = 2  # colours are read at this many times the resolution of everything else
FEWEST_CELLS = 1024
OUTLINE_STEP = 0.45  # of alpha, over five cells
INSIDE = 0.4  # of that step: set by eye, under a half so that thin parts survive
MOST_EMPTINESS = 6  # times as many cells as dots, when the picture is mostly transparent


@dataclass(frozen=True)
class Canvas:
    """A grid of about one opaque cell a dot, so that work follows the dots and not the pixels."""

    fine: Callable[[], Bytes]
    """Works out the finer colours, which only paint needs, and only late."""
    colors: Bytes
    lab: Floats
    alpha: Floats
    """Relative to the most opaque part."""
    opacity: float
    focus: Focus | None = None

    @classmethod
    def of(
        cls, pixels: Bytes, size: tuple[float, float], dots: int, focus: Focus | None = None
    ) -> Self:
        """`size` gives the proportions at which the pixels are shown."""
        if focus:
            dots = min(round(dots * focus.fineness), limits.DOTS)
        opaque = painted_share(pixels)
        cells = max(dots, FEWEST_CELLS) * min(1 / opaque, MOST_EMPTINESS)
        width, height = (min(side, int(cells)) for side in fitted(*size, cells))
        fine = resized(pixels, (width * FINE, height * FINE))
        coarse = reduced(fine, FINE)
        if pixels.shape[2] == 3:
            solid = np.ones((height, width), np.float32)
            return cls(lambda: fine, coarse, bytes_to_lab(coarse), solid, 1.0, focus)
        most = int(pixels[..., 3].max())
        alpha = coarse[..., 3] / np.float32(max(min(most, int(coarse[..., 3].max())), 1))
        if not alpha.any():
            raise HuedotError("The image is almost wholly transparent; crop it or choose another.")
        # Dots on the rim read a little beyond it, where they must not find the hidden black.
        solid_colors = _extended(fine)
        colors = reduced(solid_colors, FINE)
        crisp = _crisp(alpha.clip(0, 1))
        return cls(lambda: solid_colors, colors, bytes_to_lab(colors), crisp, most / 255, focus)

    @property
    def size(self) -> tuple[int, int]:
        """The width and height, in cells."""
        height, width = self.alpha.shape
        return width, height

    @property
    def opaque(self) -> Flags:
        return self.alpha >= 0.5

    @property
    def opaque_lab(self) -> Floats:
        return self.lab.reshape(-1, 3).compress(self.opaque.ravel(), axis=0)

    @property
    def zoom(self) -> float:
        """How many times more cells than usual span a dot, away from any focus."""
        return self.focus.coarseness if self.focus else 1.0

    def focusing(self, density: Floats) -> Floats:
        """What the focus multiplies each cell's density of dots by."""
        return self.focus.crowding(density) if self.focus else np.ones_like(density)

    def cells(self, x: Floats, y: Floats) -> Ints:
        """Flat indices of the cells that hold these points."""
        cells: Ints = y.astype(np.intp) * self.lab.shape[1] + x.astype(np.intp)
        return cells


def painted_share(pixels: Bytes, overlap: bool = True) -> float:
    """How many dots the picture needs, over those of a solid one."""
    if pixels.shape[2] == 3:
        return 1.0
    levels = np.trim_zeros(np.bincount(pixels[..., 3].ravel()), "b")
    if len(levels) == 1:
        raise HuedotError("The image is wholly transparent; choose another.")
    return float(levels @ thinning(np.linspace(0, 1, len(levels)), overlap) / levels.sum())


def _crisp(alpha: Floats) -> Floats:
    """A cell on an outline joins one side of it. Left half covered, it would read as a fade."""
    height, width = alpha.shape
    padded = np.pad(alpha, 2, "edge")
    rows = [padded[y : y + height] for y in range(5)]
    lows, highs = np.min(rows, axis=0), np.max(rows, axis=0)
    least = np.min([lows[:, x : x + width] for x in range(5)], axis=0)
    most = np.max([highs[:, x : x + width] for x in range(5)], axis=0)
    sided = np.where(alpha > least + INSIDE * (most - least), most, least)
    return floats(np.where(most - least > OUTLINE_STEP, sided, alpha))


def _extended(rgba: Bytes) -> Bytes:
    """RGB in which transparent pixels take the colour of a nearby opaque one."""
    nearest = np.arange(rgba.shape[0] * rgba.shape[1]).reshape(rgba.shape[:2])
    known = rgba[..., 3] > rgba[..., 3].max() // 64
    for step in () if known.all() else (1, 2, 4):
        for origin, seen in (
            (nearest, known),
            (nearest.T, known.T),
            (nearest[::-1], known[::-1]),
            (nearest.T[::-1], known.T[::-1]),
        ):
            takes = seen[:-step] & ~seen[step:]
            origin[step:][takes] = origin[:-step][takes]
            seen[step:] |= takes
    return octets(rgba.reshape(-1, 4).take(nearest, axis=0)[..., :3])
