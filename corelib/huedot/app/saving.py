"""Saving results so that nothing is lost: no input, no earlier result and no link."""

import os
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from huedot.app.sources import SVG_SUFFIXES, packed, read_source
from huedot.errors import HuedotError
from huedot.files import exists, is_folder, user_path, write_files
from huedot.inputs import Inputs, real_path
from huedot.svg.document import Document
from huedot.svg.rebasing import linked_files, move_links, relative_links

_SEPARATORS = (os.sep, os.altsep or os.sep)


class Output(NamedTuple):
    path: Path
    data: bytes
    generated: bool = False
    """Huedot made the name up, so the user has not agreed to replace what is there."""
    whole: bool = True
    """As an SVG, it holds all that its source did. A sheet does not."""


class SourceFile:
    """A drawing or a bitmap that has been read, and whose results can be saved."""

    def __init__(self, path: str | Path) -> None:
        path = user_path(path)
        self.source, self.path = read_source(path), path.absolute()
        self._itself = Inputs([path])

    def save(
        self,
        outputs: Iterable[Output],
        inputs: Inputs,
        folder: Path | None = None,
        force: bool = False,
    ) -> None:
        """All or none. `inputs` are the job's other files, and `folder` is made if need be."""
        write_files((self._ready(output, inputs, force) for output in outputs), folder)

    def _ready(self, output: Output, inputs: Inputs, force: bool) -> tuple[Path, bytes]:
        path, data = output.path, output.data
        suffix = path.suffix.lower() or ".svg"
        drawing = isinstance(self.source, Document) and suffix in SVG_SUFFIXES
        if drawing and self._moves_links(path):
            result = Document(data, str(path))
            move_links(result, self.path.parent, path.parent)
            data = packed(result.to_bytes(), suffix)
        if not exists(path):
            return path, data
        in_place = drawing and output.whole and path in self._itself
        if not in_place:
            for needed in (self._itself, inputs, self._linked):
                needed.spare(path)
        if output.generated and not force and _holds_other_content(path, data):
            raise HuedotError(
                f"{path} exists, with other content; choose another folder, or replace it "
                "with --force."
            )
        return path, data

    def _moves_links(self, target: Path) -> bool:
        beside = real_path(target.parent) == real_path(self.path.parent)
        return not beside and real_path(target) != real_path(self.path) and self._has_relative_links

    @cached_property
    def _has_relative_links(self) -> bool:
        return isinstance(self.source, Document) and any(relative_links(self.source))

    @cached_property
    def _linked(self) -> Inputs:
        return Inputs(linked_files(self.source) if isinstance(self.source, Document) else ())


def _holds_other_content(path: Path, data: bytes) -> bool:
    return path.is_file() and (path.stat().st_size != len(data) or path.read_bytes() != data)


def output_folder(output: str | Path, several: bool = False) -> Path | None:
    """The output, if it stands for a folder, as it must for `several` results."""
    path, slashed = user_path(output), str(output).endswith(_SEPARATORS)
    if is_folder(path):
        return path
    if not (several or slashed):
        return None
    if exists(path):
        raise HuedotError(f"{path} is a file, where a folder is needed; give -o a folder.")
    if not slashed and path.suffix.lower() in (*SVG_SUFFIXES, ".png"):
        raise HuedotError(
            f"There are several results, and {path} is not a folder; give -o a folder."
        )
    return path


def output_file(output: str | Path) -> Path:
    if str(output).endswith(_SEPARATORS):
        raise HuedotError(f"{output} names a folder, where a file is needed; add the file's name.")
    return user_path(output)
