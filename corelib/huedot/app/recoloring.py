"""The Recolour job: artwork and wishes to colourings."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from huedot.app.artwork import Artwork
from huedot.app.options import Grouping, Wishes
from huedot.app.saving import Output, SourceFile, output_file
from huedot.app.sources import Source, output_format, packed
from huedot.app.subjects import subject_of
from huedot.app.wishes import constraints_for, fixes_for, read_pairs
from huedot.arrays import Bytes
from huedot.bitmap import encode_png, on_paper
from huedot.color.spelling import Color, Rgb, as_rgb, to_hex
from huedot.errors import HuedotError
from huedot.files import user_path
from huedot.inputs import Inputs
from huedot.recolor.suggestions import PAGE, factor_scores, suggest
from huedot.svg.coverage import render_frame
from huedot.svg.paints import Swatch
from huedot.svg.purpose import Purpose
from huedot.svg.rendering import render_png
from huedot.svg.scene import KEPT
from huedot.threads import THREADS, in_parallel

if TYPE_CHECKING:
    from huedot.svg.sheets import Entry


class ArtworkFile(Artwork):
    """Artwork that was read from a file, and whose colourings can be saved."""

    def __init__(self, path: str | Path, grouping: Grouping) -> None:
        with Inputs().recording() as self.inputs:
            self.origin = SourceFile(path)
            super().__init__(self.origin.source, grouping)


@dataclass(frozen=True, eq=False)
class Coloring:
    artwork: Artwork
    palette: Bytes
    """One colour for each of the artwork's groups."""
    score: float = 0.0
    exact: tuple[tuple[int, Rgb, Rgb], ...] = ()
    """Shades that the user fixed: the group, the shade, and its new colour."""
    inputs: Inputs = field(default_factory=Inputs, repr=False)
    """The palette, style and other files that it was made with."""

    @property
    def colors(self) -> dict[str, str]:
        """Each group's name, and its new colour."""
        return {
            group.name: to_hex(rgb)
            for group, rgb in zip(self.artwork.groups, self.palette, strict=True)
        }

    def to_bytes(self, suffix: str | None = None) -> bytes:
        return self.artwork.subject.file(self._recolor(), suffix or self.artwork.suffixes[0])

    def save(self, path: str | Path) -> None:
        path = output_file(path)
        with self.inputs.recording():
            data = self.to_bytes(output_format(path, self.artwork.suffixes))
        self._write([Output(path, data)])

    def _write(
        self, outputs: Iterable[Output], folder: Path | None = None, force: bool = False
    ) -> None:
        if not isinstance(self.artwork, ArtworkFile):
            raise TypeError("Only artwork from `open_artwork` can be saved; use `to_bytes`.")
        inputs = Inputs([*self.inputs, *self.artwork.inputs])
        self.artwork.origin.save(outputs, inputs, folder, force)

    def markup(self, purpose: Purpose) -> bytes:
        return self.artwork.subject.markup(self._recolor(), purpose)

    def picture(self, pixels: int) -> Bytes:
        """RGB, on the page's colour, with about so many pixels."""
        rgba = render_frame(self.markup(Purpose.PREVIEW), self.artwork.frame, pixels)
        return on_paper(rgba, self.artwork.subject.paper)

    def _recolor(self) -> Callable[[Swatch], Rgb]:
        paints = self.artwork.paints(self.palette)
        for number, shade, wanted in self.exact:
            paints.update(
                {s: wanted for s in self.artwork.groups[number].swatches if s.rgb == shade}
            )
        return lambda swatch: paints.get(swatch, swatch.rgb)

    def _repr_png_(self) -> bytes:
        return encode_png(self.picture(320**2))


class Colorings(list[Coloring]):
    """Best first."""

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
        from huedot.svg.sheets import contact_sheet

        artwork = self[0].artwork
        entries = self.entries(Purpose.PREVIEW if suffix == ".png" else Purpose.EDITING)
        svg = contact_sheet(entries, artwork.frame, artwork.subject.paper)
        return render_png(svg) if suffix == ".png" else packed(svg, suffix)

    def entries(self, purpose: Purpose) -> list["Entry"]:
        from huedot.svg.sheets import Entry

        return [
            Entry(
                f"Colouring {number}", coloring.markup(purpose), list(map(as_rgb, coloring.palette))
            )
            for number, coloring in enumerate(self, 1)
        ]

    def _repr_png_(self) -> bytes:
        return self.sheet(".png")


