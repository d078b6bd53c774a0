#!/usr/bin/env python3
"""Unzip a bundle, try its menu entries' launcher, and run the tests on its own Python.

On Linux, a Windows bundle runs under Wine. Further arguments go to pytest.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from bundling import wine
from bundling.platforms import PLATFORMS, Platform
from bundling.workshop import copy_checkout

TEST_LIBRARIES = ("pytest", "colorama", "hypothesis", "shapely")
# These need Inkscape, the data folder or a compiler.
LEFT_OUT = ("tests/inkscape", "tests/corpus", "tests/test_packaging.py")


def try_bundle(archive: Path, platform: Platform, scratch: Path, arguments: list[str]) -> int:
    profile = scratch / "my profile é"
    with zipfile.ZipFile(archive) as opened:
        opened.extractall(profile / "extensions")  # without execute bits, as the Manager does
    folder = profile / "extensions/huedot"
    environment = os.environ | {
        "CI": "",  # so that tests may skip
        "INKSCAPE_PROFILE_DIR": str(profile),
        "XDG_DATA_HOME": str(scratch / "data"),
    }
    python = [str(folder / "python" / platform.python)]
    command = ["cmd", "/c", r".\huedot.cmd"] if platform.is_windows else ["sh", "huedot"]
    if platform.is_windows and sys.platform != "win32":
        environment |= wine.prepare(scratch, folder / "python")
        python, command = ["wine", *python], ["wine", *command]
    status = _run([*command, "doctor"], folder, environment)

    copy = _set_up_tests(platform, scratch, folder / "python" / platform.site_packages)
    # Without corelib on the path, the bundle's Huedot is the one that is tested.
    pytest = ["-E", "-X", "utf8", "-m", "pytest", "-o", "pythonpath=tests inkscape_ext"]
    ignored = [f"--ignore={path}" for path in LEFT_OUT]
    return _run([*python, *pytest, *ignored, *arguments], copy, environment) or status


def _set_up_tests(platform: Platform, scratch: Path, site_packages: Path) -> Path:
    """Gives a copy of the checkout to run them in."""
    copy, libraries = copy_checkout(scratch / "checkout"), scratch / "libraries"
    install = ["-m", "pip", "install", "--quiet", "--no-compile", "--target", str(libraries)]
    subprocess.run([sys.executable, *install, *platform.pip_options, *TEST_LIBRARIES], check=True)
    shutil.move(copy / "corelib/recipes", libraries)
    (site_packages / "tests.pth").write_text(os.path.relpath(libraries, site_packages))
    return copy


def _run(command: list[str], folder: Path, environment: dict[str, str]) -> int:
    """Through pipes, as Wine cannot pass on other kinds of stream."""
    pipe = subprocess.PIPE
    with subprocess.Popen(
        command, cwd=folder, env=environment, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT
    ) as process:
        assert process.stdin and process.stdout
        process.stdin.close()
        while said := os.read(process.stdout.fileno(), 4096):
            sys.stdout.buffer.write(said)  # as bytes, which no code page can refuse
            sys.stdout.flush()
    return process.returncode


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("archive", type=Path, help="a zip from bundle.py")
    options, arguments = parser.parse_known_args()
    platform = next((p for name, p in PLATFORMS.items() if name in options.archive.name), None)
    if not platform:
        parser.error(f"the zip's name must hold one of {', '.join(PLATFORMS)}")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        return try_bundle(options.archive, platform, Path(scratch), arguments)


if __name__ == "__main__":
    sys.exit(main())
