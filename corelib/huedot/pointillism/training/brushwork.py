"""Finding the touches of paint in a photograph of a painting."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy import ndimage

from huedot.arrays import Bytes, Floats, Ints, floats
from huedot.bitmap import fitted, resized
from huedot.color.spaces import bytes_to_lab, from_bytes, srgb_to_lab
from huedot.pointillism.filters import blur, structure_tensor
from huedot.pointillism.paint.regions import label_regions

MOST_PIXELS = 3_000_000
DOT_SIGMA = 1.6  # paintings are resampled until their dots are blobs of this scale, in pixels
FUSING_SIGMA = 5 * DOT_SIGMA
CELL = 4
# Set by hand on photographs of paintings by Seurat, Signac and Cross.
LAB_WEIGHTS = floats([0.5, 1, 1])
SPECTRUM_TILT, PEAK_POWER = 0.7, 6
CALM_PERCENTILE = 75  # of slope; on steeper parts, a peak may be an edge and no dot
FAINTEST_CORE = 0.5
LEAST_REGION = 300  # cells
ROUND_COHERENCE, ASPECT_BY_COHERENCE, MOST_ASPECT = 0.27, 13, 3.5


@dataclass(frozen=True)
class Brushwork:
    """One row a dot core."""

    departures: Floats
    """The core's Lab, less the colour that its surroundings fuse to."""
    fused: Floats
    region: Ints
    shape: Floats
    """As PainterStyle stores it."""
    tones: Floats
    """Rows of Lab from all over the painting, as it looks from afar."""


def dot_scale(pixels: Bytes) -> float:
    """The blob scale at which colour varies most. Chroma counts double, as canvas has little."""
    lab = bytes_to_lab(pixels) * LAB_WEIGHTS
    sigmas = 0.7 * 2 ** (np.arange(9) / 2)
    blurred = [blur(lab, sigma)[::3, ::3] for sigma in sigmas]
    energy = np.array([np.median(((a - b) ** 2).sum(2)) for a, b in pairwise(blurred)])
    # The composition adds energy at every larger scale, so the spectrum is tilted against it.
    weights = (energy / sigmas[:-1] ** SPECTRUM_TILT + 1e-9) ** PEAK_POWER
    return float(np.exp(np.average(np.log(sigmas[:-1] * 2**0.25), weights=weights)))


def read_brushwork(pixels: Bytes) -> Brushwork:
    pixels = pixels[..., :3]
    area = pixels.shape[0] * pixels.shape[1]
    if area > MOST_PIXELS:
        pixels = resized(pixels, fitted(pixels.shape[1], pixels.shape[0], MOST_PIXELS))
    height, width = pixels.shape[:2]
    zoom = min(DOT_SIGMA / dot_scale(pixels), 1)
    srgb = from_bytes(resized(pixels, fitted(width, height, width * height * zoom**2)))
    fused = srgb_to_lab(blur(srgb, FUSING_SIGMA))
    residual = srgb_to_lab(blur(srgb, 0.5)) - fused

    # A dot's core is a peak of the residual; the pixels between cores are blends and shadows.
    boldness = blur(np.linalg.norm(residual * LAB_WEIGHTS, axis=2), 0.6)
    slope = structure_tensor(fused)[..., 0]
    calm = slope <= np.percentile(slope, CALM_PERCENTILE)
    rows, columns = np.nonzero(
        (boldness == ndimage.maximum_filter(boldness, 3)) & calm & (boldness > FAINTEST_CORE)
    )
    regions = label_regions(floats(fused[::CELL, ::CELL]), detail=0.5, least_size=LEAST_REGION)
    return Brushwork(
        residual[rows, columns],
        fused[rows, columns],
        regions[rows // CELL, columns // CELL],
        _dot_shape(residual, boldness, rows, columns) if len(rows) else np.ones(3, np.float32),
        tones=fused[::CELL, ::CELL].reshape(-1, 3),
    )


def _dot_shape(residual: Floats, boldness: Floats, rows: Ints, columns: Ints) -> Floats:
    """Aspect, wobble and unevenness, from the structure tensor around the cores."""
    tensor = structure_tensor(residual)
    near, far = (blur(tensor, sigma)[rows, columns] for sigma in (1.5 * DOT_SIGMA, 8 * DOT_SIGMA))
    coherence = np.hypot(near[:, 1], near[:, 2]) / (near[:, 0] + 1e-6)
    # Overlapping round dots give a coherence of their own; only the excess is elongation.
    aspect = np.clip(
        1 + ASPECT_BY_COHERENCE * (np.median(coherence) - ROUND_COHERENCE), 1, MOST_ASPECT
    )
    turn = np.angle((near[:, 1] + 1j * near[:, 2]) * (far[:, 1] - 1j * far[:, 2])) / 2
    width = blur(boldness**2, 1.5 * DOT_SIGMA)[rows, columns] / (near[:, 0] + 1e-6)
    return floats([aspect, np.median(abs(turn)), np.log(width + 1e-6).std() / 3])
