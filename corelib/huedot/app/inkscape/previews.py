"""The gallery's pictures of a colouring."""

from functools import lru_cache

import numpy as np

from huedot.app.recolor.artwork import Artwork
from huedot.app.recolor.coloring import Coloring
from huedot.arrays import Bytes, floats, octets
from huedot.color.spaces import bytes_to_lab
from huedot.svg import COVERAGE_PIXELS, Box, Purpose, render_frame

Size = tuple[int, ...]
"""The width and height of the room for a picture."""
VEIL = 0.85  # by eye: enough of the rest shows to tell where one is
LIGHT = 60  # the lightness above which a colour stands out best from a dark veil
DARK_VEIL, LIGHT_VEIL = 40, 240


def thumbnail(coloring: Coloring) -> Bytes:
    """Without rendering: each group moves its pixels by its weight there."""
    artwork = coloring.artwork
    change = floats(coloring.palette) - artwork.present[: len(artwork.groups)]
    drawn = _in_present_colors(artwork, coloring.flat)
    moved = artwork.weights.reshape(-1, artwork.weights.shape[2])[:, : len(change)] @ change
    return octets((moved.reshape(drawn.shape) + drawn).clip(0, 255))


@lru_cache(maxsize=2)
def preview(coloring: Coloring, size: Size) -> Bytes:
    return coloring.picture(_pixels(coloring.artwork.frame, size))


def spotlight(coloring: Coloring, grouped: Artwork, group: int, size: Size) -> Bytes:
    """The preview, veiled but for one of the groups of `grouped`."""
    picture, frame = floats(preview(coloring, size)), coloring.artwork.frame
    members = set(grouped.groups[group].swatches)
    markup = grouped.subject.markup(
        lambda swatch: (255, 0, 0) if swatch in members else (0, 0, 0), Purpose.COVERAGE
    )
    rgba = floats(render_frame(markup, frame, _pixels(frame, size))) / 255
    share = rgba[..., :1] * rgba[..., 3:]
    share /= max(float(share.max()), 1e-3)  # so that a translucent or hair-thin group shows too
    color = (picture * share).sum((0, 1)) / max(float(share.sum()), 1e-3)
    veil = DARK_VEIL if bytes_to_lab(octets(color))[0] > LIGHT else LIGHT_VEIL
    grey = picture.mean(2, keepdims=True) * (1 - VEIL) + veil * VEIL
    return octets(np.rint(grey + (picture - grey) * share))


@lru_cache(maxsize=4)
def _in_present_colors(artwork: Artwork, flat: bool) -> Bytes:
    present = artwork.present[: len(artwork.groups)]
    return Coloring(artwork, present, flat=flat).picture(COVERAGE_PIXELS)


def _pixels(frame: Box, size: Size) -> int:
    scale = min(size[0] / frame.width, size[1] / frame.height)
    return max(int(frame.width * frame.height * scale**2), 64)
