"""Starting Huedot's own Python from Inkscape's."""

from __future__ import annotations

import contextlib
import json
import os
import re
import subprocess
import sys
from collections.abc import Sequence
from typing import Any, NamedTuple

USER_ERROR = 2
NOTE = "Huedot note: "
# Inkscape, and an AppImage above all, sets these for its own libraries.
_INKSCAPES_OWN = ("PYTHON", "LD_", "DYLD_", "GCONV_PATH", "GDK_PIXBUF_")


class Failure(Exception):
    """The message is one sentence for the user."""


class Success(NamedTuple):
    document: bytes = b""
    """Empty to leave the document as it is."""
    notes: Sequence[str] = ()


def notes_among(said: bytes) -> list[str]:
    """Libraries write to standard error too, and that is not for the user."""
    lines = said.decode(errors="replace").splitlines()
    return [line[len(NOTE) :] for line in lines if line.startswith(NOTE)]


def installation_record() -> Any:
    with open(os.path.join(os.path.dirname(__file__), "huedot.json"), "rb") as stream:
        return json.load(stream)


def start(arguments: Sequence[str]) -> subprocess.Popen[bytes]:
    environment = {
        name: value for name, value in os.environ.items() if not name.startswith(_INKSCAPES_OWN)
    }
    try:
        record = installation_record()
        return subprocess.Popen(
            [
                *record["command"],
                "--from-inkscape",
                f"--inkscape={_inkscapes_version()}",
                *arguments,
            ],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env={**environment, "XDG_DATA_HOME": record["data"]},
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    except (OSError, ValueError, KeyError) as error:
        moved = "Huedot's Python has been moved or removed; run install.sh again."
        raise Failure(_sandbox() or moved) from error


def _inkscapes_version() -> str:
    """Inkscape does not say, but puts the inkex of its own release last on the path."""
    for folder in reversed(os.environ.get("PYTHONPATH", "").split(os.pathsep)):
        with contextlib.suppress(OSError), open(f"{folder}/inkex/__init__.py", "rb") as stream:
            if found := re.search(rb"__version__ = .(\d+\.\d+)", stream.read()):
                return found[1].decode()
    return ""


def failure(status: int, said: bytes) -> Failure:
    """Why the process ended without a result."""
    last = said.decode(errors="replace").strip().rpartition("\n")[2]
    if status == USER_ERROR and last:
        return Failure(last)
    reason = last[:200] or f"status {status}"
    return Failure(
        _sandbox()
        or f"Huedot stopped unexpectedly ({reason}) and your document is unchanged; "
        "try `huedot doctor`."
    )


def _sandbox() -> str:
    name = "Flatpak" if "FLATPAK_ID" in os.environ else "Snap" if "SNAP" in os.environ else ""
    if not name or sys.platform != "linux":
        return ""
    return (
        f"This Inkscape is a {name}, whose sandbox cannot start Huedot's Python; "
        "use your distribution's Inkscape package."
    )
