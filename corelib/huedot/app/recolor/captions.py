"""The artwork's text, and what lies behind it."""

from collections.abc import Iterator

import numpy as np

from huedot.app.recolor.caption import Caption
from huedot.app.recolor.drawing import Drawing
from huedot.arrays import Bytes, floats
from huedot.bitmap import on_paper
from huedot.svg import NO_LABEL, Box, Lettering, Purpose, Recoloring, render_frame

INK_PIXELS = 900**2  # enough to find the smallest print on a poster
GROUND_PIXELS = 450**2
MOST_SPOTS = 200  # for each caption


class Captions(list[Caption]):
    def __init__(self, drawing: Drawing, frame: Box) -> None:
        super().__init__(_located(drawing.lettering, frame))
        self.drawing, self._frame = drawing, frame
        self.drawn_grounds = self.grounds(lambda swatch: swatch.rgb)

    def grounds(self, recolor: Recoloring) -> Bytes:
        """RGB: the frame without its text."""
        markup = self.drawing.behind_text(recolor, Purpose.PREVIEW)
        return on_paper(render_frame(markup, self._frame, GROUND_PIXELS), self.drawing.paper)


def _located(lettering: Lettering, frame: Box) -> Iterator[Caption]:
    places = lettering.places(frame, INK_PIXELS)
    inked = np.argwhere(places != NO_LABEL)
    labels = places[places != NO_LABEL]
    numbers, counts = np.unique(labels, return_counts=True)
    runs = np.split(inked[labels.argsort(kind="stable")], counts.cumsum())
    for number, pixels in zip(numbers.tolist(), runs, strict=False):
        chosen = np.linspace(0, len(pixels) - 1, min(len(pixels), MOST_SPOTS)).astype(int)
        yield Caption(
            lettering.swatches[number],
            lettering.own.get(number),
            lettering.labels[number].opacity,
            floats((pixels[chosen] + 0.5) / places.shape),
        )
