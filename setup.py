"""Finds the packages and the kernels. Everything else is in pyproject.toml."""

import tomllib
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup

FLAGS = tomllib.loads(Path("pyproject.toml").read_text("utf-8"))["tool"]["huedot"]["compiler-flags"]
DIRECTIVES = {
    "language_level": 3,
    "boundscheck": False,
    "wraparound": False,
    "cdivision": True,
    "initializedcheck": False,
}

kernels = [
    Extension(f"huedot.kernels.{path.stem}", [path.as_posix()], extra_compile_args=FLAGS)
    for path in sorted(Path("cext").rglob("*.pyx"))
]
setup(
    packages=[*find_packages("corelib", include=["huedot*"]), "huedot.inkscape_ext"],
    # Cython follows each kernel's includes, so a changed .pxi rebuilds those that use it.
    ext_modules=cythonize(kernels, build_dir="build", compiler_directives=DIRECTIVES),
)
