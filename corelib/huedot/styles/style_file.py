"""What every kind of style has: arrays, named weights and provenance."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import ClassVar, Self

from huedot.arrays import Floats, floats
from huedot.errors import HuedotError
from huedot.files import write_files
from huedot.inputs import Inputs
from huedot.styles.about import JOBS, About
from huedot.styles.archive import archive_bytes, damaged, read_archive
from huedot.styles.layout import Layout
from huedot.styles.places import locate, style_file, trained_folder
from huedot.styles.source import Source


@dataclass(frozen=True)
class StyleFile:
    kind: str
    description: str
    sources: tuple[Source, ...]
    arrays: Mapping[str, Floats]
    inputs: Inputs = field(default_factory=Inputs, compare=False, repr=False)
    """The files that it has just been trained on."""
    weights: Mapping[str, float] = field(default_factory=dict)
    """By the factor's name."""
    layout: ClassVar[Layout]

    @classmethod
    def load(cls, style: str | Path | Self) -> Self:
        """By bundled name, trained name or path."""
        if isinstance(style, cls):
            return style
        job = JOBS[cls.layout.kind]
        if not isinstance(style, str | Path):
            raise HuedotError(
                f"A {type(style).__name__} is not a style for {job}; give a style's name or path."
            )
        path = locate(style)
        found = read(path)
        if found.kind != cls.layout.kind:
            raise HuedotError(
                f"{style} is a style for {JOBS[found.kind]}, not {job}; see `huedot styles`."
            )
        arrays = {name: floats(array) for name, array in cls.layout.defaults.items()}
        arrays.update(found.arrays)
        if not cls.layout.fits(arrays):
            raise damaged(path)
        return cls(found.kind, found.description, found.sources, arrays, weights=found.weights)

    @property
    def about(self) -> About:
        return About(self.kind, self.description, self.sources, dict(self.weights))

    def save(self, path: str | Path) -> None:
        path = style_file(path)
        self.inputs.spare(path)
        own = trained_folder() if path.parent == trained_folder() else None
        write_files([(path, archive_bytes(self.about, self.arrays))], own)


def read(path: Path) -> StyleFile:
    """A style of any kind, with its arrays' shapes unchecked."""
    about, arrays = read_archive(path)
    return StyleFile(about.kind, about.description, about.sources, arrays, weights=about.weights)
