"""Which colour group is where, by rendering three groups at a time as red, green and blue."""

from collections.abc import Callable

import numpy as np

from huedot.arrays import Bytes, Flags, Floats, floats
from huedot.bitmap import fitted
from huedot.color.spelling import Rgb
from huedot.svg.geometry import Box
from huedot.svg.rendering.renderer import framed, render
from huedot.threads import in_parallel

COVERAGE_PIXELS = 160 * 160
_PRIMARIES: dict[int, Rgb] = {0: (255, 0, 0), 1: (0, 255, 0), 2: (0, 0, 255)}
Painter = Callable[[Callable[[int], Rgb]], bytes]
"""Gives the artwork's markup with each group in the colour that a function names."""


def render_frame(markup: bytes, frame: Box, pixels: int = COVERAGE_PIXELS) -> Bytes:
    width, height = fitted(frame.width, frame.height, pixels)
    return render(framed(markup, frame, (min(width, pixels // 8), min(height, pixels // 8))))


def measure(paint: Painter, groups: int, frame: Box) -> Floats:
    """(h, w, groups + 1): each group's weight at each pixel, and lastly the bare page's."""

    def three_from(first: int) -> bytes:
        return paint(lambda group: _PRIMARIES.get(group - first, (0, 0, 0)))

    # The last group is what the others leave of the alpha, which often saves a render.
    markups = [three_from(first) for first in range(0, max(groups - 1, 1), 3)]
    renders = in_parallel(lambda markup: render_frame(markup, frame) / np.float32(255), markups)
    known = np.dstack([rgba[..., :3] * rgba[..., 3:] for rgba in renders])[..., : groups - 1]
    alpha = renders[-1][..., 3:]
    return floats(np.dstack([known, (alpha - known.sum(2, keepdims=True)).clip(0), 1 - alpha]))


def survey(paint: Painter, own: int, others: int, page: Box) -> tuple[Box, Floats]:
    """A frame that suits the first `own` groups, and the weights of all the groups within it."""
    weights = measure(paint, own + others, page)
    frame = frame_for(paint, weights, own, page)
    return frame, weights if frame == page else measure(paint, own + others, frame)


def frame_for(paint: Painter, weights: Floats, own: int, page: Box) -> Box:
    """A frame that suits the first `own` groups, given what `measure` finds on the page."""
    others = weights.shape[2] - own - 1
    box = _bounds(weights[..., :own].sum(2) > 0.02, page)
    if box is None or weights[..., :own].max((0, 1)).min() == 0:
        # A group that does not show may be off the page, or only hidden under others.
        missing = np.r_[weights[..., :own].max((0, 1)) == 0, np.zeros(others, bool)]
        found = _locate(paint, missing, page)
        if found and found.within(page) != found:
            return (found.union(box) if box else found).padded(0.04)
    elif box.width * box.height < 0.4 * page.width * page.height:
        return box.padded(0.06).within(page)
    return page


def extent(markup: bytes, page: Box) -> Box:
    """The page, and all that is drawn on the desk around it."""
    desk = page.grown(12)
    drawn = _bounds(render_frame(markup, desk, 600**2)[..., 3] > 0, desk)
    return page.union(drawn or page)


def _bounds(mask: Flags, frame: Box) -> Box | None:
    """The box round the true pixels of a render of `frame`, with a pixel to spare."""
    rows, columns = np.flatnonzero(mask.any(1)), np.flatnonzero(mask.any(0))
    if not len(rows):
        return None
    across, down = frame.width / mask.shape[1], frame.height / mask.shape[0]
    return Box(
        frame.x + (columns[0] - 1) * across,
        frame.y + (rows[0] - 1) * down,
        (columns[-1] - columns[0] + 3) * across,
        (rows[-1] - rows[0] + 3) * down,
    )


def _locate(paint: Painter, wanted: Flags, around: Box) -> Box | None:
    """Where the wanted groups are, looking ever further out from the page."""
    markup = paint(lambda group: (255 * int(wanted[group]), 0, 0))

    def look(frame: Box) -> Box | None:
        rgba = render_frame(markup, frame)
        return _bounds((rgba[..., 0] > 60) & (rgba[..., 3] > 0), frame)

    for zoom in (5, 40):
        if found := look(around.grown(zoom)):
            return look(found.grown(1.5)) or found
    return None
