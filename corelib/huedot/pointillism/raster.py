"""Dots as pixels. A general SVG renderer takes ten times as long over so many small shapes."""

import numpy as np
from PIL import Image

from huedot.arrays import Bytes, floats, octets
from huedot.kernels.raster import draw_dots
from huedot.pointillism.dots import Dots
from huedot.threads import in_slices


def rasterise(dots: Dots, size: tuple[int, int], ground: Bytes | None) -> Bytes:
    """RGBA, or RGB if every pixel is opaque. `ground` is a mosaic to lie under the dots."""
    tiles = np.zeros((1, 1, 4), np.uint8) if ground is None else ground * (ground[..., 3:] > 0)
    canvas = np.array(Image.fromarray(tiles).resize(size, Image.Resampling.NEAREST))
    across, down = size[0] / dots.size[0], size[1] / dots.size[1]
    geometry = floats(dots.geometry * [across, down, across, across, 1])
    colors = octets(dots.color)
    in_slices(lambda rows: draw_dots(geometry, colors, rows.start, rows.stop, canvas), size[1])
    if dots.opacity == 1 and canvas[..., 3].min() == 255:
        return canvas[..., :3]
    pixels = np.array(Image.frombytes("RGBa", size, canvas).convert("RGBA"))
    pixels[..., 3] = np.rint(np.arange(256) * dots.opacity).astype(np.uint8)[pixels[..., 3]]
    return pixels
