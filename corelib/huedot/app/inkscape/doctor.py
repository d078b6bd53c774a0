"""Trying the way from Inkscape's menu to a result."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from huedot.app.inkscape import folders
from huedot.app.inkscape.finding import Finding
from huedot.app.inkscape.installation import RECORD, starts_this_huedot, wanted_files

_LAUNCHER = "huedot_launcher.py"
_INKSCAPE_PACKAGES = {
    "apt": "sudo apt install inkscape",
    "dnf": "sudo dnf install inkscape",
    "pacman": "sudo pacman -S inkscape",
    "zypper": "sudo zypper install inkscape",
    "flatpak": "flatpak install flathub org.inkscape.Inkscape",
}
_PROBE = (
    '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="10"><rect width="10" '
    'height="10" fill="red"/>'
    '<image x="10" width="10" height="10" href="probe.png"/></svg>'
)


def inkscape_problem() -> str:
    if folders.find_inkscape():
        return ""
    if not (sandbox := folders.sandbox()):
        return f"Inkscape was not found; {_how_to_get_inkscape()}, then run `huedot install`."
    if folders.bundle_in_menu():
        return ""
    return (
        f"Your Inkscape is a {sandbox}, whose sandbox may not run a Python from outside; if the "
        f"menu entries fail, unzip Huedot's Linux bundle into {folders.extensions_folder()}."
    )


def _how_to_get_inkscape() -> str:
    if sys.platform == "linux":
        for manager, command in _INKSCAPE_PACKAGES.items():
            if shutil.which(manager):
                return f"install it with `{command}`"
    return "install it from inkscape.org"


def _inkscapes_python() -> str:
    """macOS and Windows builds bring their own; on Linux it is the system's."""
    if inkscape := folders.find_inkscape():
        for place in ("python.exe", "../Resources/bin/python3", "python3"):
            if (python := inkscape.parent / place).exists():
                return str(python)
    # On Windows and a Mac, a python3 on the PATH may be a stub that offers to install one.
    return (sys.platform == "linux" and shutil.which("python3")) or sys.executable


def examine() -> Iterator[Finding]:
    yield Finding("Inkscape", inkscape_problem(), essential=False)
    folder = folders.bundle_in_menu() or folders.extension_folder()
    wanted = wanted_files()
    if not all((folder / name).is_file() for name in [_LAUNCHER, *wanted]):
        yield Finding("Menu entries", f"they are missing from {folder}; {_repair()}.")
        return
    is_current = starts_this_huedot(folder) and all(
        (folder / name).read_bytes() == wanted[name]
        for name in wanted
        if name.endswith(".py") or (name == RECORD and not folders.bundle_in_menu())
    )
    yield Finding(
        "Menu entries", "" if is_current else f"they belong to another copy of Huedot; {_repair()}."
    )
    yield from _other_copies(folder)
    yield from _dialogs(folder)
    yield _version(folder)
    yield _windows(folder)


def _repair() -> str:
    return "unzip Huedot again" if folders.bundle_in_menu() else "run `huedot install`"


def _other_copies(folder: Path) -> Iterator[Finding]:
    """The Extension Manager unpacks a bundle one folder further down."""
    extensions = folders.extensions_folder()
    if not folder.resolve().is_relative_to(extensions.resolve()):
        return
    for launcher in (*extensions.glob(f"*/{_LAUNCHER}"), *extensions.glob(f"*/*/{_LAUNCHER}")):
        if not launcher.parent.samefile(folder):
            fix = f"Inkscape may use the one in {launcher.parent}; delete one of the two folders."
            yield Finding("Second copy", fix, essential=False)


def _dialogs(folder: Path) -> Iterator[Finding]:
    from PIL import Image

    with tempfile.TemporaryDirectory() as scratch:
        Image.radial_gradient("L").save(Path(scratch, "probe.png"))
        Path(scratch, "probe.svg").write_text(_PROBE)
        for subject, action in (("Recolour", "recolor"), ("Stipple", "stipple")):
            run = _as_inkscape(folder, _LAUNCHER, f"--action={action}", f"{scratch}/probe.svg")
            reason = run.stderr.strip() or f"it gave no result; {_repair()}."
            yield Finding(
                subject, "" if run.stdout.rstrip().endswith("</svg>") else reason.splitlines()[-1]
            )


def _version(folder: Path) -> Finding:
    run = _as_inkscape(folder, "-c", "import huedot_host; print(huedot_host.version())")
    if version := run.stdout.strip():
        return Finding(f"Inkscape's version ({version})")
    fix = (
        "it cannot be told from here. If Huedot cannot tell it from the menu either, relative "
        "links to images are not repaired after a run; embed your images to be safe."
    )
    return Finding("Inkscape's version", fix, essential=False)


def _windows(folder: Path) -> Finding:
    fix = ""
    # A Mac's Inkscape tells its Python where GTK is only when it runs an extension.
    if folders.sandbox() or sys.platform == "darwin":
        fix = "it uses Inkscape's own GTK, which cannot be tried from here; try it from the menu."
    elif _as_inkscape(folder, "-c", "import huedot_gtk").returncode:
        advice = _as_inkscape(folder, "-c", "import huedot_advice as a; print(a.without_gtk())")
        fix = f"it needs GTK 3 or 4; {advice.stdout.strip() or _repair()}."
    return Finding("Colour Gallery", fix, essential=False)


def _as_inkscape(folder: Path, *arguments: str) -> subprocess.CompletedProcess[str]:
    """Run Inkscape's Python among the menu entries."""
    inkscape = folders.find_inkscape()
    return subprocess.run(
        [_inkscapes_python(), *arguments],
        cwd=folder,
        env=os.environ | ({"INKSCAPE_COMMAND": str(inkscape)} if inkscape else {}),
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
