"""The dialogs' front: Inkscape's arguments to a job, and the result to standard output."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypeVar

from huedot.app.numbers import decimal, whole
from huedot.app.options import Grouping, Options, StippleOptions, Wishes
from huedot.app.terminal import complain, one_line, standard_output
from huedot.errors import HuedotError, collected_notes, notify
from huedot.files import is_folder, read_file, user_path, write_files
from huedot.inputs import Inputs, real_path
from huedot.styles import store
from huedot.svg.document import Document
from huedot.svg.rebasing import linked_files, restore_links

Kind = TypeVar("Kind", bound=Options)
USER_ERROR = 2  # the launcher shows our message, where other failures get its own
NOTE = "Huedot note: "  # after a success, the launcher shows only lines that start so


class Dialog:
    """What Inkscape passes: --name=value for each control, --id for each object, then a file."""

    def __init__(self, argv: Sequence[str]) -> None:
        pairs = [word[2:].partition("=")[::2] for word in argv if word.startswith("--")]
        self.values = {name: text.strip() for name, text in pairs}
        self.selection = [text for name, text in pairs if name == "id"]
        self._file = Path(argv[-1])
        self._saved_as = Path(os.environ.get("DOCUMENT_PATH") or self._file)
        self.inputs = Inputs([self._file, self._saved_as])

    def get(self, name: str, default: str = "") -> str:
        return self.values.get(name) or default

    def document(self) -> Document:
        temporary = self._file.parent
        home = self._saved_as.parent
        name = "The document" if self._saved_as == self._file else self._saved_as.name
        document = Document(read_file(self._file), name, [home, temporary])
        if self.get("inkscape") and home != temporary:
            restore_links(
                document, temporary, home, tuple(map(int, self.get("inkscape").split(".")))
            )
        return document

    def options(self, kind: type[Kind], **derived: Any) -> Kind:
        """From the controls that are named as its fields are, and the `derived` values."""
        values: dict[str, Any] = {
            name: spec.parse(text) if spec.metavar else text == "true"
            for name, (_, spec) in kind.specs().items()
            if (text := self.get(name)) and name not in derived
        }
        return kind(**values, **derived)

    def file(self, name: str) -> Path | None:
        """A file chooser that was left empty may give a folder."""
        path = user_path(self.get(name, "."))
        return None if is_folder(path) else path

    def colors(self, name: str) -> str | Path | None:
        """From a choice of source, with its text box and file chooser."""
        source = self.get(f"{name}_source")
        chosen = {
            "typed": self.get(f"{name}_typed"),
            "file": self.file(f"{name}_file"),
            "own": "own",
        }
        if source in chosen and not chosen[source]:
            raise HuedotError(
                f"The {name} should be {'typed in' if source == 'typed' else 'in a file'}, but "
                "that box is empty; fill it in."
            )
        return chosen.get(source)

    def style(self, kind: str, default: str) -> str | Path:
        name = self.get("style", default)
        if name == "/file":
            if file := self.file("style_file"):
                return file
            raise HuedotError("The style is to come from a file, but none is chosen; choose one.")
        if name == "/latest":
            trained = [p for p in store.styles_of_kind(kind).values() if p.parent != store.BUNDLED]
            if not trained:
                raise HuedotError(
                    "You have not trained a style yet; use Extensions > Huedot > Train a Style."
                )
            return max(trained, key=lambda path: path.stat().st_mtime)
        return name


def recolor(dialog: Dialog) -> bytes:
    from huedot.app.artwork import Artwork
    from huedot.app.recoloring import suggest_for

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
        style=dialog.style("patterns", "default"),
        palette=dialog.colors("palette"),
        match=dialog.file("match"),
    )
    if len(set(artwork.kept)) == len(artwork.groups):
        raise HuedotError("Every colour is kept, so nothing would change; keep fewer.")
    number = whole(dialog.get("suggestion", "1"))
    found = suggest_for(artwork, number, wishes)
    return found[(number - 1) % len(found)].to_bytes()


def stipple(dialog: Dialog) -> bytes:
    from huedot.app.stipple_settings import recorded_settings
    from huedot.app.stippling import stipple_source

    document, settings = dialog.document(), dialog.get("settings", "dialog")
    if settings == "show":
        for recorded in recorded_settings(document, dialog.selection):
            notify(str(recorded))
        return b""
    if settings == "again":
        options = StippleOptions(select=dialog.selection, again=True)
    else:
        options = _stipple_options(dialog)
    with dialog.inputs.recording():
        result = stipple_source(document, options).data
        if dialog.get("png") == "true":
            _save_png(Document(result, document.name, document.folders), dialog)
    return result


def _stipple_options(dialog: Dialog) -> StippleOptions:
    unit, ground = dialog.get("size_by", "count"), dialog.get("ground", "auto")
    aspect, counted = decimal(dialog.get("aspect", "0")), dialog.get("inks_source") == "count"
    paper = f"#{whole(dialog.get('paper', '-1')) >> 8 & 0xFFFFFF:06x}"  # from RGBA
    return dialog.options(
        StippleOptions,
        select=dialog.selection,
        style=dialog.style("paintings", "seurat"),
        dot_size=None if unit == "count" else dialog.get("dot_size") + unit,
        aspect=aspect if dialog.get("own_aspect") == "true" else None,
        ground=paper if ground == "paper" else ground,
        inks=whole(dialog.get("inks_count", "1")) if counted else dialog.colors("inks"),
    )


def _save_png(document: Document, dialog: Dialog) -> None:
    from huedot.app.previews import document_png

    path = dialog.file("png_file")
    if path is None or path.suffix.lower() != ".png":
        raise HuedotError("A PNG is to be saved, but no .png file is named; name one.")
    png = document_png(document, whole(dialog.get("png_width", "2480")))
    Inputs([*dialog.inputs, *linked_files(document)]).spare(path)
    write_files([(path, png)])


def train(dialog: Dialog) -> bytes:
    """Prints the progress, a line at a time, and lastly what to tell the user."""
    from huedot.app.installation import refresh_style_lists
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
            dialog.get("base", "default"),
            0,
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
    from huedot.app.gallery import serve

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
