"""Reading a file as a drawing or a bitmap."""

from pathlib import Path

from huedot.bitmap import SUFFIXES, Bitmap, is_bitmap
from huedot.files import read_file, user_path
from huedot.svg import Document

Content = Document | Bitmap


def load(path: str | Path) -> Content:
    path = user_path(path)
    data = read_file(path)
    if is_bitmap(data) or (path.suffix.lower() in SUFFIXES and b"<svg" not in data[:2000]):
        return Bitmap(data, str(path))
    return Document(data, str(path), [path.absolute().parent])
