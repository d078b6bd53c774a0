"""Options that would contradict each other or do nothing. `Technique` refuses its own."""

from huedot.app.stipple.lengths import ends, pixels, unit_of
from huedot.app.stipple.output import is_bare
from huedot.app.stipple.stipple_options import StippleOptions
from huedot.bitmap import Bitmap
from huedot.color.spelling import as_rgb, to_hex
from huedot.errors import HuedotError, notify
from huedot.svg import Document


def is_drawn_color(ground: str) -> bool:
    return ground.lower() != "auto" and not is_bare(ground)


def refuse_conflicts(options: StippleOptions) -> None:
    ground, paper = options.ground, options.paper
    if options.pen is not None and is_drawn_color(ground):
        raise HuedotError(
            f"A plotter would draw the ground too; give its colour as the paper (--paper {ground})."
        )
    if options.pen is not None and options.shapes != StippleOptions.shapes:
        raise HuedotError("A pen's dots are strokes, and have no other shapes; leave those out.")
    if paper and is_drawn_color(ground) and to_hex(as_rgb(ground)) != paper:
        raise HuedotError("The ground would hide the paper's colour; give only one of them.")
    if paper and not (options.shows_paper or options.page):
        raise HuedotError(
            "Paint hides the paper; give inks or a pen too, or draw that colour under the dots "
            "with --ground."
        )
    if options.margin is not None and options.page is None:
        raise HuedotError("A margin needs a page; give one, such as --page A4.")


def note_bare_lengths(options: StippleOptions) -> None:
    """Pens, gaps and margins are thought of in millimetres."""
    for name in ("pen", "gap", "margin"):
        if isinstance(typed := getattr(options, name), str):
            text = ends(typed)[0]
            if pixels(text) and not unit_of(text):
                notify(f"The {name} has no unit, so it is in px; for millimetres, write {text}mm.")


def refuse_for_bitmap(bitmap: Bitmap, options: StippleOptions) -> None:
    if options.select:
        raise HuedotError(f"{bitmap.name} is a bitmap, with no objects to select; leave that out.")
    if options.focus:
        raise HuedotError(
            f"{bitmap.name} is a bitmap, with no shape to focus on; import it into an SVG, and "
            "draw one over it there."
        )
    if options.again:
        raise HuedotError(f"{bitmap.name} is a bitmap; to run dots again, give their SVG.")
    if bitmap.frames > 1:
        raise HuedotError(
            f"{bitmap.name} has {bitmap.frames} frames or pages, and Stipple paints one; "
            "save that one as a PNG."
        )


def refuse_for_document(document: Document, options: StippleOptions) -> None:
    if options.page is not None or options.margin is not None:
        raise HuedotError(
            f"{document.name} has its own page, and --page and --margin are for a bitmap; "
            "leave them out, and set the page in Inkscape."
        )
