"""Colour suggestions and pointillism, learned from artists. docs/interfaces.md is the guide."""

from typing import TYPE_CHECKING

from huedot.lazy import loader

if TYPE_CHECKING:
    from huedot.app.recolor.calls import open_artwork as open_artwork
    from huedot.app.recolor.calls import recolor_artwork as recolor_artwork
    from huedot.app.recolor.coloring import Coloring as Coloring
    from huedot.app.recolor.colorings import Colorings as Colorings
    from huedot.app.recolor.colorway import Colorway as Colorway
    from huedot.app.recolor.colorways import Colorways as Colorways
    from huedot.app.stipple.output import to_png as to_png
    from huedot.app.stipple.output import to_svg as to_svg
    from huedot.app.stipple.stipple_file import stipple_file as stipple_file
    from huedot.app.training import train_paintings as train_paintings
    from huedot.app.training import train_patterns as train_patterns
    from huedot.errors import HuedotError as HuedotError
    from huedot.pointillism.dots import Dots as Dots
    from huedot.pointillism.pipeline import stipple as stipple
    from huedot.recolor.constraints import Constraints as Constraints
    from huedot.recolor.suggestions import Suggestion as Suggestion
    from huedot.recolor.suggestions import factor_scores as factor_scores
    from huedot.recolor.suggestions import score as score
    from huedot.recolor.suggestions import suggest as suggest
    from huedot.recolor.template import Template as Template

__version__ = "0.2.0"

_MODULES = {
    "app.stipple.output": ("to_png", "to_svg"),
    "app.recolor.coloring": ("Coloring",),
    "app.recolor.colorings": ("Colorings",),
    "app.recolor.colorway": ("Colorway",),
    "app.recolor.colorways": ("Colorways",),
    "app.recolor.calls": ("open_artwork", "recolor_artwork"),
    "app.stipple.stipple_file": ("stipple_file",),
    "app.training": ("train_paintings", "train_patterns"),
    "errors": ("HuedotError",),
    "pointillism.dots": ("Dots",),
    "pointillism.pipeline": ("stipple",),
    "recolor.constraints": ("Constraints",),
    "recolor.suggestions": ("Suggestion", "factor_scores", "score", "suggest"),
    "recolor.template": ("Template",),
}
__getattr__ = loader(__name__, _MODULES)


def __dir__() -> list[str]:
    return sorted(name for names in _MODULES.values() for name in names)
