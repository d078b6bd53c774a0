"""A number of inks, or of dots, is for all the pictures in a document together."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from huedot.app.stipple.measures import Measures
from huedot.app.stipple.stipple_options import StippleOptions
from huedot.app.stipple.techniques import technique_of
from huedot.pointillism.style import PainterStyle
from huedot.pointillism.technique import Technique

if TYPE_CHECKING:
    from huedot.svg import Sight

SURVEY_PIXELS = 100_000


def with_common_inks(
    sights: Sequence[Sight], options: Sequence[StippleOptions]
) -> Sequence[StippleOptions]:
    """Otherwise each picture would choose its own, and two pens would become four."""
    count = options[0].inks
    if len(sights) == 1 or not isinstance(count, int) or count == 1:
        return options
    from huedot.pointillism.ink.survey import common_inks

    pictures = [sight.pixels(SURVEY_PIXELS) for sight in sights]
    inks = common_inks(pictures, _technique(sights[0], options[0]))
    return [replace(own, inks=inks) for own in options]


def with_shared_dots(
    sights: Sequence[Sight], options: Sequence[StippleOptions]
) -> Sequence[StippleOptions]:
    first = options[0]
    if first.is_sized and first.dots is None:
        return options
    total = first.dot_count(PainterStyle.load(first.style)) if first.dots is None else first.dots
    bounds = np.cumsum([0, *_claims(sights, options)])
    counts = np.diff(np.rint(bounds / bounds[-1] * total))
    return [
        replace(own, dots=max(int(count), 1)) for own, count in zip(options, counts, strict=True)
    ]


def _claims(sights: Sequence[Sight], options: Sequence[StippleOptions]) -> list[float]:
    """A number goes by side, so that a small picture can still be read, and a ceiling by need."""
    areas = [math.prod(sight.size) for sight in sights]
    if len(sights) == 1 or not all(own.is_sized for own in options):
        return [math.sqrt(area) for area in areas]
    techniques = list(map(_technique, sights, options, strict=False))
    if any(technique.inks is None for technique in techniques):
        return areas
    from huedot.pointillism.ink.survey import dots_needed

    needs = [
        dots_needed(sight.pixels(SURVEY_PIXELS), technique)
        for sight, technique in zip(sights, techniques, strict=True)
    ]
    return needs if any(needs) else areas


def _technique(sight: Sight, options: StippleOptions) -> Technique:
    return technique_of(sight.size, Measures.of(options), options, PainterStyle.load(options.style))
