"""A style's file: one .npz of plain arrays and an `about` entry, with no pickle."""

import contextlib
import io
import json
import os
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from functools import lru_cache
from pathlib import Path
from tokenize import TokenError

import numpy as np

from huedot import limits
from huedot.arrays import Floats, floats
from huedot.errors import HuedotError
from huedot.files import read_file
from huedot.styles.about import FORMAT, JOBS, About
from huedot.styles.layout import LARGEST
from huedot.styles.migration import migrated

_SIGNS_OF_DAMAGE = (
    ValueError,
    KeyError,
    TypeError,
    EOFError,
    OSError,
    MemoryError,
    OverflowError,
    RuntimeError,
    SyntaxError,
    TokenError,
    zipfile.BadZipFile,
    zlib.error,
)
_ABOUT = "about.npy"


def damaged(path: Path) -> HuedotError:
    return HuedotError(f"{path} is damaged or is not a Huedot style; train the style again.")


def read_about(path: Path) -> About:
    """For listing styles: the arrays are neither read nor checked."""
    if not (path.is_file() and os.access(path, os.R_OK)):
        read_file(path, limits.STYLE_BYTES)  # names the cause
    with _opened(path, path) as archive:
        return _about(archive, path)


def read_archive(path: Path) -> tuple[About, dict[str, Floats]]:
    """In today's format, whichever it was saved in."""
    about, arrays = _unpacked(read_file(path, limits.STYLE_BYTES), path)
    return about, {name: array.copy() for name, array in arrays.items()}


@lru_cache(maxsize=2)
def _unpacked(data: bytes, path: Path) -> tuple[About, dict[str, Floats]]:
    """Remembered by content, so a style that has been trained again is never stale."""
    with _opened(io.BytesIO(data), path) as archive:
        about = _about(archive, path)
        arrays = {
            name.removesuffix(".npy"): floats(np.lib.format.read_array(archive.open(name)))
            for name in archive.namelist()
            if name != _ABOUT
        }
        about, arrays = migrated(about, arrays)
    if not all(np.isfinite(array).all() for array in arrays.values()):
        raise damaged(path)
    if not all(abs(weight) <= LARGEST for weight in about.weights.values()):
        raise damaged(path)
    return about, arrays


def archive_bytes(about: About, arrays: Mapping[str, Floats]) -> bytes:
    entries = {"about": np.array(about.to_json())} | {
        name: floats(array) for name, array in arrays.items()
    }
    stream = io.BytesIO()
    np.savez(stream, allow_pickle=False, **entries)
    return stream.getvalue()


@contextlib.contextmanager
def _opened(file: Path | io.BytesIO, path: Path) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(file) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > limits.STYLE_BYTES:
                raise damaged(path)
            yield archive
    except HuedotError:
        raise
    except _SIGNS_OF_DAMAGE as error:
        raise damaged(path) from error


def _about(archive: zipfile.ZipFile, path: Path) -> About:
    fields = json.loads(str(np.lib.format.read_array(archive.open(_ABOUT))))
    if fields["format"] > FORMAT:
        raise HuedotError(f"{path} is in a newer style format; upgrade Huedot to use it.")
    about = About.from_fields(fields)
    if about.kind not in JOBS or about.format not in range(1, FORMAT + 1):
        raise damaged(path)
    return about
