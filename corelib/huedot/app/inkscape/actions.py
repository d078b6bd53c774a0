"""The dialogs' front: Inkscape's arguments to a job, and the result to standard output."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

from huedot.app.inkscape.dialog import Dialog
from huedot.app.inkscape.folders import bundle_folder
from huedot.app.recolor.grouping import Grouping
from huedot.app.recolor.wishes import Wishes
from huedot.app.terminal import complain, one_line, standard_output
from huedot.app.training_options import TrainingOptions
from huedot.errors import HuedotError, collected_notes
from huedot.files import user_path
from huedot.options.numbers import whole
from huedot.styles import store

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
    from huedot.app.inkscape.stippling import stipple_as_asked

    return stipple_as_asked(dialog)


def train(dialog: Dialog) -> bytes:
    """Prints the progress, a line at a time, and lastly what to tell the user."""
    from huedot.app.inkscape.installation import refresh_style_lists
    from huedot.app.training import train_style

    folder, kind = user_path(dialog.get("folder", ".")), dialog.get("kind", "patterns")
    if folder.resolve() == Path.cwd():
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
    from huedot.app.inkscape.session import Session

    Session(dialog.document(), Grouping(select=dialog.selection), dialog.inputs).serve()
    return b""


def stipple_window(dialog: Dialog) -> bytes:
    from huedot.app.inkscape.stipple_session import serve

    serve(dialog)
    return b""


def _with_selection(argv: Sequence[str]) -> list[str]:
    """It may not fit a command line, so the launcher sends it as the first line of input."""
    if "--more-on-stdin" not in argv:
        return list(argv)
    return [*os.fsdecode(sys.stdin.buffer.readline().rstrip(b"\n")).split("\0"), *argv]


def main(argv: Sequence[str]) -> int:
    dialog = Dialog(_with_selection(argv))
    if bundle := bundle_folder():  # a freshly unzipped one has yet to list the user's styles
        from huedot.app.inkscape import style_lists

        style_lists.refresh(bundle)
    actions = {
        "recolor": recolor,
        "stipple": stipple,
        "train": train,
        "gallery": gallery,
        "stipple-window": stipple_window,
    }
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
