"""The picture at the scale of its dots."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from huedot.arrays import Bytes, Flags, Floats, Ints, octets
from huedot.bitmap import fitted, reduced, resized
from huedot.color.spaces import bytes_to_lab
from huedot.errors import HuedotError

FINE = 2  # colours are read at this many times the resolution of everything else
FEWEST_CELLS = 1024
MOST_EMPTINESS = 6  # times as many cells as dots, when the picture is mostly transparent


@dataclass(frozen=True)
class Canvas:
    """A grid of about one opaque cell a dot, so that work follows the dots and not the pixels."""

    fine: Bytes
    colors: Bytes
    lab: Floats
    alpha: Floats
    """Relative to the most opaque part."""
    opacity: float

    @classmethod
    def of(cls, pixels: Bytes, size: tuple[float, float], dots: int) -> Self:
        """`size` gives the proportions at which the pixels are shown."""
        opaque = opaque_share(pixels)
        cells = max(dots, FEWEST_CELLS) * min(1 / opaque, MOST_EMPTINESS)
        width, height = (min(side, int(cells)) for side in fitted(*size, cells))
        fine = resized(pixels, (width * FINE, height * FINE))
        coarse = reduced(fine, FINE)
        if pixels.shape[2] == 3:
            return cls(
                fine, coarse, bytes_to_lab(coarse), np.ones((height, width), np.float32), 1.0
            )
        most = int(pixels[..., 3].max())
        alpha = coarse[..., 3] / np.float32(max(min(most, coarse[..., 3].max()), 1))
        if not alpha.any():
            raise HuedotError("The image is almost wholly transparent; crop it or choose another.")
        # Dots on the rim read a little beyond it, where they must not find the hidden black.
        solid_colors = _extended(fine)
        colors = reduced(solid_colors, FINE)
        return cls(solid_colors, colors, bytes_to_lab(colors), alpha.clip(0, 1), most / 255)

    @property
    def opaque(self) -> Flags:
        return self.alpha >= 0.5

    def cells(self, x: Floats, y: Floats) -> Ints:
        """Flat indices of the cells that hold these points."""
        cells: Ints = y.astype(np.intp) * self.lab.shape[1] + x.astype(np.intp)
        return cells


def opaque_share(pixels: Bytes) -> float:
    if pixels.shape[2] == 3:
        return 1.0
    alpha = pixels[..., 3]
    if not alpha.any():
        raise HuedotError("The image is wholly transparent; choose another.")
    return np.count_nonzero(alpha > alpha.max() // 2) / alpha.size


def _extended(rgba: Bytes) -> Bytes:
    """RGB in which transparent pixels take the colour of a nearby opaque one."""
    source = np.arange(rgba.shape[0] * rgba.shape[1]).reshape(rgba.shape[:2])
    known = rgba[..., 3] > rgba[..., 3].max() // 8
    for step in () if known.all() else (1, 2, 4):
        for origin, seen in (
            (source, known),
            (source.T, known.T),
            (source[::-1], known[::-1]),
            (source.T[::-1], known.T[::-1]),
        ):
            takes = seen[:-step] & ~seen[step:]
            origin[step:][takes] = origin[:-step][takes]
            seen[step:] |= takes
    return octets(rgba.reshape(-1, 4).take(source, axis=0)[..., :3])
