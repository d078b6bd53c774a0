"""Flat bitmaps: a few colours, and soft edges that blend them."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from huedot import limits
from huedot.arrays import Bytes, Flags, Ints, floats, ints, octets
from huedot.bitmap import opaque_colors
from huedot.color.clusters import kmeans, nearest
from huedot.kernels.unmix import unmix

SAMPLE = 60_000
NOISE = 9.0  # RGB distance that compression may move a flat colour by
REACH = 3  # pixels that a soft edge may span, each way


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
        palette, flat = find_palette(pixels)
        rows = pixels.reshape(-1, pixels.shape[2])
        labels, solid = _solid_labels(pixels, palette)
        nearby = _spread(solid.astype(np.uint32) << labels.astype(np.uint32)).ravel()
        blends = ints(labels.ravel()) * ((len(palette) + 1) * 256)
        soft = np.flatnonzero(~solid)
        blends[soft], errors = unmix(octets(rows[soft, :3]), nearby[soft], floats(palette))
        shown = np.ones(len(rows), bool) if rows.shape[1] == 3 else rows[:, 3] >= 128
        strays = ((errors > 25) | (nearby[soft] == 0))[shown[soft]].sum()
        return cls(pixels, palette, blends.reshape(labels.shape), flat and strays < 0.04 * shown.sum())

    def reduced(self, most_pixels: int) -> Self:
        step = int(np.sqrt(self.blends.size / most_pixels)) or 1
        return type(self)(self.pixels[::step, ::step], self.palette, self.blends[::step, ::step], self.is_flat)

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
        missed = self.pixels[..., :3].astype(np.int16) - _blend_table(self.palette).take(self.blends, axis=0)[..., :3]
        shading: Ints = (missed[..., 0] + 2 * missed[..., 1] + missed[..., 2] + 2) >> 2
        return shading


def _blend_table(colors: Bytes) -> Bytes:
    """Four channels, which are quicker to look up than three."""
    ends, share = floats(np.c_[colors, np.full(len(colors), 255)]), floats(np.arange(256) / 255)[:, None]
    first, second = ends[:, None, None], ends[None, :, None]
    return octets(first + share * (second - first) + 0.5).reshape(-1, 4)


def _codes(rgb: Bytes) -> Ints:
    return ints(rgb[..., 0]) << 16 | ints(rgb[..., 1]) << 8 | rgb[..., 2]


def find_palette(pixels: Bytes) -> tuple[Bytes, bool]:
    """The picture's colours, and whether its calm areas are all in those colours."""
    step = max(int(np.sqrt(pixels.shape[0] * pixels.shape[1] / SAMPLE)), 1)
    here = pixels[::step, ::step].astype(np.int16)
    calm = np.ones(here.shape[:2], bool) if pixels.shape[2] == 3 else here[..., 3] > pixels[..., 3].max() // 2
    shown, exact = here[calm, :3], calm.copy()
    for axis in (0, 1):
        beside = np.minimum(np.arange(0, pixels.shape[axis], step) + 1, pixels.shape[axis] - 1)
        other = pixels[beside, ::step] if axis == 0 else pixels[::step, beside]
        change = abs(other - here).max(2)
        calm &= change <= 4
        exact &= change == 0
    if not len(shown):
        return octets([[0, 0, 0]]), False
    colors, explained = _commonest(octets(here[calm, :3] if calm.any() else shown))
    if explained < 0.9:
        centres = kmeans(floats(opaque_colors(pixels, 10_000)), 12, np.random.default_rng(0))[0]
        return octets(np.unique(np.rint(centres), axis=0)), False
    return _with_line_colors(colors, octets(shown)), True


def _commonest(calm: Bytes) -> tuple[Bytes, float]:
    """The peaks of the colour histogram, and the share of the pixels that lie close to one."""
    _, first, counts = np.unique(_codes(calm), return_index=True, return_counts=True)
    colors, left = floats(calm[first]), counts.astype(float)
    peaks, close = [], 0.0
    while len(peaks) < limits.GROUPS and left.max() >= (max(3e-4 * len(calm), 2) if peaks else 0):
        peak = int(left.argmax())
        gaps = np.linalg.norm(colors - colors[peak], axis=1)
        close += left[gaps <= NOISE / 2].sum()
        # Compression scatters a colour into many rare ones; a common one is a choice.
        left[(gaps <= NOISE / 2) | ((gaps <= 2 * NOISE) & (counts < 0.01 * len(calm)))] = 0
        peaks.append(peak)
    return octets(colors[peaks]), close / len(calm)


def _with_line_colors(palette: Bytes, shown: Bytes) -> Bytes:
    """Add the colours of lines too thin to have a calm inside."""
    sample = octets(shown[:: max(len(shown) // 15_000, 1)])
    anywhere = np.full(len(sample), 2**32 - 1, np.uint32)
    while len(palette) < limits.GROUPS:
        errors = unmix(sample, anywhere[: len(sample)], floats(palette))[1]
        if (errors > 45).sum() < 0.004 * len(anywhere):
            break
        sample, errors = sample[errors > 45], errors[errors > 45]
        palette = np.vstack([palette, sample[errors.argsort()[len(errors) * 19 // 20]]])
    return palette


def _solid_labels(pixels: Bytes, palette: Bytes) -> tuple[Bytes, Flags]:
    """Each pixel's nearest colour, and whether it and its four neighbours are just that colour."""
    codes = _codes(pixels).ravel()
    # Flat pictures are mostly long runs, and only the first pixel of each needs a search.
    starts = np.flatnonzero(np.diff(codes, prepend=-1))
    colors = floats(pixels.reshape(len(codes), -1)[starts, :3])
    closest = nearest(colors, floats(palette))
    near = ((colors - palette[closest]) ** 2).sum(1) <= NOISE**2
    marks = np.repeat(octets(np.where(near, closest, 255)), np.diff(starts, append=len(codes))).reshape(pixels.shape[:2])
    solid = marks < 255
    if pixels.shape[2] == 4:
        solid &= pixels[..., 3] > 0
    padded = np.pad(marks, 1, "edge")
    for beside in (padded[:-2, 1:-1], padded[2:, 1:-1], padded[1:-1, :-2], padded[1:-1, 2:]):
        solid &= beside == marks
    return marks * solid, solid


def _spread(bits: Ints) -> Ints:
    for rows in (bits, bits.T):
        for _ in range(REACH):
            rows[1:] |= rows[:-1].copy()
            rows[:-1] |= rows[1:].copy()
    return bits
