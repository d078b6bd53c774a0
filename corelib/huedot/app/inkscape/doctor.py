"""Trying the way from Inkscape's menu to a result."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from huedot.app.inkscape.finding import Finding
from huedot.app.inkscape.installation import RECORD, extension_folder, wanted_files
from huedot.files import exists, user_path

_USUAL_PLACES = ("/Applications/Inkscape.app/Contents/MacOS", r"C:\Program Files\Inkscape\bin")
_SANDBOXES = {
    "Flatpak": ("~/.var/app/org.inkscape.Inkscape", "/var/lib/flatpak/app/org.inkscape.Inkscape"),
    "Snap": ("~/snap/inkscape", "/snap/inkscape"),
}
_PROBE = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="10"><rect width="10" '
    'height="10" fill="red"/>'
    '<image x="10" width="10" height="10" href="probe.png"/></svg>'
)


def find_inkscape() -> Path | None:
    found = shutil.which("inkscape", path=os.pathsep.join([*os.get_exec_path(), *_USUAL_PLACES]))
    return Path(found) if found and "/snap/" not in found else None


def inkscape_problem() -> str:
    if find_inkscape():
        return ""
    for sandbox, places in _SANDBOXES.items():
        if any(exists(user_path(place)) for place in places):
            return (
                f"Your Inkscape is a {sandbox}, whose sandbox cannot start Huedot's Python; "
                "install Inkscape from your distribution's packages, then run `huedot install`."
            )
    return (
        "Inkscape was not found; install it (Debian: sudo apt install inkscape), "
        "then run `huedot install`."
    )


def _inkscapes_python() -> str:
    """macOS and Windows builds bring their own; on Linux it is the system's."""
    if inkscape := find_inkscape():
        for place in ("python.exe", "../Resources/bin/python3", "python3"):
            if (python := inkscape.parent / place).exists():
                return str(python)
    return shutil.which("python3") or sys.executable


def examine() -> Iterator[Finding]:
    yield Finding("Inkscape", inkscape_problem(), essential=False)
    folder, python, wanted = extension_folder(), _inkscapes_python(), wanted_files()
    if not all((folder / name).is_file() for name in wanted):
        yield Finding("Menu entries", f"they are missing from {folder}; run `huedot install`.")
        return
    stale = any(
        (folder / name).read_bytes() != wanted[name]
        for name in wanted
        if name.endswith(".py") or name == RECORD
    )
    yield Finding(
        "Menu entries", "they belong to another copy of Huedot; run `huedot install`." * stale
    )
    with tempfile.TemporaryDirectory() as scratch:
        from PIL import Image

        Image.radial_gradient("L").save(Path(scratch, "probe.png"))
        Path(scratch, "probe.svg").write_text(_PROBE)
        for subject, action in (("Recolour", "recolor"), ("Stipple", "stipple")):
            command = [
                python,
                str(folder / "huedot_launcher.py"),
                f"--action={action}",
                f"{scratch}/probe.svg",
            ]
            run = subprocess.run(command, capture_output=True, check=False)
            reason = (
                run.stderr.decode(errors="replace").strip()
                or "it gave no result; run `huedot install`."
            )
            yield Finding(
                subject, "" if run.stdout.rstrip().endswith(b"</svg>") else reason.splitlines()[-1]
            )
    gtk = subprocess.run(
        [python, "-c", "import huedot_gtk"], cwd=folder, capture_output=True, check=False
    )
    fix = "it needs GTK 3 or 4 (Debian: sudo apt install python3-gi gir1.2-gtk-3.0)."
    yield Finding("Colour Gallery", fix if gtk.returncode else "", essential=False)
