"""Parts of the frame that hold text. A rendering's time goes with its pixels."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from huedot.app.recolor.caption import Caption
from huedot.arrays import Floats, floats
from huedot.bitmap import on_paper
from huedot.color.spelling import Rgb
from huedot.svg import Box, render_frame

FRAME_PIXELS = 450**2
MARGIN = 0.02  # of the frame, so that blurs and shadows near the text still reach it
RENDER_COST = 5000  # measured, in pixels; each byte of the markup adds about one more


class TextPatch:
    def __init__(self, captions: list[Caption], spots: Floats) -> None:
        """It reaches round the spots."""
        self._captions, self._corners = captions, floats([spots.min(0), spots.max(0)])
        self._start = (self._corners[0] - MARGIN).clip(0)
        self._size = (self._corners[1] + MARGIN).clip(max=1) - self._start
        self.pixels = int(FRAME_PIXELS * self._size.prod())

    def joined(self, other: TextPatch) -> TextPatch:
        return TextPatch(self._captions + other._captions, np.r_[self._corners, other._corners])

    def grounds(self, markup: bytes, frame: Box, paper: Rgb) -> dict[Caption, Floats]:
        """The RGB that the markup has at each caption's spots."""
        top, left = self._start * (frame.height, frame.width)
        height, width = self._size * (frame.height, frame.width)
        part = Box(frame.x + left, frame.y + top, width, height)
        picture = on_paper(render_frame(markup, part, self.pixels), paper)
        return {
            each: replace(each, spots=(each.spots - self._start) / self._size).under(picture)
            for each in self._captions
        }


def patches_for(captions: Iterable[Caption], markup_bytes: int) -> list[TextPatch]:
    """From the top down, a caption joins the last patch unless one of its own is quicker."""
    patches: list[TextPatch] = []
    for caption in sorted(captions, key=lambda each: each.spots[0, 0]):
        own = TextPatch([caption], caption.spots)
        allowance = own.pixels + RENDER_COST + markup_bytes
        if patches and (joined := patches[-1].joined(own)).pixels < patches[-1].pixels + allowance:
            patches[-1] = joined
        else:
            patches.append(own)
    return patches
