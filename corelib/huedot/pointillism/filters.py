"""Small image filters over float arrays of shape (h, w) or (h, w, channels)."""

import numpy as np

from huedot.arrays import Floats, floats
from huedot.kernels.blur import convolve


def blur(picture: Floats, sigma: float) -> Floats:
    reach = int(2.5 * sigma) + 1
    taps = np.exp(-0.5 * (np.arange(-reach, reach + 1) / sigma) ** 2)
    outwards = floats(taps[reach:] / taps.sum())
    return convolve(floats(np.atleast_3d(picture)), outwards).reshape(picture.shape)


def structure_tensor(picture: Floats) -> Floats:
    """(h, w, 3): gradient energy, then the doubled-angle vector of the gradient's direction.

    Doubling lets opposite gradients, as on the two sides of a line, reinforce when averaged.
    """
    tensor = np.zeros((3, *picture.shape[:2]), np.float32)
    for plane in np.moveaxis(np.atleast_3d(picture), 2, 0):
        padded = np.pad(plane, 1, "edge")
        across, down = padded[:, 2:] - padded[:, :-2], padded[2:] - padded[:-2]
        # Scharr's weights, which favour no direction.
        dx = (across[:-2] + across[2:]) * (3 / 32) + across[1:-1] * (10 / 32)
        dy = (down[:, :-2] + down[:, 2:]) * (3 / 32) + down[:, 1:-1] * (10 / 32)
        tensor[2] += 2 * dx * dy
        dx, dy = dx * dx, dy * dy
        tensor[0] += dx + dy
        tensor[1] += dx - dy
    return floats(np.moveaxis(tensor, 0, 2))


def relief(lightness: Floats) -> float:
    """How much a picture's lightness changes from cell to cell, seen from afar; usually near 1."""
    fused = blur(lightness, 1.5)
    steps = np.r_[np.diff(fused, axis=0).ravel(), np.diff(fused, axis=1).ravel(), 0]
    return float(np.sqrt((steps**2).mean()))
