"""What can be learned of the Inkscape that runs us."""

from __future__ import annotations

import contextlib
import os
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence

from huedot_record import FOLDER

NO_CONSOLE = getattr(subprocess, "CREATE_NO_WINDOW", 0)
_ARGUMENT_FILE = "--arg-file="
_PATIENCE = 10  # seconds; Inkscape tells its version in a fraction of one


def all_arguments(words: Sequence[str]) -> Iterator[str]:
    """From 1.5 on, a command line that is too long comes in a file, an argument to a line."""
    for word in words:
        if word.startswith(_ARGUMENT_FILE):
            with open(word[len(_ARGUMENT_FILE) :], "rb") as stream:
                yield from (os.fsdecode(line) for line in stream.read().splitlines() if line)
        else:
            yield word


def sandbox() -> str:
    if sys.platform != "linux":
        return ""
    return "Flatpak" if "FLATPAK_ID" in os.environ else "Snap" if "SNAP" in os.environ else ""


def preferences_file() -> str:
    """In the profile that Inkscape names, or else the one above us. Empty if there is none."""
    folders, folder = [os.environ.get("INKSCAPE_PROFILE_DIR", "")], FOLDER
    while (above := os.path.dirname(folder)) != folder:
        folders.append(above)
        folder = above
    files = (os.path.join(folder, "preferences.xml") for folder in folders if folder)
    return next(filter(os.path.isfile, files), "")


def version() -> str:
    """Such as 1.4, or empty if it cannot be told. Inkscape does not pass it on."""
    return _version_of_inkex() or _version_of_program()


def _version_of_inkex() -> str:
    """The path ends with a folder inside Inkscape's own inkex; users may have others before it."""
    inkex = os.path.dirname(os.environ.get("PYTHONPATH", "").rpartition(os.pathsep)[2])
    if os.path.basename(inkex) == "inkex":
        with contextlib.suppress(OSError), open(f"{inkex}/__init__.py", "rb") as stream:
            if found := re.search(rb"__version__ = .(\d+\.\d+)", stream.read()):
                return found[1].decode()
    return ""


def _version_of_program() -> str:
    """Slower. Inkscape puts its own folder first on the PATH."""
    with contextlib.suppress(OSError, subprocess.TimeoutExpired):
        run = subprocess.run(
            [os.environ.get("INKSCAPE_COMMAND") or "inkscape", "--version"],
            stdin=subprocess.DEVNULL,
            env={**os.environ, "SELF_CALL": "true"},  # or it may address the running one
            capture_output=True,
            check=False,
            timeout=_PATIENCE,
            creationflags=NO_CONSOLE,
        )
        if found := re.search(rb"Inkscape (\d+\.\d+)", run.stdout):
            return found[1].decode()
    return ""
