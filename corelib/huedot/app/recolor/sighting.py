"""What one rendering in the artwork's own colours tells of it."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, cached_property

import numpy as np

from huedot.app.recolor.drawing import Drawing
from huedot.app.recolor.grouping import Grouping
from huedot.app.recolor.subject import Subject
from huedot.arrays import Ints, floats, ints, octets
from huedot.color.color_map import ColorMap
from huedot.color.merging.borders import Borders
from huedot.color.merging.by_body import merge_by_body
from huedot.color.merging.by_likeness import merge_by_likeness
from huedot.color.merging.usage import Usage
from huedot.color.spelling import Rgb
from huedot.svg import KEPT, Box, Purpose, Swatch, frame_for, measure, render_frame

SEEN_PIXELS = 200 * 200
FILLS_PAGE = 0.4  # the share of the page that artwork covers when cropping cannot help
UNSEEN_AREA = 0.02  # shared out by number of uses, so that colours too fine to see have some


class Sighting:
    def __init__(self, subject: Subject, grouping: Grouping) -> None:
        self._subject, self._grouping = subject, grouping
        self._uses = Counter(swatch.rgb for swatch in subject.swatches)
        self._place = {color: number for number, color in enumerate(self._uses)}
        look_at, page = cache(self.look_at), subject.page
        has_surroundings = any(swatch.part == KEPT for swatch in subject.swatches)
        may_crop = has_surroundings or (look_at(page).rgba[..., 3] > 0).mean() < FILLS_PAGE
        self.frame = self._cropped() if may_crop else page
        self.seen = look_at(self.frame)

    def look_at(self, frame: Box) -> ColorMap:
        markup = self._subject.markup(lambda swatch: swatch.rgb, Purpose.COVERAGE)
        rgba = render_frame(markup, frame, SEEN_PIXELS)
        return ColorMap(rgba, octets(list(self._uses)), self._subject.paper)

    @cached_property
    def structure(self) -> str:
        """Either "keep" or "free"."""
        if self._grouping.structure != "auto":
            return self._grouping.structure
        if self._grouping.by != "color" or len(self._uses) == 1:
            return "free"
        from huedot.recolor.recognition.pattern import is_pattern

        return "free" if is_pattern(self.seen) else "keep"

    def usage_of(self, swatches: Sequence[Swatch]) -> Usage:
        """Their colours, in their order."""
        return self._usage.only(ints([self._place[swatch.rgb] for swatch in swatches]))

    def merged(self, swatches: Sequence[Swatch], usage: Usage, most: int, exact: bool) -> Ints:
        """The number of each one's group."""
        merge = merge_by_body if self.structure == "keep" else merge_by_likeness
        return merge(usage, most, exact)

    @cached_property
    def _usage(self) -> Usage:
        borders, uses = Borders(self.seen), floats(list(self._uses.values()))
        skin = np.zeros(len(uses), bool)
        in_text = self._subject.lettering.uses if isinstance(self._subject, Drawing) else {}
        text = np.isin(np.arange(len(uses)), [self._place[swatch.rgb] for swatch in in_text])
        if self.structure == "keep":
            from huedot.recolor.recognition.skin import find_skin

            skin = find_skin(self.seen)
        blended = [(self._place[a.rgb], self._place[b.rgb]) for a, b in self._subject.blended()]
        return Usage(
            self.seen.colors,
            borders.areas() + UNSEEN_AREA * uses / uses.sum(),
            borders.inner_areas(),
            skin,
            text,
            ints(blended).reshape(-1, 2),
            borders.touching(),
        )

    def _cropped(self) -> Box:
        """The frame that suits all that may change."""

        def paint(color_of: Callable[[int], Rgb]) -> bytes:
            return self._subject.markup(
                lambda swatch: color_of(1 if swatch.part == KEPT else 0), Purpose.COVERAGE
            )

        page = self._subject.page
        return frame_for(paint, measure(paint, 2, page), 1, page)
