"""The menu entries in the user's Inkscape profile."""

import contextlib
import json
import os
import site
import sys
from collections.abc import Iterator
from html import escape
from importlib import resources
from pathlib import Path

import huedot
from huedot.errors import HuedotError, is_legible
from huedot.files import write_files
from huedot.styles import store

RECORD = "huedot.json"
"""How the launcher starts Huedot, and which files are ours."""


def profile_folder() -> Path:
    if chosen := os.environ.get("INKSCAPE_PROFILE_DIR"):
        return Path(chosen)
    if sys.platform == "darwin":
        return Path.home() / "Library/Application Support/org.inkscape.Inkscape/config/inkscape"
    if sys.platform == "win32":
        return Path(os.environ.get("APPDATA") or Path.home() / "AppData/Roaming") / "inkscape"
    return Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config") / "inkscape"


def extension_folder() -> Path:
    return profile_folder() / "extensions" / "huedot"


def wanted_files() -> dict[str, bytes]:
    files = {
        entry.name: entry.read_bytes()
        for entry in resources.files("huedot.inkscape_ext").iterdir()
        if entry.name.endswith((".inx", ".py")) and entry.name != "__init__.py"
    }
    for kind in store.JOBS:
        mark, options = f"<!-- trained {kind} -->".encode(), "".join(_style_options(kind)).encode()
        files = {name: text.replace(mark, options) for name, text in files.items()}
    # -I would hide the user's site folder, and so a Huedot that was installed there.
    in_user_site = Path(huedot.__file__).is_relative_to(site.getusersitepackages())
    record = {
        "command": [
            sys.executable,
            *(["-E", "-P"] if in_user_site else ["-I"]),
            "-X",
            "utf8",
            "-m",
            "huedot",
        ],
        "data": str(store.data_folder().parent),
        "files": sorted(files),
    }
    return files | {RECORD: json.dumps(record, indent=2).encode()}


def _style_options(kind: str) -> Iterator[str]:
    for name, path in store.styles_of_kind(kind).items():
        if path.parent != store.BUNDLED and all(map(is_legible, name)):
            label = escape(store.label(name))
            yield f'<option value="{escape(name)}" translatable="no">{label}</option>'


def install() -> Path:
    folder, files = extension_folder(), wanted_files()
    outdated = set(_recorded_files()) - set(files)
    write_files(((folder / name, data) for name, data in files.items()), folder)
    _remove(outdated)
    return folder


def refresh_style_lists() -> None:
    """Put newly trained styles in the dialogs' lists, if this Huedot is the one in the menu."""
    with contextlib.suppress(OSError, ValueError, KeyError):
        if json.loads((extension_folder() / RECORD).read_bytes())["command"][0] == sys.executable:
            install()


def uninstall() -> bool:
    """False if there was nothing to remove."""
    names = _recorded_files()
    _remove(set(names))
    with contextlib.suppress(OSError):  # the folder stays if it holds something else
        extension_folder().rmdir()
    return bool(names)


def _recorded_files() -> list[str]:
    record = extension_folder() / RECORD
    try:
        return [Path(name).name for name in json.loads(record.read_bytes())["files"]] + [RECORD]
    except OSError, ValueError, KeyError, TypeError:
        return [name for name in wanted_files() if (extension_folder() / name).exists()]


def _remove(names: set[str]) -> None:
    folder = extension_folder()
    try:
        for name in names:
            (folder / name).unlink(missing_ok=True)
            for compiled in folder.glob(f"__pycache__/{Path(name).stem}.*.pyc"):
                compiled.unlink()
    except OSError as error:
        raise HuedotError(
            f"Cannot remove {error.filename} ({error.strerror}); remove it by hand."
        ) from error
    with contextlib.suppress(OSError):
        (folder / "__pycache__").rmdir()
