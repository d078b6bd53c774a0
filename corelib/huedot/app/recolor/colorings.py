"""A list of colourings, and their files and contact sheet."""

from collections.abc import Iterator
from itertools import batched
from pathlib import Path

from huedot.app.output import Output
from huedot.app.recolor.artwork_file import ArtworkFile
from huedot.app.recolor.coloring import Coloring
from huedot.color.naming import distinct, first_free, one_line, titles_for
from huedot.files import user_path
from huedot.threads import THREADS, in_parallel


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
                wanted = titles_for(coloring.named_colors, coloring.theme)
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
        for batch in batched(self[1:], THREADS, strict=False):
            captions = batch[0].artwork.captions
            # Threads gain only where something is rendered or compressed.
            if suffix != ".svg" or (captions and captions.patches):
                yield from in_parallel(lambda coloring: coloring.to_bytes(suffix), batch)
            else:
                yield from (coloring.to_bytes(suffix) for coloring in batch)

    def sheet(self, suffix: str = ".svg") -> bytes:
        """A page for each, with its name and colours: .svg, .svgz or .png."""
        from huedot.app.recolor.layout import sheet

        return sheet([[coloring] for coloring in self], suffix)

    def _repr_png_(self) -> bytes:
        return self.sheet(".png")


def numbered_paths(folder: Path, stem: str, count: int, suffix: str) -> list[Path]:
    return [folder / f"{stem}-{number:02}{suffix}" for number in range(1, count + 1)]
