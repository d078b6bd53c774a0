"""The bundle's Python: conda-forge's, without all that Huedot never loads."""

import json
import shutil
from pathlib import Path

from bundling.platforms import Platform
from bundling.workshop import Workshop, run

_UNUSED = (
    # For developers
    *("__pycache__", "config-*", "ensurepip", "idlelib", "pydoc_data", "test", "venv"),
    *("_test*", "_ctypes_test*", "_xx*", "xx*", "_remote_debugging*", "instrumented", "*.json"),
    # These would each need a further library. Huedot has no use for the network.
    *("_ssl*", "_hashlib*", "*sqlite3*", "*tkinter*", "turtle*", "*curses*", "readline*"),
    *("_uuid*", "_zstd*", "_dbm*", "_gdbm*"),
    "_wmi*",  # it can stall for seconds, and crashes Wine; `platform` does without it
)
_LINKED = (
    *("lib/lib*.so.?", "lib/libbz2.so.1.0"),
    *("lib/lib*.?.dylib", "lib/libbz2.dylib"),
    *("python3*.dll", "Library/bin/*.dll"),
)
_NOT_LINKED = ("api-ms-*", "concrt*", "vcamp*", "vccorlib*", "libmpdec++*")


def fetch(workshop: Workshop) -> dict[str, Path]:
    """Each package as it was published. An installed one has its folder's path written into it."""
    platform = workshop.platform
    options = ("--platform", platform.conda, "--no-deps", "--no-pyc")
    prefix = workshop.conda("installed", *options, *platform.packages)
    records = (json.loads(path.read_bytes()) for path in prefix.glob("conda-meta/*.json"))
    found = {record["name"]: Path(record["extracted_package_dir"]) for record in records}
    found.pop("pip", None)  # which comes with any Python, unasked
    return found


def add_python(folder: Path, platform: Platform, packages: dict[str, Path]) -> None:
    """Links become copies, as unzipping may lose them."""
    source, target = packages["python"], folder / "python"
    unused = shutil.ignore_patterns(*_UNUSED)
    for part in (platform.standard_library, *(["DLLs"] if platform.is_windows else [])):
        shutil.copytree(source / part, target / part, ignore=unused)
    (target / platform.python).parent.mkdir(exist_ok=True)
    shutil.copy(source / platform.python, target / platform.python)
    if platform.conda == "linux-64":  # the others come without symbols for a debugger
        run("strip", "--strip-debug", target / platform.python, *target.rglob("*.so"))
    for name, package in packages.items():
        for library in (path for pattern in _LINKED for path in package.glob(pattern)):
            if not any(map(library.match, _NOT_LINKED)):
                shutil.copy(library, target if platform.is_windows else target / "lib")
        shutil.copytree(package / "info/licenses", folder / "licences" / name)
