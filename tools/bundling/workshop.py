"""A scratch folder, and the programs that build in it."""

import os
import shutil
import subprocess
from pathlib import Path

from bundling.platforms import MACOS_RELEASE, Platform

HERE = Path(__file__).parent
CHECKOUT = HERE.parent.parent


def run(*command: str | Path, folder: Path | None = None) -> str:
    # Without it, micromamba finds no Mac package fit for the Linux that it runs on.
    environment = {**os.environ, "CONDA_OVERRIDE_OSX": f"{MACOS_RELEASE}.0"}
    return subprocess.check_output(
        command, cwd=folder, env=environment, stderr=subprocess.STDOUT, text=True
    )


def copy_checkout(target: Path) -> Path:
    """Without anything that was built in it."""
    built = ("__pycache__", "build", "dist", "venv", "*.so", "*.pyd", "*.egg-info")
    shutil.copytree(CHECKOUT, target, ignore=shutil.ignore_patterns(".*", *built))
    return target


class Workshop:
    def __init__(self, folder: Path, platform: Platform) -> None:
        self.folder, self.platform = folder, platform
        # Of the bundle's version, as bytecode suits no other.
        self.conda("tools", f"python={platform.python_version}", "pip")
        self.python("-m", "pip", "install", "--requirement", HERE / "tools.txt")

    def conda(self, name: str, *arguments: str) -> Path:
        prefix = self.folder / name
        only_conda_forge = ("--override-channels", "--channel", "conda-forge")
        run("micromamba", "create", "--yes", "--prefix", prefix, *only_conda_forge, *arguments)
        return prefix

    def python(self, *arguments: str | Path, folder: Path | None = None) -> str:
        return run(self.folder / "tools/bin/python", "-I", *arguments, folder=folder)
