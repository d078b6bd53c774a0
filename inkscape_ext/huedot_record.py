"""What was installed in this folder: a bundle, or entries that point at a Huedot elsewhere."""

from __future__ import annotations

import contextlib
import json
import os
import sys

TYPE_CHECKING = False  # as importing `typing` would hold up every run
if TYPE_CHECKING:
    from typing import Any

FOLDER = os.path.dirname(os.path.abspath(__file__))


def _record() -> dict[str, Any]:
    with contextlib.suppress(OSError, ValueError, TypeError):  # noqa: SIM117
        with open(os.path.join(FOLDER, "huedot.json"), "rb") as stream:
            return dict(json.load(stream))
    return {}


def command() -> list[str]:
    """A bundle's own is relative, so that the folder may be anywhere."""
    python, *options = _record()["command"]
    return [os.path.normpath(os.path.join(FOLDER, python)), *options]


def bundle_folder() -> str:
    """Empty if Huedot is in a virtualenv."""
    record = _record()
    if "bundle" in record:  # `huedot install` wrote it
        return str(record["bundle"])
    python = str((record.get("command") or [""])[0])
    return "" if python.startswith("/") or os.path.isabs(python) else FOLDER


def data_home() -> str:
    """The XDG_DATA_HOME that Huedot has in a terminal, so that both see the same styles."""
    if recorded := _record().get("data"):
        return str(recorded)
    # On a Mac and in a Flatpak, Inkscape's XDG_DATA_HOME is its own and not the user's.
    if sys.platform == "darwin":
        return os.path.normpath(os.path.expanduser("~/Library/Application Support"))
    chosen = os.environ.get("HOST_XDG_DATA_HOME" if "FLATPAK_ID" in os.environ else "XDG_DATA_HOME")
    usual = "~/AppData/Local" if sys.platform == "win32" else "~/.local/share"
    return chosen or os.path.normpath(os.path.expanduser(usual))
