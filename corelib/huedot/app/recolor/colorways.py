"""A list of colourways of a collection, and their files, sheet and palette."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from huedot.app.output import Output, distinct_stems
from huedot.app.recolor.colorings import Colorings, numbered_paths
from huedot.app.recolor.colorway import Colorway
from huedot.files import user_path, write_files


class Colorways(list[Colorway]):
    """Best first."""

    @property
    def wholes(self) -> Colorings:
        return Colorings(colorway.whole for colorway in self)

    def save(self, folder: str | Path, force: bool = False) -> list[Path]:
        """As STEM.svg, or for several colourways as STEM-01.svg and so on. All or none.

        Files with other content are replaced only with `force`.
        """
        folder = user_path(folder)
        stems = distinct_stems([member.origin.path for member in self[0].collection.members])
        targets = self.targets(folder, stems, numbered=len(self) > 1)
        self.write(targets, (), folder, force)
        return [path for paths in targets for path in paths]

    def targets(self, folder: Path, stems: Iterable[str], numbered: bool) -> list[list[Path]]:
        """For each file, a path for each colourway."""
        suffixes = (member.suffixes[0] for member in self[0].collection.members)
        return [
            numbered_paths(folder, stem, len(self), suffix)
            if numbered
            else [folder / f"{stem}{suffix}"]
            for stem, suffix in zip(stems, suffixes, strict=True)
        ]

    def write(
        self,
        targets: Iterable[list[Path]],
        others: Iterable[Output],
        folder: Path | None = None,
        force: bool = False,
    ) -> None:
        """`others` are outputs of the whole collection, such as its sheet."""
        collection, inputs = self[0].collection, self[0].whole.inputs

        def contents() -> Iterator[tuple[Path, bytes]]:
            for output in others:
                yield collection.origin.ready(output, inputs, force)
            for number, paths in enumerate(targets):
                member = collection.members[number]
                colorings = Colorings(colorway.colorings[number] for colorway in self)
                for path, data in zip(paths, colorings.files(member.suffixes[0]), strict=True):
                    yield member.origin.ready(Output(path, data, generated=True), inputs, force)

        write_files(contents(), folder)

    def sheet(self, suffix: str = ".svg") -> bytes:
        """Each colourway on all the files."""
        from huedot.app.recolor.layout import sheet

        labels = [member.origin.path.stem for member in self[0].collection.members]
        return sheet([colorway.colorings for colorway in self], suffix, labels)

    def _repr_png_(self) -> bytes:
        return self.sheet(".png")
