"""Pictures as arrays."""

import math

import numpy as np
from PIL import Image

from huedot.arrays import Bytes
from huedot.errors import HuedotError


def as_pixels(pixels: Bytes) -> Bytes:
    """Check an array that a caller says is a picture."""
    pixels = np.asarray(pixels)
    if (
        pixels.dtype != np.uint8
        or pixels.ndim != 3
        or pixels.shape[2] not in (3, 4)
        or not pixels.size
    ):
        raise HuedotError("Pixels must be a uint8 array of shape (height, width, 3 or 4).")
    return pixels


def resized(pixels: Bytes, size: tuple[int, int]) -> Bytes:
    return np.asarray(
        Image.fromarray(pixels).resize(size, Image.Resampling.BICUBIC, reducing_gap=2)
    )


def reduced(pixels: Bytes, factor: int) -> Bytes:
    return np.asarray(Image.fromarray(pixels).reduce(factor))


def fitted(width: float, height: float, pixel_count: float) -> tuple[int, int]:
    """The size with these proportions that has about `pixel_count` pixels."""
    scale = math.sqrt(pixel_count / (width * height))
    return max(round(width * scale), 1), max(round(height * scale), 1)


def opaque_colors(pixels: Bytes, most: int) -> Bytes:
    """An even sample of the colours that are mostly opaque, as rows."""
    step = max(int(math.sqrt(pixels.shape[0] * pixels.shape[1] / most)), 1)
    rows = pixels[::step, ::step].reshape(-1, pixels.shape[2])
    return rows if rows.shape[1] == 3 else rows[rows[:, 3] >= 128, :3]


def on_paper(pixels: Bytes, paper: tuple[int, int, int]) -> Bytes:
    """RGB."""
    image, flattened = Image.fromarray(pixels), Image.new("RGB", pixels.shape[1::-1], paper)
    flattened.paste(image, mask=image if image.mode == "RGBA" else None)
    return np.asarray(flattened)
