"""The palette file that holds the colours of a job's suggestions."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from huedot.app.output import Output, output_file
from huedot.app.recolor.colorings import Colorings
from huedot.color.palettes import PALETTE_SUFFIXES, NamedColor, colorways_file
from huedot.color.spelling import Rgb
from huedot.errors import HuedotError
from huedot.files import write_files

NamedColorway = tuple[str, list[NamedColor]]


def named_colorway(title: str, names: Mapping[Rgb, str]) -> NamedColorway:
    return title, [NamedColor(rgb, name) for rgb, name in names.items()]


def named_colorways(colorings: Colorings, prefix: str = "") -> list[NamedColorway]:
    return [
        named_colorway(prefix + title, coloring.named_colors)
        for title, coloring in zip(colorings.titles, colorings, strict=True)
    ]


class PaletteOutput:
    def __init__(self, path: str | Path) -> None:
        self._path = output_file(path)
        if self._path.suffix.lower() not in PALETTE_SUFFIXES:
            raise HuedotError(
                f"Cannot write {self._path}; end the name in {' or '.join(PALETTE_SUFFIXES)}."
            )
        self._of_batch: list[NamedColorway] = []

    def output(self, colorways: Sequence[NamedColorway]) -> Output:
        data = colorways_file(self._path.stem, colorways, self._path.suffix)
        return Output(self._path, data, whole=False)

    @contextmanager
    def adding(self, colorways: Sequence[NamedColorway]) -> Iterator[list[Output]]:
        """For each file of a batch: what to save with its results.

        The palette goes with the first, so that nothing is written unless it can be too.
        """
        yield [] if self._of_batch else [self.output(colorways)]
        # With --set, each file brings the same one.
        self._of_batch += [each for each in colorways if each not in self._of_batch[-1:]]

    def complete(self) -> None:
        """After a batch: write it again, with the colourways of every file that succeeded."""
        if self._of_batch:
            write_files([self.output(self._of_batch)[:2]])
