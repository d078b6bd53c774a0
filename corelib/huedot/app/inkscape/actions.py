"""The dialogs' front: Inkscape's arguments to a job, and the result to standard output."""

import sys
from collections.abc import Sequence
from pathlib import Path

from huedot.app.inkscape.dialog import Dialog
from huedot.app.recolor.grouping import Grouping
from huedot.app.recolor.wishes import Wishes
from huedot.app.stipple.stipple_options import StippleOptions
from huedot.app.terminal import complain, one_line, standard_output
from huedot.app.training_options import TrainingOptions
from huedot.errors import HuedotError, collected_notes, notify
from huedot.files import user_path, write_files
from huedot.inputs import Inputs, real_path
from huedot.options.numbers import decimal, whole
from huedot.styles import store
from huedot.svg import Document, linked_files

USER_ERROR = 2  # the launcher shows our message, where other failures get its own
NOTE = "Huedot note: "  # after a success, the launcher shows only lines that start so


def recolor(dialog: Dialog) -> bytes:
    from huedot.app.recolor.artwork import Artwork
    from huedot.app.recolor.job import suggest_for

    use = dialog.get("selection", "select")
    if use != "select" and not dialog.selection:
        raise HuedotError(
            "Nothing is selected; select some objects, or set Selection to Recolour only it."
        )
    groups = whole(dialog.get("groups", "0")) or None
    artwork = Artwork(
        dialog.document(), dialog.options(Grouping, groups=groups, **{use: dialog.selection})
    )
    wishes = dialog.options(
        Wishes,
        style=dialog.style("patterns", Wishes.style),
        palette=dialog.colors("palette"),
        match=dialog.file("match"),
    )
    if len(set(artwork.kept)) == len(artwork.groups):
        raise HuedotError("Every colour is kept, so nothing would change; keep fewer.")
    number = whole(dialog.get("suggestion", "1"))
    found = suggest_for(artwork, number, wishes)
    return found[(number - 1) % len(found)].to_bytes()


def stipple(dialog: Dialog) -> bytes:
    from huedot.app.stipple.job import stipple_content
    from huedot.app.stipple.settings import recorded_settings

    document, settings = dialog.document(), dialog.get("settings", "dialog")
    if settings == "show":
        for recorded in recorded_settings(document, dialog.selection):
            notify(str(recorded))
        return b""
    if settings == "again":
        options = StippleOptions(select=dialog.selection, again=True)
    else:
        options = _stipple_options(dialog, document)
    with dialog.inputs.recording():
        result = stipple_content(document, options).data
        if dialog.get("png") == "true":
            _save_png(Document(result, document.name, document.folders), dialog)
    return result


def _stipple_options(dialog: Dialog, document: Document) -> StippleOptions:
    sizing, ground = dialog.get("sizing", "painter"), dialog.get("ground", StippleOptions.ground)
    aspect, counted = decimal(dialog.get("aspect", "0")), dialog.get("inks_source") == "count"
    paper = f"#{whole(dialog.get('paper', '-1')) >> 8 & 0xFFFFFF:06x}"  # from RGBA
    inks = whole(dialog.get("inks_count", "1")) if counted else dialog.colors("inks")
    return dialog.options(
        StippleOptions,
        select=dialog.selection,
        focus=_focus(dialog, document) if dialog.get("mark_focus") == "true" else (),
        style=dialog.style("paintings", StippleOptions.style),
        dots=whole(dialog.get("dots")) if sizing == "count" else None,
        dot_size=dialog.get("dot_size") + sizing if sizing in ("mm", "px") else None,
        fidelity=decimal(dialog.get("faithfulness", "0")) if inks is None else None,
        aspect=aspect if dialog.get("own_aspect") == "true" else None,
        ground=paper if ground == "paper" else ground,
        inks=inks,
    )


def _focus(dialog: Dialog, document: Document) -> list[str]:
    """A focus is hidden once it is used, and so is hard to select for a rerun."""
    from huedot.app.stipple.settings import recorded_focus, selected_results
    from huedot.svg import topmost_shape

    if shape := topmost_shape(document, dialog.selection):
        return [shape]
    results = selected_results(document, dialog.selection)
    if shapes := [name for result in results for name in recorded_focus(result, document)]:
        return shapes
    raise HuedotError(
        "No shape is selected to mark the focus; draw one over the picture and select both, "
        "or untick that box."
    )


def _save_png(document: Document, dialog: Dialog) -> None:
    from huedot.svg import document_png

    path = dialog.file("png_file")
    if path is None or path.suffix.lower() != ".png":
        raise HuedotError("A PNG is to be saved, but no .png file is named; name one.")
    png = document_png(document, whole(dialog.get("png_width", "2480")))
    Inputs([*dialog.inputs, *linked_files(document)]).spare(path)
    write_files([(path, png)])


def train(dialog: Dialog) -> bytes:
    """Prints the progress, a line at a time, and lastly what to tell the user."""
    from huedot.app.inkscape.installation import refresh_style_lists
    from huedot.app.training import train_style

    folder, kind = user_path(dialog.get("folder", ".")), dialog.get("kind", "patterns")
    if real_path(folder) == Path.cwd():
        raise HuedotError("No folder is chosen; choose the one that holds your examples.")
    path = store.place_for(dialog.get("name") or folder.name)
    skipped: list[HuedotError] = []
    with collected_notes() as notes:
        style = train_style(
            kind,
            folder,
            dialog.options(TrainingOptions),
            lambda done: print(f"{done:.3f}", flush=True),
            skipped.append,
        )
    style.save(path)
    refresh_style_lists()
    left_out = f" {len(skipped)} left out, first: {skipped[0]}" if skipped else ""
    if notes:
        left_out += f" Notes: {len(notes)}, first: {notes[0]}"
    return one_line(
        f'{style.description}. In {store.JOBS[kind]}, choose the style "The last one I trained"; '
        f'once Inkscape restarts, it is listed as "{path.stem}" too.{left_out}'
    ).encode()


def gallery(dialog: Dialog) -> bytes:
    from huedot.app.inkscape.session import serve

    serve(dialog.document(), Grouping(select=dialog.selection), dialog.inputs)
    return b""


def main(argv: Sequence[str]) -> int:
    dialog = Dialog(argv)
    actions = {"recolor": recolor, "stipple": stipple, "train": train, "gallery": gallery}
    action = dialog.get("action")
    try:
        with collected_notes() as notes:
            result = actions[action](dialog)
        with standard_output():
            sys.stdout.buffer.write(result)
    except HuedotError as error:
        complain(error)
        return USER_ERROR
    if action in ("recolor", "stipple"):  # the others have windows, which show their notes
        for note in notes:
            complain(NOTE + note)
    return 0
