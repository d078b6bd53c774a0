"""The artwork's text, and what lies behind it."""

from collections.abc import Iterator

import numpy as np

from huedot.app.recolor.caption import STRAY, Caption
from huedot.app.recolor.drawing import Drawing
from huedot.app.recolor.text_patch import TextPatch, patches_for
from huedot.arrays import Bytes, Floats, floats, octets
from huedot.color.spelling import as_rgb
from huedot.svg import KEPT, NO_LABEL, Box, Lettering, Purpose, Recoloring, Swatch
from huedot.threads import in_parallel

INK_PIXELS = 900**2  # enough to find the smallest print on a poster
MOST_SPOTS = 200  # for each caption


class Captions(list[Caption]):
    def __init__(self, drawing: Drawing, frame: Box) -> None:
        super().__init__(_located(drawing.lettering, frame))
        self.drawing, self._frame = drawing, frame
        size = len(drawing.behind_text(lambda swatch: swatch.rgb, Purpose.PREVIEW))
        self.plain = self._plain_grounds(patches_for(self, size))
        """The swatch behind each that lies on one alone, as most text does."""
        self.patches = patches_for([each for each in self if each not in self.plain], size)
        """What must be rendered in each colouring, for the rest."""
        self.drawn_grounds = self.grounds(lambda swatch: swatch.rgb)

    def grounds(self, recolor: Recoloring) -> dict[Caption, Floats]:
        """The RGB behind each at its spots; or one row, if its ground is plain."""
        plain = {caption: floats([recolor(swatch)]) for caption, swatch in self.plain.items()}
        return plain | self._rendered(self.patches, recolor)

    def _plain_grounds(self, patches: list[TextPatch]) -> dict[Caption, Swatch]:
        """Each swatch is drawn in an arbitrary colour, and then in the opposite one.

        Gradients, translucent paint and blend modes do not show both exactly.
        """
        swatches, paper = list(dict.fromkeys(self.drawing.swatches)), self.drawing.paper
        colors = octets(np.random.default_rng(0).integers(256, size=(len(swatches), 3)))
        signs = np.c_[colors, ~colors].tolist()
        swatch_by_sign = dict(zip(map(tuple, signs), swatches, strict=True))
        swatch_by_sign[*paper, *paper] = Swatch(KEPT, paper)

        def behind(levels: Bytes) -> dict[Caption, Floats]:
            paints = dict(zip(swatches, map(as_rgb, levels.tolist()), strict=True))
            return self._rendered(patches, lambda swatch: paints.get(swatch, swatch.rgb))

        first, second, plain = behind(colors), behind(~colors), {}
        for caption in self:
            seen = octets(np.c_[first[caption], second[caption]])
            usual = np.sort(seen, axis=0)[len(seen) // 2]
            swatch = swatch_by_sign.get(tuple(usual.tolist()))
            if swatch and (seen != usual).any(1).mean() <= STRAY:
                plain[caption] = swatch
        return plain

    def _rendered(self, patches: list[TextPatch], recolor: Recoloring) -> dict[Caption, Floats]:
        if not patches:
            return {}
        markup = self.drawing.behind_text(recolor, Purpose.PREVIEW)
        found = in_parallel(lambda p: p.grounds(markup, self._frame, self.drawing.paper), patches)
        return {caption: rows for grounds in found for caption, rows in grounds.items()}


def _located(lettering: Lettering, frame: Box) -> Iterator[Caption]:
    places = lettering.places(frame, INK_PIXELS)
    inked = np.flatnonzero(places != NO_LABEL)
    labels = places.ravel()[inked]
    numbers, counts = np.unique(labels, return_counts=True)
    runs = np.split(inked[labels.argsort(kind="stable")], counts.cumsum())
    for number, pixels in zip(numbers.tolist(), runs, strict=False):
        chosen = np.linspace(0, len(pixels) - 1, min(len(pixels), MOST_SPOTS)).astype(int)
        spots = np.column_stack(np.divmod(pixels[chosen], places.shape[1]))
        yield Caption(
            lettering.swatches[number],
            lettering.own.get(number),
            lettering.labels[number].opacity,
            floats((spots + 0.5) / places.shape),
        )
