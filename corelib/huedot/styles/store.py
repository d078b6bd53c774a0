"""Style files: one .npz of plain arrays, with a kind, a format version and provenance."""

import contextlib
import io
import json
import os
import re
import sys
import unicodedata
import zipfile
import zlib
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from tokenize import TokenError
from typing import ClassVar, NamedTuple, Self

import numpy as np

from huedot import limits
from huedot.arrays import Floats, floats
from huedot.errors import HuedotError, is_legible
from huedot.files import exists, read_file, user_path, write_files
from huedot.inputs import Inputs

FORMAT = 1
BUNDLED = Path(__file__).parent
JOBS = {"patterns": "Recolour", "paintings": "Stipple"}
_NAME_LETTERS = 61  # at four bytes each, they still fit in a file's name
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *", re.IGNORECASE)
Shapes = Mapping[str, tuple[int | str, ...]]
"""The shape of each array; a name stands for any length, the same wherever it appears."""


class Layout(NamedTuple):
    """What a kind of style must hold."""

    kind: str
    shapes: Shapes
    positive: tuple[str, ...]


@dataclass(frozen=True)
class Source:
    name: str
    terms: str


@dataclass(frozen=True)
class StyleFile:
    kind: str
    description: str
    sources: tuple[Source, ...]
    arrays: Mapping[str, Floats]
    inputs: Inputs = field(default_factory=Inputs, compare=False, repr=False)
    """The files that it has just been trained on."""
    layout: ClassVar[Layout]

    @classmethod
    def load(cls, style: str | Path | Self) -> Self:
        """By bundled name, trained name or path."""
        if not isinstance(style, str | Path):
            return style
        return cls(**vars(_read_checked(style, cls.layout)))

    def save(self, path: str | Path) -> None:
        path = style_file(path)
        self.inputs.spare(path)
        about = {
            "kind": self.kind,
            "format": FORMAT,
            "description": self.description,
            "sources": [asdict(source) for source in self.sources],
        }
        entries = {"about": np.array(json.dumps(about))} | {
            name: floats(array) for name, array in self.arrays.items()
        }
        stream = io.BytesIO()
        np.savez(stream, allow_pickle=False, **entries)
        own = trained_folder() if path.parent == trained_folder() else None
        write_files([(path, stream.getvalue())], own)


def style_file(name: str | Path) -> Path:
    """Where a style may be saved. No picture has such a name, so none can be replaced."""
    path = user_path(name)
    if path.suffix.lower() != ".npz":
        raise HuedotError(f"Cannot write a style to {path}; end the name in .npz.")
    return path


def data_folder() -> Path:
    """Where Huedot keeps its own things for this user."""
    usual = {
        "darwin": Path.home() / "Library/Application Support",
        "win32": Path.home() / "AppData/Local",
    }.get(sys.platform, Path.home() / ".local/share")
    return Path(os.environ.get("XDG_DATA_HOME") or usual) / "huedot"


def trained_folder() -> Path:
    return data_folder() / "styles"


def named_styles() -> dict[str, Path]:
    """The bundled styles, then those in the user's folder."""
    found: dict[str, Path] = {}
    for folder in (BUNDLED, trained_folder()):
        for path in sorted(folder.glob("*.npz")):
            found.setdefault(_composed(path.stem), path)
    return found


def styles_of_kind(kind: str) -> dict[str, Path]:
    found = {}
    for name, path in named_styles().items():
        with contextlib.suppress(HuedotError):  # `huedot styles` reports the damaged ones
            if read(path).kind == kind:
                found[name] = path
    return found


def place_for(name: str) -> Path:
    """Where a new style of this name goes, so that it can be chosen by name."""
    name = _composed(name)
    if len(name) > _NAME_LETTERS:
        raise HuedotError(f"{name!r} is too long for a style; use {_NAME_LETTERS} letters at most.")
    if _WINDOWS_DEVICE.fullmatch(name):
        raise HuedotError(f"Windows reserves the name {name!r}; choose another.")
    if not (re.match(r"\w", name) and all(map(_fits_a_name, name))):
        raise HuedotError(f"{name!r} cannot name a style; use letters, digits, spaces and hyphens.")
    if name.casefold() in map(str.casefold, named_styles()):
        raise HuedotError(f"There is a style called {name!r} already; choose another name.")
    return trained_folder() / f"{name}.npz"


def _fits_a_name(letter: str) -> bool:
    if letter.isascii():
        return letter.isalnum() or letter in "_ ,&'()+-"
    return is_legible(letter)


def _composed(name: str) -> str:
    """Macs may spell an accented letter as two characters, where keyboards give one."""
    return unicodedata.normalize("NFC", name)


def locate(style: str | Path) -> Path:
    named = named_styles()
    if isinstance(style, str) and _composed(style) in named:
        return named[_composed(style)]
    path = user_path(style)
    if path.suffix or exists(path):
        return path
    raise HuedotError(f"There is no style called {str(style)!r}; choose from {', '.join(named)}.")


def _damaged(path: Path) -> HuedotError:
    return HuedotError(f"{path} is damaged or is not a Huedot style; train the style again.")


def read(path: Path) -> StyleFile:
    data = read_file(path, limits.STYLE_BYTES)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > limits.STYLE_BYTES:
                raise _damaged(path)
            entries = {
                name.removesuffix(".npy"): np.lib.format.read_array(archive.open(name))
                for name in archive.namelist()
            }
        about = json.loads(str(entries.pop("about")))
        newer = about["format"] > FORMAT
        if not newer:
            sources = tuple(Source(str(s["name"]), str(s["terms"])) for s in about["sources"])
            arrays = {name: floats(array) for name, array in entries.items()}
            style = StyleFile(str(about["kind"]), str(about["description"]), sources, arrays)
    except (
        ValueError,
        KeyError,
        TypeError,
        EOFError,
        OSError,
        MemoryError,
        RuntimeError,
        SyntaxError,
        TokenError,
        zipfile.BadZipFile,
        zlib.error,
    ) as error:
        raise _damaged(path) from error
    if newer:
        raise HuedotError(f"{path} is in a newer style format; upgrade Huedot to use it.")
    if style.kind not in JOBS or not all(np.isfinite(a).all() for a in style.arrays.values()):
        raise _damaged(path)
    return style


def _read_checked(style: str | Path, layout: Layout) -> StyleFile:
    """Read a style and check all that the kernels, which test no bounds, take on trust."""
    kind, shapes, positive = layout
    path = locate(style)
    found = read(path)
    if found.kind != kind:
        raise HuedotError(
            f"{style} is a style for {JOBS[found.kind]}, not {JOBS[kind]}; see `huedot styles`."
        )
    lengths: dict[str, int] = {}
    for name, shape in shapes.items():
        array = found.arrays.get(name)
        if array is None or array.ndim != len(shape) or not array.size or abs(array).max() > 1e7:
            raise _damaged(path)
        for wanted, length in zip(shape, array.shape, strict=True):
            if length != (
                lengths.setdefault(wanted, length) if isinstance(wanted, str) else wanted
            ):
                raise _damaged(path)
    if any(found.arrays[name].min() <= 0 for name in positive):
        raise _damaged(path)
    return found
