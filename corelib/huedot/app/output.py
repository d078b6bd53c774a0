"""Results on their way to disk."""

import gzip
import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from huedot.errors import HuedotError
from huedot.files import user_path

_SEPARATORS = (os.sep, os.altsep or os.sep)


class Output(NamedTuple):
    path: Path
    data: bytes
    generated: bool = False
    """Huedot made the name up, so the user has not agreed to replace what is there."""
    whole: bool = True
    """As an SVG, it holds all that its input did. A sheet does not."""


def output_folder(output: str | Path, several: bool = False) -> Path | None:
    """The output, if it stands for a folder, as it must for `several` results."""
    path, slashed = user_path(output), str(output).endswith(_SEPARATORS)
    if path.is_dir():
        return path
    if not (several or slashed):
        return None
    if path.exists():
        raise HuedotError(f"{path} is a file, where a folder is needed; give -o a folder.")
    if not slashed and path.suffix.lower() in (*SVG_SUFFIXES, ".png"):
        raise HuedotError(
            f"There are several results, and {path} is not a folder; give -o a folder."
        )
    return path


def output_file(output: str | Path) -> Path:
    if str(output).endswith(_SEPARATORS):
        raise HuedotError(f"{output} names a folder, where a file is needed; add the file's name.")
    return user_path(output)


def distinct_stems(files: Sequence[Path]) -> list[str]:
    """For results' names: no two are equal, even where case is ignored."""
    stems: dict[str, str] = {}
    for path in files:
        stem, serial = path.stem, 1
        while stem.casefold() in stems:
            serial += 1
            stem = f"{path.stem}({serial})"
        stems[stem.casefold()] = stem
    return list(stems.values())


SVG_SUFFIXES = (".svg", ".svgz")


def output_format(path: Path, allowed: tuple[str, ...] = (*SVG_SUFFIXES, ".png")) -> str:
    """The suffix, which is the first allowed one if the name has none."""
    suffix = path.suffix.lower() or allowed[0]
    if suffix not in allowed:
        raise HuedotError(f"Cannot write {path}; end the name in {' or '.join(allowed)}.")
    return suffix


def packed(svg: bytes, suffix: str) -> bytes:
    return gzip.compress(svg, 4, mtime=0) if suffix == ".svgz" else svg
