"""Conversions among sRGB (0..1), linear light, CIELAB (D65) and OKLab, over (..., 3) arrays."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from huedot.arrays import Bytes, Floats, Ints, floats, ints
from huedot.kernels import spaces

LUMINANCE = floats([0.2126, 0.7152, 0.0722])  # of each channel of linear light
_LINEAR_TO_CONES = floats(
    [
        [0.4122214708, 0.5363325363, 0.0514459929],
        [0.2119034982, 0.6806995451, 0.1073969566],
        [0.0883024619, 0.2817188376, 0.6299787005],
    ]
)
_CONES_TO_OKLAB = floats(
    [
        [0.2104542553, 0.7936177850, -0.0040720468],
        [1.9779984951, -2.4285922050, 0.4505937099],
        [0.0259040371, 0.7827717662, -0.8086757660],
    ]
)


def _convert(kernel: Callable[[Floats, Floats], None], colors: ArrayLike) -> Floats:
    given = floats(colors)
    out = np.empty_like(given)
    kernel(given.reshape(-1, 3), out.reshape(-1, 3))
    return out


def from_bytes(colors: ArrayLike) -> Floats:
    return floats(colors) / np.float32(255)


def to_bytes(srgb: Floats) -> Bytes:
    return np.asarray(srgb.clip(0, 1) * 255 + 0.5, np.uint8)


def color_codes(rgb: Bytes) -> Ints:
    """One number for each colour, for sorting and counting."""
    return ints(rgb[..., 0]) << 16 | ints(rgb[..., 1]) << 8 | rgb[..., 2]


def color_counts(colorings: Bytes) -> Ints:
    """How many different colours each row has."""
    codes = np.sort(color_codes(colorings), axis=1)
    return ints(np.count_nonzero(np.diff(codes, axis=1, prepend=-1), axis=1))


def srgb_to_linear(srgb: ArrayLike) -> Floats:
    return _convert(spaces.srgb_to_linear, srgb)


def linear_to_srgb(linear: ArrayLike) -> Floats:
    return _convert(spaces.linear_to_srgb, linear)


def srgb_to_lab(srgb: ArrayLike) -> Floats:
    return _convert(spaces.srgb_to_lab, srgb)


def lab_to_srgb(lab: ArrayLike) -> Floats:
    """Colours outside the gamut are clipped."""
    return _convert(spaces.lab_to_srgb, lab)


def srgb_to_oklab(srgb: ArrayLike) -> Floats:
    """Ottosson's OKLab, in which a line of one hue also looks like one hue."""
    return floats(np.cbrt(srgb_to_linear(srgb) @ _LINEAR_TO_CONES.T) @ _CONES_TO_OKLAB.T)


def oklab_to_linear(oklab: Floats) -> Floats:
    """Colours outside the gamut have channels outside 0..1."""
    cones = (oklab @ np.linalg.inv(_CONES_TO_OKLAB).T) ** 3
    return floats(cones @ np.linalg.inv(_LINEAR_TO_CONES).T)


def bytes_to_lab(colors: ArrayLike) -> Floats:
    return srgb_to_lab(from_bytes(colors))


def lab_to_bytes(lab: ArrayLike) -> Bytes:
    return to_bytes(lab_to_srgb(lab))


def with_chroma(lab: Floats) -> Floats:
    """L, a, b and then chroma."""
    return np.concatenate([lab, np.hypot(lab[..., 1:2], lab[..., 2:])], axis=-1)


def rgb_grid(side: int) -> Floats:
    """The knots of a table over the RGB cube, with blue varying fastest."""
    return floats(np.indices((side,) * 3).reshape(3, -1).T / (side - 1))


def squared_distances(first: Floats, second: Floats) -> Floats:
    """Between each row of `first` and each row of `second`."""
    products = (first**2).sum(1)[:, None] + (second**2).sum(1) - 2 * first @ second.T
    return floats(np.maximum(products, 0))
