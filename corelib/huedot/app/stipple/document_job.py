"""Stippling a document, in three steps: a window repeats the first two, and shows their dots."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from huedot import limits
from huedot.app.stipple.focusing import focused, refuse_missed
from huedot.app.stipple.measures import MOST_PIXELS, Measures
from huedot.app.stipple.output import coats_of
from huedot.app.stipple.pen_report import pen_reports
from huedot.app.stipple.settings import as_settings, recalled, with_settings
from huedot.app.stipple.sharing import with_common_inks, with_shared_dots
from huedot.app.stipple.stipple_options import StippleOptions
from huedot.app.stipple.stippled import Stippled
from huedot.app.stipple.techniques import technique_of
from huedot.bitmap import check_total
from huedot.color.spelling import Rgb, as_rgb
from huedot.errors import HuedotError, notify
from huedot.pointillism.dots import Dots
from huedot.pointillism.focus import FINEST
from huedot.pointillism.ink.plating import NothingToInk
from huedot.pointillism.pipeline import make_dots
from huedot.pointillism.style import PainterStyle
from huedot.pointillism.technique import Technique
from huedot.svg import Box, Document, DotPicture, Sight, Stage, Target, show_paper, wants_ellipses

MOST_KEPT_PIXELS = 100_000_000  # 400 MB
KEPT_SIZES = 4  # of each picture


@dataclass(frozen=True)
class Plan:
    """How one picture is to be painted."""

    target: Target
    sight: Sight
    options: StippleOptions
    technique: Technique
    enough_pixels: float
    rough_cells: int | None = None
    """For a sketch."""


class Painted(NamedTuple):
    plan: Plan
    dots: Dots
    trim: Box | None


class DocumentJob:
    def __init__(self, document: Document, select: Sequence[str], focus: Sequence[str]) -> None:
        self.document = document
        self.stage = Stage(document, select, focus)
        self.sights = self.stage.sights

    def keep_pictures(self) -> None:
        """For a job that will be painted many times."""
        bitmaps = [sight.bitmap for _, sight in self.sights if sight.bitmap]
        if sum(bitmap.size[0] * bitmap.size[1] for bitmap in bitmaps) <= MOST_KEPT_PIXELS:
            for bitmap in bitmaps:
                bitmap.keep_decoded()
        keep = lru_cache(KEPT_SIZES)
        self.sights = [
            (target, replace(s, pixels=keep(s.pixels), faded=s.faded and keep(s.faded)))
            for target, s in self.sights
        ]

    def plans(self, options: StippleOptions) -> list[Plan]:
        sights = with_settings(self.sights) if options.again else self.sights
        check_total((sight.bitmap for _, sight in sights if sight.bitmap), self.document.name)
        each = _options_for_each(sights, options, self.document)
        plans = [self.plan(*seen, own) for seen, own in zip(sights, each, strict=True)]
        refuse_missed(options.focus, [plan.options for plan in plans])
        return plans

    def plan(self, target: Target, sight: Sight, options: StippleOptions) -> Plan:
        painter = PainterStyle.load(options.style)
        measures = Measures.of(options).under_skew(sight.skew, options)
        options, focus = focused(self.stage, target, sight, options)
        needed = measures.pixels_needed(sight.size, options.dot_count(painter))
        if focus is not None:
            needed = min(FINEST * needed, MOST_PIXELS)
        technique = technique_of(sight.size, measures, options, painter, focus)
        return Plan(target, sight, options, technique, needed)

    def written(self, paintings: Sequence[Painted]) -> Stippled:
        """This changes the document, and so ends the job."""
        total = sum(len(painted.dots) for painted in paintings)
        pictures = []
        for plan, dots, trim in paintings:
            own, sight = plan.options, plan.sight
            geometry = sight.unskewed(dots.geometry)
            as_ellipses = wants_ellipses(own.shapes, total)
            coats = coats_of(dots, geometry, as_ellipses, own.drawn_ground, sight.skew)
            if own.paper and plan.target.original is None:  # the page was made for these dots
                show_paper(self.document, own.paper)
            settings = as_settings(own, PainterStyle.load(plan.technique.style))
            picture = DotPicture(coats, dots.size, trim, dots.opacity, settings)
            pictures.append((plan.target, sight, picture))
        each = [painted.plan.options for painted in paintings]
        focus = {name for own in each for name in own.focus}
        data = self.stage.stippled(pictures, _typed_inks(each), focus)
        pens = pen_reports((painted.dots for painted in paintings), self.stage.pen_labels)
        return Stippled(data, total, len(paintings), pens)


def paint(plans: Sequence[Plan]) -> list[Painted]:
    """This touches no document, so it may run on any thread."""
    paintings, total, blank = [], 0, None
    for plan in plans:
        sight, technique = plan.sight, plan.technique
        look = sight.faded if technique.pen and sight.faded else sight.pixels
        pixels = look(plan.enough_pixels)
        try:
            dots = make_dots(pixels, technique, plan.rough_cells)
        except NothingToInk as error:
            dots, blank = Dots.none(sight.size), error
        paintings.append(Painted(plan, dots, sight.trim(pixels)))
        total += len(dots)
        if total > limits.DOTS:
            raise HuedotError(f"That dot size needs over {limits.DOTS:,} dots; make it larger.")
    if blank and not total:
        raise blank
    if blank:
        notify("A picture that is all the paper's colour was left without dots.")
    return paintings


def _options_for_each(
    sights: Sequence[tuple[Target, Sight]], options: StippleOptions, document: Document
) -> Sequence[StippleOptions]:
    each: Sequence[StippleOptions] = [
        recalled(options, target.result, document) if options.again and target.result else options
        for target, _ in sights
    ]
    seen = [sight for _, sight in sights]
    if not options.again or "inks" in options.given:
        each = with_common_inks(seen, each)
    if not options.again or "dots" in options.given:
        each = with_shared_dots(seen, each)
    return each


def _typed_inks(each: Sequence[StippleOptions]) -> list[Rgb]:
    """In their order, which no one picture shows if it leaves some of them out."""
    lists = [own.inks for own in each if not isinstance(own.inks, int | str | Path | None)]
    return [as_rgb(ink) for inks in lists for ink in inks]
