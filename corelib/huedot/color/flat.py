"""Flat bitmaps: a few colours, and soft edges that blend them."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self, TypeVar

import numpy as np

from huedot import limits
from huedot.arrays import Bytes, Flags, Floats, Ints, floats, ints, octets
from huedot.color.clusters import kmeans, nearest
from huedot.color.spaces import squared_distances
from huedot.kernels.unmix import unmix

SAMPLE = 60_000
# The RGB distance by which a flat colour may stray: in a lossless file, and in a JPEG.
NOISES = (9.0, 30.0)
BLEND = 12.0  # the RGB distance within which a colour is a blend of two others
REACH = 3  # pixels that a soft edge may span, each way
OTHER = -1  # the label of a pixel that is none of the palette's colours
DETAIL_PIXELS = 12  # the fewest of one colour that make a dot or a line

Marks = TypeVar("Marks", Ints, Flags)


@dataclass(frozen=True, eq=False)
class FlatPicture:
    pixels: Bytes
    palette: Bytes
    blends: Ints
    """(h, w), as the kernel codes them."""
    is_flat: bool
    """False for photos and paintings."""

    @classmethod
    def of(cls, pixels: Bytes) -> Self:
        palette, noise = find_palette(pixels)
        picture, strays = cls._unmixed(pixels, palette, noise)
        if picture.is_flat and len(fuller := _with_details(palette, pixels, strays)) > len(palette):
            picture, _ = cls._unmixed(pixels, fuller, noise)
        return picture

    @classmethod
    def _unmixed(cls, pixels: Bytes, palette: Bytes, noise: float) -> tuple[Self, Ints]:
        """The picture, and the flat indices of the pixels that the palette does not explain."""
        rows = pixels.reshape(-1, pixels.shape[2])
        labels, solid = _solid_labels(pixels, palette, noise or NOISES[0])
        nearby = spread(solid.astype(np.uint32) << labels.astype(np.uint32)).ravel()
        blends = ints(labels.ravel()) * ((len(palette) + 1) * 256)
        soft = np.flatnonzero(~solid)
        blends[soft], errors = unmix(octets(rows[soft, :3]), nearby[soft], floats(palette))
        shown = np.ones(len(rows), bool) if rows.shape[1] == 3 else rows[:, 3] >= 128
        strays = soft[((errors > 16 + noise) | (nearby[soft] == 0)) & shown[soft]]
        flat = bool(noise and len(strays) < 0.04 * shown.sum())
        return cls(pixels, palette, blends.reshape(labels.shape), flat), strays

    def reduced(self, most_pixels: int) -> Self:
        step = int(np.sqrt(self.blends.size / most_pixels)) or 1
        return type(self)(
            self.pixels[::step, ::step], self.palette, self.blends[::step, ::step], self.is_flat
        )

    def painted(self, colors: Bytes, shaded: bool = True) -> Bytes:
        """With `colors` for the palette's. If `shaded`, light and shade that it misses are kept."""
        out = _blend_table(colors).take(self.blends, axis=0)
        if shaded and self._shading is not None:
            out[..., :3] = (out[..., :3] + self._shading[..., None]).clip(0, 255)
        if shaded and not (changed := (colors != self.palette).any(1)).all():
            untouched = np.repeat(~(changed[:, None] | changed), 256).take(self.blends)
            np.copyto(out[..., :3], self.pixels[..., :3], where=untouched[..., None])
        if self.pixels.shape[2] == 3:
            return out[..., :3]
        out[..., 3] = self.pixels[..., 3]
        return out

    @cached_property
    def _shading(self) -> Ints | None:
        if self.is_flat:
            return None
        missed = (
            self.pixels[..., :3].astype(np.int16)
            - _blend_table(self.palette).take(self.blends, axis=0)[..., :3]
        )
        shading: Ints = (missed[..., 0] + 2 * missed[..., 1] + missed[..., 2] + 2) >> 2
        return shading


def _blend_table(colors: Bytes) -> Bytes:
    """Four channels, which are quicker to look up than three."""
    ends, share = (
        floats(np.c_[colors, np.full(len(colors), 255)]),
        floats(np.arange(256) / 255)[:, None],
    )
    first, second = ends[:, None, None], ends[None, :, None]
    return octets(first + share * (second - first) + 0.5).reshape(-1, 4)


def color_codes(rgb: Bytes) -> Ints:
    return ints(rgb[..., 0]) << 16 | ints(rgb[..., 1]) << 8 | rgb[..., 2]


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
        calm &= abs(other - here).max(2) <= 4
    if not len(shown):
        return octets([[0, 0, 0]]), 0
    for noise in NOISES:
        if (colors := _peaks(octets(here[calm, :3] if calm.any() else shown), noise)) is not None:
            return _with_line_colors(colors, octets(shown), 36 + noise), noise
    centres, labels = kmeans(
        floats(shown[:: len(shown) // 10_000 + 1]), 8, np.random.default_rng(0)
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
    anywhere = np.full(len(colors), 2**32 - 1, np.uint32)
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
        if peaks and size < max(noise**2 * 4e-6 * len(calm), 2):
            break
        close += size
        # Compression scatters a colour into many rare ones; a common one is a choice.
        rare = counts < 0.05 * counts[peak] + 0.01 * len(calm)
        left[(gaps <= noise / 2) | ((gaps <= 2 * noise) & rare)] = 0
        peaks.append(peak)
    # A gradient is covered too, but by a chain of peaks that few of its pixels match exactly.
    linked = squared_distances(colors[peaks], colors[peaks]) < (2.5 * noise) ** 2
    chained = linked.sum() - len(peaks) > 4 and counts[peaks].sum() < 0.9 * len(calm)
    return octets(colors[peaks]) if close >= 0.9 * len(calm) and not chained else None


def _with_line_colors(palette: Bytes, shown: Bytes, tolerance: float) -> Bytes:
    """Add the colours of lines too thin to have a calm inside."""
    sample = octets(shown[:: max(len(shown) // 15_000, 1)])
    fewest = 0.004 * len(sample)
    while len(palette) < limits.GROUPS:
        errors = _blend_errors(sample, palette)
        if (errors > tolerance).sum() < fewest:
            break
        sample, errors = sample[errors > tolerance], errors[errors > tolerance]
        palette = np.vstack([palette, sample[errors.argsort()[len(errors) * 19 // 20]]])
    return palette


def _with_details(palette: Bytes, pixels: Bytes, strays: Ints) -> Bytes:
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


def _solid_labels(pixels: Bytes, palette: Bytes, noise: float) -> tuple[Ints, Flags]:
    """Each pixel's nearest colour, and whether it and its four neighbours are just that colour."""
    marks = nearest_within(pixels, palette, noise)
    solid = marks != OTHER
    if pixels.shape[2] == 4:
        solid &= pixels[..., 3] > 0
    padded = np.pad(marks, 1, "edge")
    for beside in (padded[:-2, 1:-1], padded[2:, 1:-1], padded[1:-1, :-2], padded[1:-1, 2:]):
        solid &= beside == marks
    return marks * solid, solid


def spread(bits: Marks) -> Marks:
    """In place, each pixel takes the bits of those within REACH."""
    for rows in (bits, bits.T):
        for _ in range(REACH):
            rows[1:] |= rows[:-1].copy()
            rows[:-1] |= rows[1:].copy()
    return bits