def numbered_paths(folder: Path, stem: str, count: int, suffix: str) -> list[Path]:
    return [folder / f"{stem}-{number:02}{suffix}" for number in range(1, count + 1)]


def open_artwork(path: str | Path, **grouping: Any) -> Artwork:
    """An SVG or a flat bitmap. `grouping` are the fields of `Grouping`."""
    return ArtworkFile(path, Grouping(**grouping))


def recolor_artwork(artwork: Artwork | str | Path, n: int = PAGE, **wishes: Any) -> Colorings:
    """Up to `n` colourings. `wishes` are the fields of `Wishes`."""
    if not isinstance(artwork, Artwork):
        artwork = open_artwork(artwork)
    with Inputs().recording() as inputs:
        found = suggest_for(artwork, n, Wishes(**wishes))
    return Colorings(replace(coloring, inputs=inputs) for coloring in found)


def suggest_for(artwork: Artwork, n: int, wishes: Wishes, around: Bytes | None = None) -> Colorings:
    """`around` stands in for the groups' present colours, as what to stay near."""
    fixes = fixes_for(artwork, wishes)
    constraints = constraints_for(artwork, wishes, fixes)
    if around is not None:
        constraints = replace(
            constraints, present=np.concatenate([around, artwork.present[len(around) :]])
        )
    found = suggest(
        artwork.template,
        n,
        wishes.seed,
        style=wishes.style,
        constraints=constraints,
        variety=wishes.variety,
    )
    exact = tuple((number, *fix) for number, fix in fixes.items())
    return Colorings(
        Coloring(artwork, s.colors[: len(artwork.groups)], s.score, exact) for s in found
    )


def present_scores(artwork: Artwork, wishes: Wishes) -> dict[str, float]:
    """Each factor's part of the score of the colours that the artwork has now."""
    constraints = constraints_for(artwork, wishes, fixes_for(artwork, wishes))
    parts = factor_scores(
        artwork.template, artwork.present[None], style=wishes.style, constraints=constraints
    )
    return {name: float(part[0]) for name, part in parts.items()}


def replacements(pairs: Iterable[str] | Mapping[str, Color]) -> dict[Rgb, Rgb]:
    changes: dict[Rgb, Rgb] = {}
    for old, new in read_pairs(pairs):
        if new is None:
            raise HuedotError(f"No new colour is given for {old}; write OLD=NEW.")
        if changes.setdefault(as_rgb(old), new) != new:
            raise HuedotError(f"{old} is set to two colours, which conflict; drop one.")
    return changes


class Replacement:
    """Exactly these colours replaced, all at once. `changes` keeps those that are painted."""

    def __init__(self, source: Source, grouping: Grouping, changes: Mapping[Rgb, Rgb]) -> None:
        self._subject = subject_of(source, grouping, changes.__contains__, changes.keys())
        painted = {swatch.rgb for swatch in self._subject.swatches}
        self.changes = {old: new for old, new in changes.items() if old in painted}

    def to_bytes(self, suffix: str) -> bytes:
        return self._subject.file(
            lambda s: s.rgb if s.part == KEPT else self.changes.get(s.rgb, s.rgb), suffix
        )


def refuse_unpainted(colors: Collection[Rgb], where: str) -> None:
    if colors:
        raise HuedotError(f"{to_hex(min(colors))} is not painted in {where}; see `huedot groups`.")


def with_replaced(
    source: Source, grouping: Grouping, changes: Mapping[Rgb, Rgb], suffix: str
) -> bytes:
    """The file with these colours replaced, all of which it must have."""
    replacement = Replacement(source, grouping, changes)
    refuse_unpainted(changes.keys() - replacement.changes.keys(), source.name)
    return replacement.to_bytes(suffix)
