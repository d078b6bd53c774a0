"""What to do about a failure, on this system and for this kind of install."""

from __future__ import annotations

import errno
import os
import shlex
import sys

from huedot_host import sandbox
from huedot_record import bundle_folder

_KILLED = -9
_GTK_PACKAGES = {
    "apt": "sudo apt install python3-gi gir1.2-gtk-3.0",
    "dnf": "sudo dnf install python3-gobject gtk3",
    "pacman": "sudo pacman -S python-gobject gtk3",
    "zypper": "sudo zypper install python3-gobject-Gdk typelib-1_0-Gtk-3_0",
}


def without_gtk() -> str:
    from shutil import which

    if sys.platform != "linux":
        return "install the latest Inkscape from inkscape.org, which brings it"
    if sandbox():
        return f"update Inkscape's {sandbox()}, which brings it"
    commands = (f"run `{line}`" for manager, line in _GTK_PACKAGES.items() if which(manager))
    return next(commands, "install your distribution's PyGObject and GTK 3")


def not_started(error: Exception) -> str:
    folder = bundle_folder()
    if not folder:
        return _use_a_bundle() or "Huedot's Python has been moved or removed; run install.sh again."
    if not isinstance(error, PermissionError) and getattr(error, "errno", 0) != errno.EROFS:
        return (
            f"Huedot's Python in {folder} is incomplete, moved or made for another system; "
            "delete that folder, and unzip the Huedot for this system again."
        )
    if sys.platform == "darwin":
        return _lift_quarantine(folder)
    return (
        f"The system does not let Huedot's Python in {folder} run; "
        "unzip Huedot into a folder of your own, where programs are allowed."
    )


def stopped(status: int, reason: str) -> str:
    folder = bundle_folder()
    # Gatekeeper kills a downloaded program, or refuses it one of its libraries.
    is_refused = status == _KILLED or "code signature" in reason or "system policy" in reason
    if folder and sys.platform == "darwin" and is_refused:
        return _lift_quarantine(folder)
    last = reason.rpartition("\n")[2][:200] or f"status {status}"
    what = f"Huedot stopped unexpectedly ({last}) and your document is unchanged"
    if not folder:
        return f"{what}. {_use_a_bundle()}" if sandbox() else f"{what}; try `huedot doctor`."
    program = os.path.join(folder, "huedot.cmd" if sys.platform == "win32" else "huedot")
    shell = "" if sys.platform == "win32" else "sh "  # its execute bit may be lost
    return f'{what}; unzip Huedot again, or try `{shell}"{program}" doctor` in a terminal.'


def _lift_quarantine(folder: str) -> str:
    return (
        "macOS may have stopped Huedot because it was downloaded; paste this into Terminal, then "
        f"try again: xattr -dr com.apple.quarantine {shlex.quote(os.path.realpath(folder))}"
    )


def _use_a_bundle() -> str:
    return sandbox() and (
        f"This Inkscape is a {sandbox()}, whose sandbox may not run a Python from outside; "
        "unzip Huedot's Linux bundle, which brings its own, into the extensions folder."
    )
