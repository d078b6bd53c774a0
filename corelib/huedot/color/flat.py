"""Finding a flat bitmap's colours, and which pixels have them."""

import numpy as np

from huedot import limits
from huedot.arrays import Bytes, Flags, Floats, Ints, floats, octets
from huedot.color.clusters import kmeans, nearest
from huedot.color.spaces import color_codes, squared_distances
from huedot.kernels.unmix import MOST_COLORS, unmix

SAMPLE = 60_000
# The RGB distance by which a flat colour may stray: in a lossless file, and in a JPEG.
NOISES = (9.0, 30.0)
BLEND = 12.0  # the RGB distance within which a colour is a blend of two others
REACH = 3  # pixels that a soft edge may span, each way
OTHER = -1  # the label of a pixel that is none of the palette's colours
DETAIL_PIXELS = 12  # the fewest of one colour that make a dot or a line
# Set by hand on patterns, logos and photos, saved as PNG and as JPEG. Distances are in RGB.
STRAY_ERROR, LINE_ERROR = 16, 36  # past the noise: a pixel is unexplained, or is a line's colour
LEAST_LINE = 0.004  # the share of the pixels that a line's colour needs
CALM_STEP = 4  # from a calm pixel to its neighbours
LEAST_PEAK = 4e-6  # the share of the pixels that a peak needs, for each unit of squared noise
RARE_OF_PEAK, RARE_OF_ALL = 0.05, 0.01
NEARLY_ALL = 0.9
LINK_NOISES, MOST_LINKS = 2.5, 4
PHOTO_COLORS = 8


def find_palette(pixels: Bytes) -> tuple[Bytes, float]:
    """The picture's colours, and how far its calm areas stray from them: 0 if it is not flat."""
    step = max(int(np.sqrt(pixels.shape[0] * pixels.shape[1] / SAMPLE)), 1)
    here = pixels[::step, ::step].astype(np.int16)
    calm = (
        np.ones(here.shape[:2], bool)
        if pixels.shape[2] == 3
        else here[..., 3] > pixels[..., 3].max() // 2
    )
    shown = here[calm, :3]
    for axis in (0, 1):
        beside = np.minimum(np.arange(0, pixels.shape[axis], step) + 1, pixels.shape[axis] - 1)
        other = pixels[beside, ::step] if axis == 0 else pixels[::step, beside]
        calm &= abs(other - here).max(2) <= CALM_STEP
    if not len(shown):
        return octets([[0, 0, 0]]), 0
    for noise in NOISES:
        if (colors := _peaks(octets(here[calm, :3] if calm.any() else shown), noise)) is not None:
            return _with_line_colors(colors, octets(shown), LINE_ERROR + noise), noise
    centres, labels = kmeans(
        floats(shown[:: len(shown) // 10_000 + 1]), PHOTO_COLORS, np.random.default_rng(0)
    )
    rarest_first = np.bincount(labels, minlength=len(centres)).argsort()
    return _without_blends(octets(np.rint(centres[rarest_first]))), 0


def _without_blends(palette: Bytes) -> Bytes:
    """Fine lines and shading make clusters that only lie between two others."""
    for color in palette:
        others = palette[(palette != color).any(1)]
        if len(others) > 1 and _blend_errors(color[None], others)[0] < BLEND:
            palette = others
    return np.unique(palette, axis=0)


def _blend_errors(colors: Bytes, palette: Bytes) -> Floats:
    anywhere = np.full(len(colors), 2**MOST_COLORS - 1, np.uint32)
    return unmix(colors, anywhere, floats(palette))[1]


def _peaks(calm: Bytes, noise: float) -> Bytes | None:
    """The peaks of the colour histogram, if nearly all the pixels lie close to one."""
    _, first, counts = np.unique(color_codes(calm), return_index=True, return_counts=True)
    colors, left = floats(calm[first]), counts.astype(float)
    peaks: list[int] = []
    close = 0.0
    while len(peaks) < limits.GROUPS and left.any():
        peak = int(left.argmax())
        gaps = np.linalg.norm(colors - colors[peak], axis=1)
        size = left[gaps <= noise / 2].sum()
        if peaks and size < max(noise**2 * LEAST_PEAK * len(calm), 2):
            break
        close += size
        # Compression scatters a colour into many rare ones; a common one is a choice.
        rare = counts < RARE_OF_PEAK * counts[peak] + RARE_OF_ALL * len(calm)
        left[(gaps <= noise / 2) | ((gaps <= 2 * noise) & rare)] = 0
        peaks.append(peak)
    # A gradient is covered too, but by a chain of peaks that few of its pixels match exactly.
    linked = squared_distances(colors[peaks], colors[peaks]) < (LINK_NOISES * noise) ** 2
    nearly_all = NEARLY_ALL * len(calm)
    chained = linked.sum() - len(peaks) > MOST_LINKS and counts[peaks].sum() < nearly_all
    return octets(colors[peaks]) if close >= nearly_all and not chained else None


def _with_line_colors(palette: Bytes, shown: Bytes, tolerance: float) -> Bytes:
    """Add the colours of lines too thin to have a calm inside."""
    sample = octets(shown[:: max(len(shown) // 15_000, 1)])
    fewest = LEAST_LINE * len(sample)
    while len(palette) < limits.GROUPS:
        errors = _blend_errors(sample, palette)
        if (errors > tolerance).sum() < fewest:
            break
        sample, errors = sample[errors > tolerance], errors[errors > tolerance]
        palette = np.vstack([palette, sample[errors.argsort()[len(errors) * 19 // 20]]])
    return palette


def with_details(palette: Bytes, pixels: Bytes, strays: Ints) -> Bytes:
    """Add the colours of areas too small for a sample to find."""
    rows, columns = np.divmod(strays, pixels.shape[1])
    colors = pixels[rows, columns, :3]
    above, left = pixels[rows - 1, columns, :3], pixels[rows, columns - 1, :3]
    calm = colors[((colors == above) & (colors == left)).all(1)]
    _, first, counts = np.unique(color_codes(calm), return_index=True, return_counts=True)
    commonest = np.argsort(-counts, kind="stable")[: limits.GROUPS - len(palette)]
    for color in calm[first[commonest[counts[commonest] >= DETAIL_PIXELS]]]:
        if np.linalg.norm(floats(palette) - color, axis=1).min() > 2 * NOISES[1]:
            palette = np.vstack([palette, color])
    return palette


def nearest_within(pixels: Bytes, palette: Bytes, distance: float) -> Ints:
    """(h, w): each pixel's nearest colour, or OTHER if that is further off."""
    codes = color_codes(pixels).ravel()
    # Flat pictures are mostly long runs, and only the first pixel of each needs a search.
    starts = np.flatnonzero(np.diff(codes, prepend=-1))
    colors = floats(pixels.reshape(len(codes), -1)[starts, :3])
    closest = nearest(colors, floats(palette))
    near = ((colors - palette[closest]) ** 2).sum(1) <= distance**2
    labels = np.where(near, closest, OTHER).astype(np.min_scalar_type(-len(palette)))
    return np.repeat(labels, np.diff(starts, append=len(codes))).reshape(pixels.shape[:2])


def spread[Marks: (Ints, Flags)](bits: Marks) -> Marks:
    """In place, each pixel takes the bits of those within REACH."""
    for rows in (bits, bits.T):
        for _ in range(REACH):
            rows[1:] |= rows[:-1].copy()
            rows[:-1] |= rows[1:].copy()
    return bits
