"""An input, whose results are saved so that no input, earlier result or link is lost."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from huedot.app.loading import load
from huedot.app.output import SVG_SUFFIXES, Output, packed
from huedot.errors import HuedotError
from huedot.files import user_path, write_files
from huedot.inputs import Inputs
from huedot.svg import Document, linked_files, move_links, relative_links


class InputFile:
    """A drawing or a bitmap that has been read, and whose results can be saved."""

    def __init__(self, path: str | Path) -> None:
        path = user_path(path)
        self.content, self.path = load(path), path.absolute()
        self._itself = Inputs([path])

    def save(
        self,
        outputs: Iterable[Output],
        inputs: Inputs,
        folder: Path | None = None,
        force: bool = False,
    ) -> None:
        """All or none. `inputs` are the job's other files, and `folder` is made if need be."""
        write_files((self.ready(output, inputs, force) for output in outputs), folder)

    def ready(self, output: Output, inputs: Inputs, force: bool) -> tuple[Path, bytes]:
        """What to write, with its links still leading where they did. Raises if it may not be."""
        path, data = output.path, output.data
        suffix = path.suffix.lower() or ".svg"
        drawing = isinstance(self.content, Document) and suffix in SVG_SUFFIXES
        if drawing:
            data = self.relinked(data, path, suffix)
        if not path.exists():
            return path, data
        in_place = drawing and output.whole and path in self._itself
        if not in_place:
            for needed in (self._itself, inputs, self.linked):
                needed.spare(path)
        if output.generated and not force and _holds_other_content(path, data):
            raise HuedotError(
                f"{path} exists, with other content; choose another folder, or replace it "
                "with --force."
            )
        return path, data

    def relinked(self, svg: bytes, target: Path, suffix: str = ".svg") -> bytes:
        """A result whose links lead from `target` to where they did from here."""
        if not self._moves_links(target):
            return svg
        result = Document(svg, str(target))
        move_links(result, self.path.parent, target.parent)
        return packed(result.to_bytes(), suffix)

    def _moves_links(self, target: Path) -> bool:
        beside = target.parent.resolve() == self.path.parent.resolve()
        return not beside and target.resolve() != self.path.resolve() and self.has_relative_links

    @cached_property
    def has_relative_links(self) -> bool:
        return isinstance(self.content, Document) and any(relative_links(self.content))

    @cached_property
    def linked(self) -> Inputs:
        return Inputs(linked_files(self.content) if isinstance(self.content, Document) else ())


def _holds_other_content(path: Path, data: bytes) -> bool:
    return path.is_file() and (path.stat().st_size != len(data) or path.read_bytes() != data)
