"""Where dots are saved."""

from dataclasses import dataclass
from pathlib import Path

from huedot.app.input_file import InputFile
from huedot.app.output import SVG_SUFFIXES, Output, output_folder, output_format
from huedot.app.stipple.stipple_options import StippleOptions
from huedot.app.stipple.stipple_saving import StippleSaving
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
    def of(cls, out: str | Path, saving: StippleSaving, several: bool = False) -> Destination:
        format, force = saving.format, saving.force
        path = user_path(out)
        # With a format, a bare name is a folder, however many files a wildcard has matched.
        if folder := output_folder(out, several or bool(format and not path.suffix)):
            return cls(path, folder, f".{format or 'svg'}", force)
        suffix = output_format(path)
        if format and suffix not in _FORMATS[format]:
            raise HuedotError(f"{path} does not match --format {format}; change one of them.")
        return cls(path, None, suffix, force)

    def refuse_unused(self, saving: StippleSaving, options: StippleOptions) -> None:
        if self.suffix != ".png" and saving.width is not None:
            raise HuedotError(
                "A width is for a PNG, and this is an SVG; leave it out, or save a PNG."
            )
        if self.suffix == ".png" and options.shapes != StippleOptions.shapes:
            raise HuedotError(
                "Shapes are for an SVG, and this is a PNG; leave them out, or save an SVG."
            )

    def save(self, data: bytes, origin: InputFile, stem: str, inputs: Inputs) -> Path:
        path = self.folder / f"{stem}-stippled{self.suffix}" if self.folder else self.path
        output = Output(path, data, generated=self.folder is not None)
        origin.save([output], inputs, self.folder, self.force)
        return path
