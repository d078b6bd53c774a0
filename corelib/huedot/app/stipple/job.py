"""The Stipple job: a document or a bitmap, and options, to a document of dots."""

from dataclasses import replace
from pathlib import Path

from huedot.app.loading import Content
from huedot.app.output import packed
from huedot.app.stipple.conflicts import (
    note_bare_lengths,
    refuse_for_bitmap,
    refuse_for_document,
)
from huedot.app.stipple.lengths import CSS_DPI
from huedot.app.stipple.measures import Measures, as_printed
from huedot.app.stipple.output import is_bare, page_of_dots, png_of_dots
from huedot.app.stipple.pen_report import pen_reports
from huedot.app.stipple.settings import as_settings, paper_of
from huedot.app.stipple.sheet import Sheet
from huedot.app.stipple.stipple_options import StippleOptions
from huedot.app.stipple.stippled import Stippled
from huedot.app.stipple.techniques import technique_of
from huedot.bitmap import Bitmap
from huedot.bitmap.png_size import png_size
from huedot.pointillism.dot_options import read_inks
from huedot.pointillism.pipeline import make_dots
from huedot.pointillism.style import PainterStyle
from huedot.svg import Document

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
    bitmap.decode_ahead()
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
    pixels = bitmap.pixels(measures.pixels_needed(size, count))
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
    from huedot.app.stipple.document_job import DocumentJob, paint

    refuse_for_document(document, options)
    job = DocumentJob(document, options.select, options.focus)
    if first := job.sights[0][1].bitmap:
        first.decode_ahead()
    return job.written(paint(job.plans(options)))
