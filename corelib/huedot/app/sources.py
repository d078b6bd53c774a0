"""Input files, and results in the format that their names ask for."""

import gzip
import math
from pathlib import Path

from huedot import limits
from huedot.bitmap import SUFFIXES, Bitmap, is_bitmap
from huedot.errors import HuedotError, check_range
from huedot.files import read_file, user_path
from huedot.svg.document import Document

Source = Document | Bitmap
SVG_SUFFIXES = (".svg", ".svgz")


def read_source(path: str | Path) -> Source:
    path = user_path(path)
    data = read_file(path)
    if is_bitmap(data) or (path.suffix.lower() in SUFFIXES and b"<svg" not in data[:2000]):
        return Bitmap(data, str(path))
    return Document(data, str(path), [path.absolute().parent])


def output_format(path: Path, allowed: tuple[str, ...] = (*SVG_SUFFIXES, ".png")) -> str:
    """The suffix, which is the first allowed one if the name has none."""
    suffix = path.suffix.lower() or allowed[0]
    if suffix not in allowed:
        raise HuedotError(f"Cannot write {path}; end the name in {' or '.join(allowed)}.")
    return suffix


def packed(svg: bytes, suffix: str) -> bytes:
    return gzip.compress(svg, 4, mtime=0) if suffix == ".svgz" else svg


def png_size(size: tuple[float, float], width: int | None) -> tuple[int, int]:
    """For a page of `size` CSS pixels: its own, or the one `width` pixels wide."""
    if width is not None:
        check_range("The PNG's width", width, 1, limits.PNG_SIDE)
    scale = 1 if width is None else width / size[0]
    across, down = (max(math.floor(side * scale + 0.5), 1) for side in size)
    if across * down > limits.PIXELS or max(across, down) > limits.PNG_SIDE:
        raise HuedotError(
            f"A PNG of {across:,} x {down:,} pixels is over the limit; ask for a smaller width."
        )
    return across, down
