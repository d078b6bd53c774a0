"""Flat bitmaps: a few colours, and soft edges that blend them."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from huedot.arrays import Bytes, Flags, Ints, floats, ints, octets
from huedot.color.flat import (
    NOISES,
    OTHER,
    STRAY_ERROR,
    find_palette,
    nearest_within,
    spread,
    with_details,
)
from huedot.kernels.unmix import BLEND_STEPS, unmix

MOST_STRAYS = 0.04  # the share of a flat picture's pixels that may be unexplained


@dataclass(frozen=True, eq=False)
class FlatPicture:
    pixels: Bytes
    palette: Bytes
    blends: Ints
    """(h, w), as the kernel codes them."""
    is_flat: bool
    """False for photos and paintings."""
    noise: float
    """How far its calm areas stray from the palette."""

    @classmethod
    def of(cls, pixels: Bytes, found: tuple[Bytes, float] | None = None) -> Self:
        """`found` is what `find_palette` gives for these pixels, if the caller has it."""
        palette, noise = found or find_palette(pixels)
        picture, strays = cls._unmixed(pixels, palette, noise)
        if picture.is_flat and len(fuller := with_details(palette, pixels, strays)) > len(palette):
            picture, _ = cls._unmixed(pixels, fuller, noise)
        return picture

    @classmethod
    def _unmixed(cls, pixels: Bytes, palette: Bytes, noise: float) -> tuple[Self, Ints]:
        """The picture, and the flat indices of the pixels that the palette does not explain."""
        rows = pixels.reshape(-1, pixels.shape[2])
        labels, solid = _solid_labels(pixels, palette, noise or NOISES[0])
        nearby = spread(solid.astype(np.uint32) << labels.astype(np.uint32)).ravel()
        blends = ints(labels.ravel()) * ((len(palette) + 1) * BLEND_STEPS)
        soft = np.flatnonzero(~solid)
        blends[soft], errors = unmix(octets(rows[soft, :3]), nearby[soft], floats(palette))
        shown = np.ones(len(rows), bool) if rows.shape[1] == 3 else rows[:, 3] >= 128
        strays = soft[((errors > STRAY_ERROR + noise) | (nearby[soft] == 0)) & shown[soft]]
        flat = bool(noise and len(strays) < MOST_STRAYS * shown.sum())
        return cls(pixels, palette, blends.reshape(labels.shape), flat, noise), strays

    def reduced(self, most_pixels: int) -> Self:
        step = int(np.sqrt(self.blends.size / most_pixels)) or 1
        return replace(self, pixels=self.pixels[::step, ::step], blends=self.blends[::step, ::step])

    def painted(self, colors: Bytes, shaded: bool = True) -> Bytes:
        """With `colors` for the palette's. If `shaded`, light and shade that it misses are kept."""
        out = _blend_table(colors).take(self.blends, axis=0)
        if shaded and self._shading is not None:
            out[..., :3] = (out[..., :3] + self._shading[..., None]).clip(0, 255)
        if shaded and not (changed := (colors != self.palette).any(1)).all():
            untouched = np.repeat(~(changed[:, None] | changed), BLEND_STEPS).take(self.blends)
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
        floats(np.arange(BLEND_STEPS) / (BLEND_STEPS - 1))[:, None],
    )
    first, second = ends[:, None, None], ends[None, :, None]
    return octets(first + share * (second - first) + 0.5).reshape(-1, 4)


def _solid_labels(pixels: Bytes, palette: Bytes, noise: float) -> tuple[Ints, Flags]:
    """Each pixel's nearest colour, and whether it and its four neighbours are just that colour."""
    marks = nearest_within(pixels, palette, noise)
    solid = marks != OTHER
    if pixels.shape[2] == 4:
        solid &= pixels[..., 3] > 0
    padded = np.pad(marks, 1, "edge")
    for beside in (padded[:-2, 1:-1], padded[2:, 1:-1], padded[1:-1, :-2], padded[1:-1, 2:]):
        solid &= beside == marks
    return np.where(solid, marks, 0), solid
