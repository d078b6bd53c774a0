"""Starting Huedot's own Python from Inkscape's."""

from __future__ import annotations

import contextlib
import os
import subprocess
import threading
from collections.abc import Sequence

import huedot_host
import huedot_record

USER_ERROR = 2
NOTE = "Huedot note: "
# Inkscape, and an AppImage above all, sets these for its own libraries.
_INKSCAPES_OWN = ("PYTHON", "LD_", "DYLD_", "GCONV_PATH", "GDK_PIXBUF_")
_SELECTED = "--id="


class Failure(Exception):
    """The message is one sentence for the user."""


class Success:
    def __init__(self, document: bytes = b"", notes: Sequence[str] = ()) -> None:
        """An empty document leaves Inkscape's as it is."""
        self.document, self.notes = document, notes


def run_plainly(arguments: Sequence[str]) -> Success:
    """Without `communicate`, which takes twice as long over a large document."""
    process, said = start(arguments), bytearray()
    output, errors = process.stdout, process.stderr
    assert output and errors
    listener = threading.Thread(target=lambda: said.extend(errors.read()))
    listener.start()
    document = output.read()
    listener.join()
    if process.wait():
        raise failure(process.returncode, bytes(said))
    return Success(document, _notes_among(bytes(said)))


def _notes_among(said: bytes) -> list[str]:
    """Libraries write to standard error too, and that is not for the user."""
    lines = said.decode(errors="replace").splitlines()
    return [line[len(NOTE) :] for line in lines if line.startswith(NOTE)]


def start(arguments: Sequence[str]) -> subprocess.Popen[bytes]:
    """The selection goes by standard input, as Windows allows a command 32,767 characters."""
    selection = [word for word in arguments if word.startswith(_SELECTED)]
    others = [word for word in arguments if not word.startswith(_SELECTED)]
    # The version serves to repair links, which only a saved document has.
    version = huedot_host.version() if os.environ.get("DOCUMENT_PATH") else ""
    process = _spawn(["--from-inkscape", "--more-on-stdin", f"--inkscape={version}", *others])
    assert process.stdin
    with contextlib.suppress(OSError):  # it has died, which its status will tell
        process.stdin.write(b"\0".join(map(os.fsencode, selection)) + b"\n")
        process.stdin.flush()
    return process


def _spawn(arguments: Sequence[str]) -> subprocess.Popen[bytes]:
    environment = {
        name: value for name, value in os.environ.items() if not name.startswith(_INKSCAPES_OWN)
    }
    try:
        command = huedot_record.command()
        if not os.access(command[0], os.X_OK):  # the Extension Manager drops execute bits
            os.chmod(command[0], 0o755)
        return subprocess.Popen(
            [*command, *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env={**environment, "XDG_DATA_HOME": huedot_record.data_home()},
            creationflags=huedot_host.NO_CONSOLE,
        )
    except (OSError, ValueError, KeyError, TypeError) as error:
        from huedot_advice import not_started

        raise Failure(not_started(error)) from error


def failure(status: int, said: bytes) -> Failure:
    """Why the process ended without a result."""
    from huedot_advice import stopped

    reason = said.decode(errors="replace").strip()
    if status == USER_ERROR and reason:
        return Failure(reason.rpartition("\n")[2])
    return Failure(stopped(status, reason))
