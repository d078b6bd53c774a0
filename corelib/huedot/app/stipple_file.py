"""The Stipple job from one file to another."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from huedot.app.options import StippleOptions
from huedot.app.saving import Output, SourceFile, output_folder
from huedot.app.sources import SVG_SUFFIXES, output_format
from huedot.app.stippling import Stippled, stipple_source
from huedot.errors import HuedotError
from huedot.files import user_path
from huedot.inputs import Inputs

_FORMATS = {"svg": SVG_SUFFIXES, "png": (".png",)}


@dataclass(frozen=True)
class Destination:
    """Where dots are saved: in one file, or in a folder under generated names."""

    path: Path
    folder: Path | None
    suffix: str
    force: bool

    @classmethod
    def of(
        cls, out: str | Path, format: str | None, force: bool, several: bool = False
    ) -> "Destination":
        if format is not None and format not in _FORMATS:
            raise HuedotError(f"format must be {' or '.join(_FORMATS)}, not {format!r}.")
        path = user_path(out)
        # With a format, a bare name is a folder, however many files a wildcard has matched.
        if folder := output_folder(out, several or bool(format and not path.suffix)):
            return cls(path, folder, f".{format or 'svg'}", force)
        suffix = output_format(path)
        if format and suffix not in _FORMATS[format]:
            raise HuedotError(f"{path} does not match --format {format}; change one of them.")
        return cls(path, None, suffix, force)

    def save(self, data: bytes, origin: SourceFile, stem: str, inputs: Inputs) -> Path:
        path = self.folder / f"{stem}-stippled{self.suffix}" if self.folder else self.path
        output = Output(path, data, generated=self.folder is not None)
        origin.save([output], inputs, self.folder, self.force)
        return path


def stipple_file(
    path: str | Path,
    out: str | Path,
    *,
    width: int | None = None,
    format: str | None = None,
    force: bool = False,
    **options: Any,
) -> Stippled:
    """Stipple an SVG or a bitmap into `out`. `width` is a PNG's, in pixels.

    If `out` is a folder, it gets STEM-stippled in the `format`, "svg" or "png". That replaces a
    file with other content only with `force`.
    """
    destination, origin = Destination.of(out, format, force), SourceFile(path)
    chosen = StippleOptions(**options, given=frozenset(options))
    with Inputs().recording() as inputs:
        result = stipple_source(origin.source, chosen, destination.suffix, width)
    destination.save(result.data, origin, origin.path.stem, inputs)
    return result
