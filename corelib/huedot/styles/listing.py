"""The styles that a dialog or a window offers."""

import contextlib
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from huedot.errors import HuedotError
from huedot.styles.archive import read_about
from huedot.styles.places import BUNDLED, named_styles


class Listed(NamedTuple):
    path: Path
    label: str
    """With a warning, if its terms need one."""
    non_commercial: bool


def styles_of_kind(kind: str) -> dict[str, Listed]:
    return _listed(named_styles(), kind)


def trained_of_kind(kind: str) -> dict[str, Listed]:
    trained = {name: path for name, path in named_styles().items() if path.parent != BUNDLED}
    return _listed(trained, kind)


def _listed(paths: Mapping[str, Path], kind: str) -> dict[str, Listed]:
    found = {}
    for name, path in paths.items():
        with contextlib.suppress(HuedotError):  # `huedot styles` reports the damaged ones
            about = read_about(path)
            if about.kind == kind:
                title = name.capitalize() if path.parent == BUNDLED else name
                label = f"{title} (non-commercial)" if about.non_commercial else title
                found[name] = Listed(path, label, about.non_commercial)
    return found
