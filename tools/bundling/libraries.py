"""Huedot and the libraries that it uses, in the bundle's Python."""

import re
import shutil
from pathlib import Path

from bundling.workshop import HERE, Workshop

_UNUSED = (
    *("bin", "numpy/_core/include", "numpy/_core/lib", "numpy/random/lib", "lxml/includes"),
    *("**/tests", "**/*.pyi", "**/*.pyx", "**/*.pxd", "**/*.pxi", "**/*.tp", "**/*.lib"),
    *("*.dist-info/direct_url.json", "*.dist-info/RECORD"),  # untrue of a bundle
    "**/*setup.py",  # the Extension Manager hands a zip with such a name in it to pip
)
_FOR_TRAINING = ("scipy", "sklearn", "narwhals", "joblib")
# An SBOM lists what is linked into a library, with each part's licence.
_LICENCE = re.compile(r"licen[cs]e|copying|notice|sboms", re.IGNORECASE)


def add_libraries(folder: Path, workshop: Workshop, wheel: Path) -> None:
    site_packages = folder / "python" / workshop.platform.site_packages
    pins = f"--constraint={HERE / 'libraries.txt'}"
    options = ["--no-compile", f"--target={site_packages}", *workshop.platform.pip_options]
    workshop.python("-m", "pip", "install", wheel, pins, *options)
    for pattern in _UNUSED:
        for path in list(site_packages.glob(pattern)):
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()
    for metadata in site_packages.glob("*.dist-info"):
        _gather_licences(metadata, folder / "licences" / metadata.name.split("-")[0].lower())


def _gather_licences(metadata: Path, target: Path) -> None:
    found = [
        path
        for path in metadata.rglob("*")
        if path.is_file() and _LICENCE.search(str(path.relative_to(metadata)))
    ]
    if not found:
        raise FileNotFoundError(f"{metadata.name} came without its licence")
    target.mkdir()
    for path in found:
        # One flat name, to stay within the length that Windows allows a path.
        parts = [part for part in path.relative_to(metadata).parts if part != "licenses"]
        path.rename(target / "-".join(parts[-3:]))


def compile_bytecode(folder: Path, workshop: Workshop) -> None:
    """Unchecked, as unzipping changes dates. What training alone needs is compiled on first use."""
    workshop.python(
        *("-m", "compileall", "-q", "-j0", "--invalidation-mode=unchecked-hash", "-s", folder),
        *("-x", f"site-packages/({'|'.join(_FOR_TRAINING)})/"),
        folder / "python",
    )
