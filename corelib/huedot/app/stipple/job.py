"""The Stipple job: a document or a bitmap, and options, to a document of dots."""

import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from huedot import limits
from huedot.app.loading import Content
from huedot.app.output import packed
from huedot.app.stipple.conflicts import (
    note_bare_lengths,
    refuse_for_bitmap,
    refuse_for_document,
)
from huedot.app.stipple.focusing import focused, refuse_missed
from huedot.app.stipple.lengths import CSS_DPI
from huedot.app.stipple.measures import Measures, as_printed
from huedot.app.stipple.output import coats_of, is_bare, page_of_dots, png_of_dots
from huedot.app.stipple.pen_report import pen_reports
from huedot.app.stipple.settings import as_settings, paper_of, recalled, with_settings
from huedot.app.stipple.sharing import with_common_inks, with_shared_dots
from huedot.app.stipple.sheet import Sheet
from huedot.app.stipple.stipple_options import StippleOptions
from huedot.app.stipple.stippled import Stippled
from huedot.app.stipple.techniques import technique_of
from huedot.bitmap import Bitmap, check_total
from huedot.bitmap.png_size import png_size
from huedot.color.spelling import Rgb, as_rgb
from huedot.errors import HuedotError
from huedot.pointillism.dot_options import read_inks
from huedot.pointillism.focus import FINEST
from huedot.pointillism.pipeline import make_dots
from huedot.pointillism.style import PainterStyle
from huedot.svg import Document, DotPicture, wants_ellipses

if TYPE_CHECKING:
    from huedot.svg import Sight, Target

PIXELS_A_DOT = 5  # decoding more would change nothing
FEWEST_PIXELS = 100_000
MOST_PIXELS = PIXELS_A_DOT * limits.DOTS
UNSET_DPIS = (72, 96)  # what programs write when nobody chose a resolution


def stipple_content(
    content: Content, options: StippleOptions, suffix: str = ".svg", width: int | None = None
) -> Stippled:
    options = replace(options, inks=read_inks(options.inks))
    note_bare_lengths(options)
    if isinstance(content, Bitmap):
        return _stipple_bitmap(content, options, suffix, width)
    result = _stipple_document(content, options)
    if suffix != ".png":
        return replace(result, data=packed(result.data, suffix))
    from huedot.svg import document_png

    stippled = Document(result.data, content.name, content.folders)
    return replace(result, data=document_png(stippled, width, paper_of(stippled, options)))


def _stipple_bitmap(
    bitmap: Bitmap, options: StippleOptions, suffix: str, width: int | None
) -> Stippled:
    refuse_for_bitmap(bitmap, options)
    size: tuple[float, float] = bitmap.size
    dpi = bitmap.dpi[0] if bitmap.dpi and round(bitmap.dpi[0]) not in UNSET_DPIS else None
    page = None
    if options.page is not None:
        (size, page), dpi = Sheet.of(options.page, options.margin, size), CSS_DPI
    if suffix == ".png":
        png_size((page.width, page.height) if page else size, width)
    measures = Measures.of(options, dpi)
    if dpi:
        options = as_printed(options, dpi)
    painter = PainterStyle.load(options.style)
    count = options.dot_count(painter)
    pixels = bitmap.pixels(_pixels_needed(size, count, measures))
    dots = make_dots(pixels, technique_of(size, measures, options, painter))
    pens = pen_reports([dots], dpi=dpi)
    if suffix == ".png" and not page:
        return Stippled(png_of_dots(dots, width, options.ground, bitmap.dpi), len(dots), 1, pens)
    photo, settings = Path(bitmap.name).name, as_settings(options, painter)
    ground = options.drawn_ground
    svg = page_of_dots(dots, options.shapes, ground, settings, photo, dpi, page, options.paper)
    data = _png_of_page(svg, options, width) if suffix == ".png" else packed(svg, suffix)
    return Stippled(data, len(dots), 1, pens)


def _png_of_page(svg: bytes, options: StippleOptions, width: int | None) -> bytes:
    from huedot.svg import document_png

    paper = None if is_bare(options.ground) else options.paper or "white"
    return document_png(Document(svg, "the page"), width, paper)


def _stipple_document(document: Document, options: StippleOptions) -> Stippled:
    from huedot.svg import Stage, show_paper

    refuse_for_document(document, options)
    stage = Stage(document, options.select, options.focus)
    sights = with_settings(stage.sights) if options.again else stage.sights
    check_total((sight.bitmap for _, sight in sights if sight.bitmap), document.name)
    each = _options_for_each(sights, options, document)
    paintings, total = [], 0
    for (target, sight), own in zip(sights, each, strict=True):
        painter = PainterStyle.load(own.style)
        measures = Measures.of(own).under_skew(sight.skew, own)
        own, focus = focused(stage, target, sight, own)
        needed = _pixels_needed(sight.size, own.dot_count(painter), measures)
        look = sight.faded if measures.pen and sight.faded else sight.pixels
        pixels = look(needed if focus is None else min(FINEST * needed, MOST_PIXELS))
        dots = make_dots(pixels, technique_of(sight.size, measures, own, painter, focus))
        paintings.append((dots, sight.trim(pixels), own, as_settings(own, painter)))
        total += len(dots)
        if total > limits.DOTS:
            raise HuedotError(f"That dot size needs over {limits.DOTS:,} dots; make it larger.")
    refuse_missed(options.focus, [own for _, _, own, _ in paintings])
    pictures = []
    for (target, sight), (dots, trim, own, settings) in zip(sights, paintings, strict=True):
        geometry = sight.unskewed(dots.geometry)
        as_ellipses = wants_ellipses(own.shapes, total)
        coats = coats_of(dots, geometry, as_ellipses, own.drawn_ground, sight.skew)
        if own.paper and target.original is None:  # the page was made for these dots
            show_paper(document, own.paper)
        picture = DotPicture(coats, dots.size, trim, dots.opacity, settings)
        pictures.append((target, sight, picture))
    data = stage.stippled(pictures, _typed_inks(each))
    pens = pen_reports((dots for dots, *_ in paintings), stage.pen_labels)
    return Stippled(data, total, len(paintings), pens)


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


def _pixels_needed(size: tuple[float, float], count: int, measures: Measures) -> float:
    dot_size = measures.typical_dot
    expected = math.prod(size) / dot_size / dot_size * 3 if dot_size else count
    return max(min(PIXELS_A_DOT * expected, MOST_PIXELS), FEWEST_PIXELS)
