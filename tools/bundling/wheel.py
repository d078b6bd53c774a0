"""Huedot's wheel for another platform, with its kernels built by Zig for the stable ABI."""

import os
import shutil
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from bundling.workshop import CHECKOUT, Workshop, copy_checkout

_PYPROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))
_MAJOR, _MINOR = map(int, _PYPROJECT["project"]["requires-python"].removeprefix(">=").split("."))


def build_wheel(workshop: Workshop, python: Path) -> Path:
    """`python` is the platform's own, for its headers."""
    source, contents = copy_checkout(workshop.folder / "source"), workshop.folder / "wheel"
    # Running setup.py also turns the kernels into C, under build/.
    workshop.python("setup.py", "build_py", "--build-lib", contents, folder=source)
    workshop.python("setup.py", "dist_info", "--output-dir", contents, folder=source)
    kernels = contents / "huedot/kernels"
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        files = source.glob("build/cext/**/*.c")
        list(pool.map(lambda file: _compile(workshop, python, file, kernels), files))
    (metadata,) = contents.glob("*.dist-info")
    tag = f"cp{_MAJOR}{_MINOR}-abi3-{workshop.platform.wheel_tags[0]}"
    (metadata / "WHEEL").write_text(
        f"Wheel-Version: 1.0\nGenerator: bundle.py\nRoot-Is-Purelib: false\nTag: {tag}\n"
    )
    workshop.python("-m", "wheel", "pack", contents, "--dest-dir", workshop.folder)
    (wheel,) = workshop.folder.glob("*.whl")
    return wheel


def _compile(workshop: Workshop, python: Path, file: Path, kernels: Path) -> None:
    platform = workshop.platform
    module = file.stem + (".pyd" if platform.is_windows else ".abi3.so")
    workshop.python(
        *("-m", "ziglang", "cc", "-shared", "-s", file.name, "-o", module),
        *_PYPROJECT["tool"]["huedot"]["compiler-flags"],
        f"-DPy_LIMITED_API=0x{_MAJOR:02X}{_MINOR:02X}0000",
        "-DNDEBUG",
        f"-I{python / platform.headers}",
        *([f"-L{python / 'libs'}"] if platform.is_windows else []),
        *platform.zig,
        folder=file.parent,  # where Zig may leave its import libraries
    )
    shutil.copy(file.with_name(module), kernels)
