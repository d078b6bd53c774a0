"""The menu entries in the user's Inkscape profile."""

import contextlib
import json
import site
import sys
from importlib import resources
from pathlib import Path

import huedot
from huedot.app.inkscape import style_lists
from huedot.app.inkscape.folders import (
    bundle_folder,
    bundle_in_menu,
    extension_folder,
)
from huedot.errors import HuedotError
from huedot.files import write_files
from huedot.styles import store

RECORD = "huedot.json"
"""How the launcher starts Huedot, and which files are ours."""


def wanted_files() -> dict[str, bytes]:
    bundle = bundle_folder()
    files = {
        entry.name: style_lists.with_trained_styles(entry.read_bytes())
        for entry in (bundle or resources.files("huedot.inkscape_ext")).iterdir()
        if entry.name.endswith((".inx", ".py")) and entry.name != "__init__.py"
    }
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
        "bundle": str(bundle or ""),
        "data": str(store.data_folder().parent),
        "files": sorted(files),
    }
    return files | {RECORD: json.dumps(record, indent=2).encode()}


def install() -> Path:
    """A bundle in the extensions folder is installed already; one elsewhere is pointed at."""
    if bundle := bundle_in_menu():
        if not starts_this_huedot(bundle):
            raise HuedotError(
                f"Another Huedot has since been installed over {bundle}; unzip this one again."
            )
        style_lists.refresh(bundle)
        return bundle
    folder, files = extension_folder(), wanted_files()
    outdated = set(_recorded_files()) - set(files)
    write_files(((folder / name, data) for name, data in files.items()), folder)
    _remove(outdated)
    return folder


def starts_this_huedot(folder: Path) -> bool:
    """Whether the menu entries in the folder do."""
    try:
        python = folder / json.loads((folder / RECORD).read_bytes())["command"][0]
        # Not the files themselves: every virtualenv's Python is a link to the same one.
        return bool(python.parent.samefile(Path(sys.executable).parent))
    except OSError, ValueError, LookupError, TypeError:
        return False


def refresh_style_lists() -> None:
    """Put newly trained styles in the dialogs' lists, if this Huedot is the one in the menu."""
    for folder in (bundle_folder(), extension_folder()):
        if folder and starts_this_huedot(folder):
            style_lists.refresh(folder)


def uninstall() -> bool:
    """False if there was nothing to remove."""
    if bundle := bundle_in_menu() or _unzipped_bundle():
        raise HuedotError(
            f"The Huedot in the menu is a bundle; to remove it, delete the folder {bundle}. "
            "Trained styles stay."
        )
    names = _recorded_files()
    _remove(set(names))
    with contextlib.suppress(OSError):  # the folder stays if it holds something else
        extension_folder().rmdir()
    return bool(names)


def _unzipped_bundle() -> Path | None:
    """The extension folder, if a bundle was the last thing to be put there."""
    folder = extension_folder()
    with contextlib.suppress(OSError, ValueError, LookupError, TypeError):
        if not Path(json.loads((folder / RECORD).read_bytes())["command"][0]).anchor:
            return folder
    return None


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
