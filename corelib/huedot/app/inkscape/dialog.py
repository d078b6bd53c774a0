"""What Inkscape passes to an extension."""

import copy
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

from huedot.errors import HuedotError, notify
from huedot.files import read_file, user_path
from huedot.inputs import Inputs
from huedot.options.options import Options
from huedot.styles import store
from huedot.svg import Document, restore_links


class Dialog:
    """What Inkscape passes: --name=value for each control, --id for each object, then a file."""

    def __init__(self, argv: Sequence[str]) -> None:
        pairs = []
        for word in argv:
            if word.startswith("--"):
                name, _, text = word.removeprefix("--").partition("=")
                pairs.append((name, text))
        self.values = {name: text.strip() for name, text in pairs}
        self.selection = [text for name, text in pairs if name == "id"]
        self._file = Path(argv[-1])
        self._saved_as = Path(os.environ.get("DOCUMENT_PATH") or self._file)
        self.inputs = Inputs([self._file, self._saved_as])

    def get(self, name: str, default: str = "") -> str:
        return self.values.get(name) or default

    def page(self, name: str) -> Self:
        """With that page's controls, which are called PAGE_NAME, under their short names."""
        prefix, page = f"{name}_", copy.copy(self)
        page.values = {
            control.removeprefix(prefix): text
            for control, text in self.values.items()
            if control.startswith(prefix)
        }
        return page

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

    def options[Kind: Options](self, kind: type[Kind], **derived: Any) -> Kind:
        """From the controls that are named as its fields are, and the `derived` values."""
        values: dict[str, Any] = {
            name: option.parse(text)
            for name, option in kind.definitions().items()
            if (text := self.get(name)) and name not in derived
        }
        return kind(**values, **derived)

    def file(self, name: str) -> Path | None:
        """A file chooser that was left empty may give a folder."""
        path = user_path(self.get(name, "."))
        return None if path.is_dir() else path

    def colors(self, name: str) -> str | Path | None:
        """From a list of ways to give them, with its text box and file chooser."""
        way, typed = self.get(f"{name}_source", "any"), self.get(f"{name}_typed")
        if typed and way in ("own", "file"):
            raise HuedotError(
                f"A {name} is typed in, but the list above it asks for other colours; "
                "clear that box, or choose Typed below."
            )
        if typed:
            way = "typed"
        if way != "file":
            self._note_unused(f"{name}_file", name.capitalize())
        chosen = {"typed": typed, "file": self.file(f"{name}_file"), "own": "own"}
        if way in chosen and not chosen[way]:
            raise HuedotError(
                f"The {name} should be {'typed in' if way == 'typed' else 'in a file'}, but "
                "that box is empty; fill it in."
            )
        return chosen.get(way)

    def style(self, kind: str, default: object) -> str | Path:
        name = self.get("style", str(default))
        if name == "/file":
            if file := self.file("style_file"):
                return file
            raise HuedotError("The style is to come from a file, but none is chosen; choose one.")
        self._note_unused("style_file", "Style")
        if name == "/latest":
            trained = [style.path for style in store.trained_of_kind(kind).values()]
            if not trained:
                raise HuedotError(
                    "You have not trained a style yet; use Extensions > Huedot > Train a Style."
                )
            return max(trained, key=lambda path: path.stat().st_mtime)
        return name

    def _note_unused(self, chooser: str, menu: str) -> None:
        """No error, as Inkscape remembers a path for ever, even once its file is gone."""
        file = self.file(chooser)
        if file and file.is_file():
            notify(f"{file.name} was not used; set {menu} to the file, or clear that box.")
