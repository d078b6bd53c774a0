"""One colouring of some artwork."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from huedot.app.output import Output, output_file, output_format
from huedot.app.recolor.artwork import Artwork
from huedot.app.recolor.artwork_file import ArtworkFile
from huedot.app.recolor.drawing import Drawing
from huedot.app.recolor.favourite_record import Paint
from huedot.app.recolor.lettering import made_legible
from huedot.app.recolor.overlays import glazes_in_inks
from huedot.arrays import Bytes
from huedot.bitmap import encode_png, on_paper
from huedot.color.naming import name_colors
from huedot.color.shading import Shading
from huedot.color.spelling import Rgb, as_rgb, to_hex
from huedot.inputs import Inputs
from huedot.svg import Naming, Purpose, Swatch, render_frame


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
    flat: bool = False
    """Whether every paint is exactly its group's colour."""
    from_palette: bool = False
    """Whether the colours are a palette's, so that shades must be their true tints and shades."""
    title: str = ""
    """The name that the user gave the colourway, if any."""
    theme: str = ""
    """The words that it was suggested for."""
    given_names: Mapping[Rgb, str] = field(default_factory=dict, repr=False)
    """The names in the user's palette."""
    remembered: Mapping[Swatch, tuple[Rgb, Paint]] = field(default_factory=dict, repr=False)
    """For a favourite: each swatch's group colour, and its stored paint while that colour stays."""
    record: str = field(default="", repr=False)
    """The key of the stored favourite that it was read from."""
    non_commercial: bool = field(default=False, repr=False)
    """For a favourite: whether the style that suggested it is."""

    @property
    def shading(self) -> Shading:
        if self.flat:
            return Shading.FLAT
        return Shading.TINTS if self.from_palette else Shading.RICH

    @property
    def colors(self) -> dict[str, str]:
        """Each group's name, and its new colour."""
        return {
            group.name: to_hex(rgb)
            for group, rgb in zip(self.artwork.groups, self.palette, strict=True)
        }

    @property
    def names(self) -> list[str]:
        """A name for each group's new colour."""
        return self._named(map(as_rgb, self.palette))

    @property
    def named_colors(self) -> dict[Rgb, str]:
        """The colourway's distinct colours with their names, largest first."""
        colors = list(dict.fromkeys(self._group_colors().values()))
        return dict(zip(colors, self._named(colors), strict=True))

    def to_bytes(self, suffix: str | None = None) -> bytes:
        suffix = suffix or self.artwork.suffixes[0]
        subject = self.artwork.subject
        if isinstance(subject, Drawing) and subject.shows_names:
            naming = Naming(self.named_colors, self._group_colors(), self.theme)
            return subject.file(self._recolor(), suffix, self.shading, naming)
        return subject.file(self._recolor(), suffix, self.shading)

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
        return self.artwork.subject.markup(self._recolor(), purpose, self.shading)

    def picture(self, pixels: int) -> Bytes:
        """RGB, on the page's colour, with about so many pixels."""
        rgba = render_frame(self.markup(Purpose.PREVIEW), self.artwork.frame, pixels)
        return on_paper(rgba, self.artwork.subject.paper)

    def _named(self, colors: Iterable[Rgb]) -> list[str]:
        subject = self.artwork.subject
        own = subject.color_names if isinstance(subject, Drawing) else {}
        return name_colors(colors, {**own, **self.given_names})

    def _group_colors(self) -> dict[Swatch, Rgb]:
        """For each swatch. A favourite keeps its own groups, however the artwork's have changed."""
        pairs = zip(self.artwork.groups, map(as_rgb, self.palette), strict=True)
        colors = {swatch: color for group, color in pairs for swatch in group.swatches}
        return colors | {swatch: paint.group_color for swatch, paint in self._stored().items()}

    def _stored(self) -> dict[Swatch, Paint]:
        return {
            swatch: self.remembered[swatch][1]
            for group, color in zip(self.artwork.groups, self.palette, strict=True)
            for swatch in filter(self.remembered.__contains__, group.swatches)
            if self.remembered[swatch][0] == as_rgb(color)
        }

    def _recolor(self) -> Callable[[Swatch], Rgb]:
        inks = self.palette if self.flat else None
        paints = made_legible(self.artwork, self._paints(), self._locked(), inks)
        return lambda swatch: paints.get(swatch, swatch.rgb)

    def _paints(self) -> dict[Swatch, Rgb]:
        """Before any text is made legible."""
        locked = [number for number, _, _ in self.exact]
        paints = self.artwork.paints(self.palette, self.shading, locked)
        for number, shade, wanted in () if self.flat else self.exact:
            paints.update(
                {s: wanted for s in self.artwork.groups[number].swatches if s.rgb == shade}
            )
        if self.flat:
            paints |= glazes_in_inks(self.artwork, self.palette)
        return paints | {swatch: paint.new for swatch, paint in self._stored().items()}

    def _locked(self) -> list[Swatch]:
        """Those that the user fixed, and all of a group that was locked as it is."""
        return [
            swatch
            for number, shade, wanted in self.exact
            for swatch in self.artwork.groups[number].swatches
            if shade in (swatch.rgb, wanted)
        ]

    def _repr_png_(self) -> bytes:
        return encode_png(self.picture(320**2))
