"""Colour suggestions and pointillism, learned from artists. docs/interfaces.md is the guide."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from huedot.app.dot_files import to_png as to_png
    from huedot.app.dot_files import to_svg as to_svg
    from huedot.app.recoloring import Coloring as Coloring
    from huedot.app.recoloring import Colorings as Colorings
    from huedot.app.recoloring import open_artwork as open_artwork
    from huedot.app.recoloring import recolor_artwork as recolor_artwork
    from huedot.app.stipple_file import stipple_file as stipple_file
    from huedot.app.training import train_paintings as train_paintings
    from huedot.app.training import train_patterns as train_patterns
    from huedot.errors import HuedotError as HuedotError
    from huedot.pointillism.dots import Dots as Dots
    from huedot.pointillism.stippling import stipple as stipple
    from huedot.recolor.constraints import Constraints as Constraints
    from huedot.recolor.suggestions import Suggestion as Suggestion
    from huedot.recolor.suggestions import factor_scores as factor_scores
    from huedot.recolor.suggestions import score as score
    from huedot.recolor.suggestions import suggest as suggest
    from huedot.recolor.template import Template as Template

__version__ = "0.1.0"

# Loaded on first use, so that each job pays for its own imports alone.
_MODULES = {
    "app.dot_files": ("to_png", "to_svg"),
    "app.recoloring": ("Coloring", "Colorings", "open_artwork", "recolor_artwork"),
    "app.stipple_file": ("stipple_file",),
    "app.training": ("train_paintings", "train_patterns"),
    "errors": ("HuedotError",),
    "pointillism.dots": ("Dots",),
    "pointillism.stippling": ("stipple",),
    "recolor.constraints": ("Constraints",),
    "recolor.suggestions": ("Suggestion", "factor_scores", "score", "suggest"),
    "recolor.template": ("Template",),
}
_HOMES = {name: module for module, names in _MODULES.items() for name in names}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'huedot' has no attribute {name!r}")
    return getattr(import_module(f"huedot.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return sorted(_HOMES)
