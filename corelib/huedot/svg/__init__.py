"""Reading, rendering and editing SVG; the only user of lxml. `app` takes these names alone."""

from typing import TYPE_CHECKING

from huedot.lazy import loader

if TYPE_CHECKING:
    from huedot.svg.blank_page import show_paper as show_paper
    from huedot.svg.document import Document as Document
    from huedot.svg.document import Element as Element
    from huedot.svg.document import href as href
    from huedot.svg.dots.dot_picture import Coat as Coat
    from huedot.svg.dots.dot_picture import DotPicture as DotPicture
    from huedot.svg.dots.dot_writer import dots_page as dots_page
    from huedot.svg.dots.markup import dots_markup as dots_markup
    from huedot.svg.dots.markup import mosaic_markup as mosaic_markup
    from huedot.svg.dots.markup import wants_ellipses as wants_ellipses
    from huedot.svg.dots.pen import Pen as Pen
    from huedot.svg.dots.result import Result as Result
    from huedot.svg.dots.result import find_results as find_results
    from huedot.svg.dots.sight import Sight as Sight
    from huedot.svg.dots.stage import Stage as Stage
    from huedot.svg.dots.targets import Target as Target
    from huedot.svg.dots.targets import topmost_shape as topmost_shape
    from huedot.svg.favourites import replace_records as replace_records
    from huedot.svg.favourites import stored_records as stored_records
    from huedot.svg.geometry import Box as Box
    from huedot.svg.geometry import length as length
    from huedot.svg.links import data_uri as data_uri
    from huedot.svg.links import embedded_bitmap as embedded_bitmap
    from huedot.svg.links import embedded_drawing as embedded_drawing
    from huedot.svg.links import image_name as image_name
    from huedot.svg.links import is_drawing as is_drawing
    from huedot.svg.rebasing import linked_files as linked_files
    from huedot.svg.rebasing import move_links as move_links
    from huedot.svg.rebasing import relative_links as relative_links
    from huedot.svg.rebasing import restore_links as restore_links
    from huedot.svg.rendering.page_png import document_png as document_png
    from huedot.svg.rendering.page_png import page_png as page_png
    from huedot.svg.rendering.purpose import Purpose as Purpose
    from huedot.svg.rendering.renderer import image_markup as image_markup
    from huedot.svg.rendering.renderer import render_png as render_png
    from huedot.svg.repaint.coverage import COVERAGE_PIXELS as COVERAGE_PIXELS
    from huedot.svg.repaint.coverage import Painter as Painter
    from huedot.svg.repaint.coverage import frame_for as frame_for
    from huedot.svg.repaint.coverage import measure as measure
    from huedot.svg.repaint.coverage import render_frame as render_frame
    from huedot.svg.repaint.coverage import survey as survey
    from huedot.svg.repaint.lettering import NO_LABEL as NO_LABEL
    from huedot.svg.repaint.lettering import Lettering as Lettering
    from huedot.svg.repaint.named_swatches import swatch_colors as swatch_colors
    from huedot.svg.repaint.paintwork import Paintwork as Paintwork
    from huedot.svg.repaint.parts import BY_COLOR as BY_COLOR
    from huedot.svg.repaint.parts import assign_parts as assign_parts
    from huedot.svg.repaint.repainter import Recoloring as Recoloring
    from huedot.svg.repaint.repainter import Repainter as Repainter
    from huedot.svg.repaint.swatch import Swatch as Swatch
    from huedot.svg.scene.scene import KEPT as KEPT
    from huedot.svg.sheet.contact_sheet import contact_sheet as contact_sheet
    from huedot.svg.sheet.content import CardContent as CardContent
    from huedot.svg.sheet.content import Exhibit as Exhibit
    from huedot.svg.sheet.content import Naming as Naming
    from huedot.svg.sheet.laying_out import lay_out_pages as lay_out_pages
    from huedot.svg.sheet.scope import artwork_page as artwork_page
    from huedot.svg.sheet.scope import has_captions as has_captions
    from huedot.svg.sheet.updating import known_names as known_names
    from huedot.svg.sheet.updating import with_true_names as with_true_names

__getattr__ = loader(
    __name__,
    {
        "blank_page": ("show_paper",),
        "document": ("Document", "Element", "href"),
        "dots.dot_picture": ("Coat", "DotPicture"),
        "dots.dot_writer": ("dots_page",),
        "dots.markup": ("dots_markup", "mosaic_markup", "wants_ellipses"),
        "dots.pen": ("Pen",),
        "dots.result": ("Result", "find_results"),
        "dots.sight": ("Sight",),
        "dots.stage": ("Stage",),
        "dots.targets": ("Target", "topmost_shape"),
        "favourites": ("replace_records", "stored_records"),
        "geometry": ("Box", "length"),
        "links": ("data_uri", "embedded_bitmap", "embedded_drawing", "image_name", "is_drawing"),
        "rebasing": ("linked_files", "move_links", "relative_links", "restore_links"),
        "rendering.page_png": ("document_png", "page_png"),
        "rendering.purpose": ("Purpose",),
        "rendering.renderer": ("image_markup", "render_png"),
        "repaint.coverage": (
            "COVERAGE_PIXELS",
            "Painter",
            "frame_for",
            "measure",
            "render_frame",
            "survey",
        ),
        "repaint.lettering": ("NO_LABEL", "Lettering"),
        "repaint.named_swatches": ("swatch_colors",),
        "repaint.paintwork": ("Paintwork",),
        "repaint.parts": ("BY_COLOR", "assign_parts"),
        "repaint.repainter": ("Recoloring", "Repainter"),
        "repaint.swatch": ("Swatch",),
        "scene.scene": ("KEPT",),
        "sheet.contact_sheet": ("contact_sheet",),
        "sheet.content": ("CardContent", "Exhibit", "Naming"),
        "sheet.laying_out": ("lay_out_pages",),
        "sheet.scope": ("artwork_page", "has_captions"),
        "sheet.updating": ("known_names", "with_true_names"),
    },
)
