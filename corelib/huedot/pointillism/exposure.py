"""Tone curves: the user's brightness and contrast, and a usable range for a poor photo."""

import math
from dataclasses import replace

import numpy as np

from huedot.arrays import Bytes, Floats, floats
from huedot.color.spaces import bytes_to_lab, from_bytes, to_bytes
from huedot.pointillism.canvas import Canvas

LEVELS = floats(np.linspace(0, 1, 256))
STRONGEST = 3.0  # the gamma at full brightness, and the slope at full contrast
# Set by eye. Levels are sRGB's, from 0 to 1.
SAMPLES_A_SIDE = 200
GRAIN = 2, 24  # second differences, of 255
GRAIN_SHARES = 0.1, 0.2  # in flat art, and in a photo
BLACK_PERCENTILE, WHITE_PERCENTILE = 0.5, 99
GOOD_BLACK, GREY_BLACK = 0.06, 0.16  # the first is left alone, and the second made black
BLANK_RANGES = 0.06, 0.12  # with less range there is only noise to stretch
POOR_RANGE, GOOD_RANGE = 0.6, 0.78
NEAR_WHITE = 0.95  # with a good range, no darker level is made white
MOST_GAIN = 5.0
DIM_MIDDLE, LEAST_GAMMA = 0.25, 0.7  # a darker median is lifted towards that


def adjusted(canvas: Canvas, brightness: float, contrast: float) -> Canvas:
    """Brightness moves the middle tones, so that a white background stays bare."""
    if not brightness and not contrast:
        return canvas
    brightened = LEVELS ** math.pow(STRONGEST, -brightness)
    return _curved(canvas, floats(0.5 + (brightened - 0.5) * math.pow(STRONGEST, contrast)))


def well_exposed(canvas: Canvas, pixels: Bytes) -> Canvas:
    """A dark or flat photo is given the whole range. The colours of flat art were chosen."""
    opaque = np.flatnonzero(canvas.opaque)
    sample = opaque[:: max(len(opaque) // SAMPLES_A_SIDE**2, 1)]
    colors = from_bytes(canvas.colors.reshape(-1, 3)[sample])
    # By channel, so that a vivid colour is not taken for a dim one.
    darkest = float(np.percentile(colors.min(1), BLACK_PERCENTILE))
    white = float(np.percentile(colors.max(1), WHITE_PERCENTILE))
    greys = colors.mean(1)
    low, middle, high = np.percentile(greys, (BLACK_PERCENTILE, 50, WHITE_PERCENTILE))
    strength = np.interp(_grain_share(pixels), GRAIN_SHARES, (0, 1))
    strength *= np.interp(high - low, BLANK_RANGES, (0, 1))
    if not strength:
        return canvas
    black = darkest * float(np.interp(darkest / white, (GOOD_BLACK, GREY_BLACK), (0, 1)))
    spared = np.interp(white - darkest, (POOR_RANGE, GOOD_RANGE), (white, NEAR_WHITE))
    white = max(white, float(spared))
    span = max(white - black, 1 / MOST_GAIN)
    black = max(white - span, 0)
    middle = np.clip((middle - black) / span, 0.01, DIM_MIDDLE)
    gamma = max(math.log(DIM_MIDDLE) / math.log(middle), LEAST_GAMMA)
    curve = np.clip((LEVELS - black) / span, 0, 1) ** gamma
    return _curved(canvas, floats(LEVELS + strength * (curve - LEVELS)))


def _grain_share(pixels: Bytes) -> float:
    """Of the picture. Flat colours, gradients and hard edges have no grain."""
    step = max(round(math.sqrt(pixels.shape[0] * pixels.shape[1]) / SAMPLES_A_SIDE), 1)
    samples = pixels[::step, ::step].astype(np.int16)
    bends = abs(np.diff(samples[..., :3], 2, axis=1)).max(2)
    if pixels.shape[2] == 4:
        bends = bends[samples[:, 1:-1, 3] > 0]
    faintest, boldest = GRAIN
    return float(((bends >= faintest) & (bends <= boldest)).mean()) if bends.size else 0.0


def _curved(canvas: Canvas, curve: Floats) -> Canvas:
    table = to_bytes(curve.clip(0, 1))
    colors = table.take(canvas.colors)
    lab = bytes_to_lab(colors)
    return replace(canvas, fine=lambda: table.take(canvas.fine()), colors=colors, lab=lab)
