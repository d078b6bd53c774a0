"""A list of colourings, and their files and contact sheet."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from huedot.app.output import Output, packed
from huedot.app.recolor.artwork_file import ArtworkFile
from huedot.app.recolor.coloring import Coloring
from huedot.color.naming import distinct, first_free, one_line, titles_for
from huedot.color.spelling import as_rgb
from huedot.files import user_path
from huedot.svg import Purpose, render_png
from huedot.threads import THREADS, in_parallel

if TYPE_CHECKING:
    from huedot.svg import SheetEntry


class Colorings(list[Coloring]):
    """Best first."""

    @property
    def titles(self) -> list[str]:
        """The name of each colourway: the user's, or else one from its colours. All differ."""
        titles: dict[int, str] = {}
        for number, coloring in enumerate(self):
            if title := one_line(coloring.title):
                titles[number] = distinct(title, titles.values())
        for number, coloring in enumerate(self):
            if number not in titles:
                colors = list(map(as_rgb, coloring.palette))
                wanted = titles_for(colors, coloring.names, coloring.theme)
                titles[number] = first_free(wanted, titles.values())
        return [titles[number] for number in range(len(self))]

    def save(self, folder: str | Path, force: bool = False) -> list[Path]:
        """As STEM-01.svg and so on. Files with other content are replaced only with `force`."""
        folder, artwork = user_path(folder), self[0].artwork
        stem = artwork.origin.path.stem if isinstance(artwork, ArtworkFile) else ""
        paths = numbered_paths(folder, stem, len(self), artwork.suffixes[0])
        results = zip(paths, self.files(artwork.suffixes[0]), strict=True)
        self[0]._write((Output(*result, generated=True) for result in results), folder, force)
        return paths

    def files(self, suffix: str) -> Iterator[bytes]:
        """Made as they are asked for, a few at a time, since each may be large."""
        for coloring in self[:1]:  # alone, as it prepares what the rest share
            yield coloring.to_bytes(suffix)
        for start in range(1, len(self), THREADS):
            batch = self[start : start + THREADS]
            if suffix == ".svg":
                yield from (coloring.to_bytes(suffix) for coloring in batch)
            else:
                yield from in_parallel(lambda coloring: coloring.to_bytes(suffix), batch)

    def sheet(self, suffix: str = ".svg") -> bytes:
        from huedot.svg import contact_sheet

        artwork = self[0].artwork
        entries = self.entries(Purpose.PREVIEW if suffix == ".png" else Purpose.EDITING)
        svg = contact_sheet(entries, artwork.frame, artwork.subject.paper)
        return render_png(svg) if suffix == ".png" else packed(svg, suffix)

    def entries(self, purpose: Purpose) -> list[SheetEntry]:
        from huedot.svg import SheetEntry

        return [
            SheetEntry(
                f"Colouring {number}", coloring.markup(purpose), list(map(as_rgb, coloring.palette))
            )
            for number, coloring in enumerate(self, 1)
        ]

    def _repr_png_(self) -> bytes:
        return self.sheet(".png")


def numbered_paths(folder: Path, stem: str, count: int, suffix: str) -> list[Path]:
    return [folder / f"{stem}-{number:02}{suffix}" for number in range(1, count + 1)]
