"""Where Inkscape looks for extensions, and where this Huedot is if it is a bundle."""

import os
import shutil
import sys
from pathlib import Path

_USUAL_PROGRAMS = ("/Applications/Inkscape.app/Contents/MacOS", r"C:\Program Files\Inkscape\bin")
_FLATPAK = "org.inkscape.Inkscape"


def find_inkscape() -> Path | None:
    """One that is in no sandbox."""
    found = shutil.which("inkscape", path=os.pathsep.join([*os.get_exec_path(), *_USUAL_PROGRAMS]))
    return Path(found) if found and "/snap/" not in found else None


def sandboxed_extensions() -> dict[str, Path]:
    """The extensions folders of the Flatpak and the Snap, if they are installed."""
    if sys.platform != "linux":
        return {}
    home, found = Path.home(), {}
    flatpaks = (Path("/var/lib/flatpak/app"), home / ".local/share/flatpak/app", home / ".var/app")
    if any((place / _FLATPAK).is_dir() for place in flatpaks):
        found["Flatpak"] = home / ".var/app" / _FLATPAK / "config/inkscape/extensions"
    if Path("/snap/inkscape").is_dir() or (home / "snap/inkscape").is_dir():
        found["Snap"] = home / "snap/inkscape/common/extensions"  # its INKSCAPE_EXTENSIONS_DIR
    return found


def sandbox() -> str:
    """Flatpak or Snap, if the user has no other Inkscape."""
    return "" if find_inkscape() else next(iter(sandboxed_extensions()), "")


def profile_folder() -> Path:
    if chosen := os.environ.get("INKSCAPE_PROFILE_DIR"):
        return Path(chosen)
    if sys.platform == "darwin":
        return Path.home() / "Library/Application Support/org.inkscape.Inkscape/config/inkscape"
    if sys.platform == "win32":
        return Path(os.environ.get("APPDATA") or Path.home() / "AppData/Roaming") / "inkscape"
    return Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config") / "inkscape"


def extensions_folder() -> Path:
    if chosen := os.environ.get("INKSCAPE_EXTENSIONS_DIR"):  # Inkscape then ignores the profile's
        return Path(chosen)
    if not os.environ.get("INKSCAPE_PROFILE_DIR") and (name := sandbox()):
        return sandboxed_extensions()[name]
    return profile_folder() / "extensions"


def extension_folder() -> Path:
    """Where `huedot install` writes."""
    return extensions_folder() / "huedot"


def bundle_folder() -> Path | None:
    """The unzipped folder, if its Python is the one that is running."""
    python = Path(sys.prefix)
    is_bundled = python.name == "python" and python.with_name("licences").is_dir()
    return python.parent if is_bundled else None


def bundle_in_menu() -> Path | None:
    """This bundle, if it lies where an Inkscape finds it with no help."""
    bundle = bundle_folder()
    searched = [extensions_folder(), *sandboxed_extensions().values()]
    if bundle and any(bundle.resolve().is_relative_to(folder.resolve()) for folder in searched):
        return bundle
    return None
