"""`*.jpg`, which cmd and PowerShell hand over as typed."""

from collections.abc import Iterable
from pathlib import Path

from huedot.errors import HuedotError


def expanded(paths: Iterable[Path]) -> list[Path]:
    """A pattern that matches nothing stays, to be reported in its turn like any missing file."""
    return [match for path in paths for match in (_is_pattern(path) and _matches(path)) or [path]]


def check_matched(path: Path) -> None:
    if _is_pattern(path):
        raise HuedotError(f"No file matches {path}; check the folder and the suffix.")


def _is_pattern(path: Path) -> bool:
    return any(sign in str(path) for sign in "*?") and not path.exists()


def _matches(path: Path) -> list[Path]:
    """As on Windows, case is ignored and brackets stand for themselves."""
    folder = next(above for above in path.parents if not _is_pattern(above) or not above.name)
    pattern = str(path.relative_to(folder)).replace("[", "[[]")
    found = (each for each in folder.glob(pattern, case_sensitive=False) if each.is_file())
    # A Mac leaves a hidden ._photo.jpg beside each photo that it copies.
    shown = (each for each in found if path.name.startswith(".") or not each.name.startswith("."))
    return sorted(shown, key=lambda each: (str(each).casefold(), each))
