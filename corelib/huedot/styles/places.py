"""Where styles are kept, and what they may be called."""

import os
import re
import sys
import unicodedata
from pathlib import Path

from huedot.errors import HuedotError, is_legible
from huedot.files import user_path

BUNDLED = Path(__file__).parent
DEFAULT = "open"
"""Recolour's default style."""
_OTHER_NAMES = {"default": DEFAULT}
_NAME_LETTERS = 61  # at four bytes each, they still fit in a file's name
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *", re.IGNORECASE)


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
    """The default, the other bundled styles, then those in the user's folder."""
    found = {DEFAULT: BUNDLED / f"{DEFAULT}.npz"}
    for folder in (BUNDLED, trained_folder()):
        for path in sorted(folder.glob("*.npz")):
            found.setdefault(_composed(path.stem), path)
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
    if name.casefold() in map(str.casefold, [*named_styles(), *_OTHER_NAMES]):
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
    if isinstance(style, str) and (name := _OTHER_NAMES.get(style, _composed(style))) in named:
        return named[name]
    path = user_path(style)
    if path.suffix or path.exists():
        return path
    raise HuedotError(f"There is no style called {str(style)!r}; choose from {', '.join(named)}.")
