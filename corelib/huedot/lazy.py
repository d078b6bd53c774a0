"""Modules and names that load on first use, so that each job pays for its own imports alone."""

import sys
from collections.abc import Callable, Mapping
from importlib import import_module
from typing import Any

# Python's own must be here, or the imports that it marks as lazy would stop being so.
# Other libraries may import a module just for its effects.
_MAY_DEFER = {"huedot", "PIL", *sys.stdlib_module_names}


def defer_imports() -> None:
    """From now on a module loads when it is first used. Only for a process that is Huedot's own."""
    if sys.version_info >= (3, 15):
        sys.set_lazy_imports_filter(_may_defer)
        sys.set_lazy_imports("all")


def _may_defer(importer: str | None, imported: str, names: tuple[str, ...] | None) -> bool:
    if imported == "numpy._core" and "_add_newdocs" in (names or ()):  # only its docstrings
        return True
    return (importer or "").partition(".")[0] in _MAY_DEFER


def loader(package: str, modules: Mapping[str, tuple[str, ...]]) -> Callable[[str], Any]:
    """The package's `__getattr__`, given each of its modules and the names that it offers."""
    homes = {name: module for module, names in modules.items() for name in names}

    def load(name: str) -> Any:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return getattr(import_module(f"{package}.{homes[name]}"), name)

    return load
