"""The Stipple dialog: the page that is open says what the dots are for, and only it counts."""

from contextlib import nullcontext
from pathlib import Path
from typing import Any

from huedot.app.inkscape.dialog import Dialog
from huedot.app.stipple.job import stipple_content
from huedot.app.stipple.lengths import RANGE, ends
from huedot.app.stipple.measures import Measures
from huedot.app.stipple.settings import (
    paper_of,
    recorded_focus,
    recorded_settings,
    selected_results,
    show_chosen_paper,
)
from huedot.app.stipple.stipple_options import StippleOptions
from huedot.errors import HuedotError, notify, without_remarks
from huedot.files import write_files
from huedot.inputs import Inputs
from huedot.options.numbers import whole
from huedot.pointillism.dot_options import Inks
from huedot.svg import Document, linked_files

EVERY_PAGE = ("brightness", "contrast", "detail", "seed")


def stipple_as_asked(dialog: Dialog) -> bytes:
    document, settings = dialog.document(), dialog.get("settings", "dialog")
    if settings == "show":
        for recorded in recorded_settings(document, dialog.selection):
            notify(str(recorded))
        return b""
    purpose = dialog.get("purpose", "painting")
    page = dialog.page(purpose)
    page.values |= {name: dialog.get(name) for name in EVERY_PAGE}
    if settings == "again":
        options = StippleOptions(select=dialog.selection, again=True)
    else:
        options = _options(purpose, page, document)
    show_chosen_paper(document, options)
    # Only on request: a message halts Inkscape's batch mode, and every live preview.
    reports = page.get("report") == "true"
    with dialog.inputs.recording(), nullcontext() if reports else without_remarks():
        result = stipple_content(document, options)
        if page.get("png") == "true":
            _save_png(Document(result.data, document.name, document.folders), page, options)
    if reports:
        for pen in result.pens:
            notify(str(pen))
    return result.data


def _options(purpose: str, page: Dialog, document: Document) -> StippleOptions:
    derived: dict[str, Any] = {
        name: RANGE.join(ends(typed, bare_unit="mm"))
        for name in Measures._fields
        if (typed := page.get(name))
    }
    if purpose == "painting":
        derived["style"] = _style(page)
    elif purpose == "cut":
        is_lit = page.get("holes") == "light"
        derived.update(inks="white" if is_lit else "black", paper="black" if is_lit else None)
    else:
        derived["inks"] = _inks(page)
    if purpose == "plot" and not page.get("pen"):
        raise HuedotError("A plot needs the pen's width; type one, such as 0.5mm.")
    focus = _focus(page, document) if page.get("mark_focus") == "true" else ()
    return page.options(StippleOptions, select=page.selection, focus=focus, **derived)


def _style(page: Dialog) -> str | Path:
    if page.file("style_file") and page.get("style") != "/file":
        raise HuedotError(
            "A style file is named under More, but another painter is chosen; clear that box, "
            "or set Painter to the style file."
        )
    return page.style("paintings", StippleOptions.style)


def _inks(page: Dialog) -> Inks:
    typed, file = page.get("inks"), page.file("inks_file")
    if typed and file:
        raise HuedotError("Inks are both typed and in a palette file; clear one of those boxes.")
    return typed or file or "black"


def _focus(page: Dialog, document: Document) -> list[str]:
    """A focus is hidden once it is used, and so is hard to select for a rerun."""
    from huedot.svg import topmost_shape

    if shape := topmost_shape(document, page.selection):
        return [shape]
    results = selected_results(document, page.selection)
    if shapes := [name for found in results for name in recorded_focus(found.settings, document)]:
        return shapes
    raise HuedotError(
        "No shape is selected to mark the focus; draw one over the picture and select both, "
        "or untick that box."
    )


def _save_png(document: Document, page: Dialog, options: StippleOptions) -> None:
    from huedot.svg import document_png

    path = page.file("png_file")
    if path is None or path.suffix.lower() != ".png":
        raise HuedotError("A PNG is to be saved, but no .png file is named; name one.")
    png = document_png(document, whole(page.get("png_width", "2480")), paper_of(document, options))
    Inputs([*page.inputs, *linked_files(document)]).spare(path)
    write_files([(path, png)])
