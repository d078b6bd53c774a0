"""Palettes: typed, pasted, in a file, or drawn from a photo."""

from huedot.color.palettes.named_color import NamedColor
from huedot.color.palettes.reading import (
    as_palette,
    names_by_color,
    read_named_colors,
    read_palette,
)
from huedot.color.palettes.typed import split_typed
from huedot.color.palettes.writing import (
    PALETTE_SUFFIXES,
    colorways_file,
    palette_file,
)

__all__ = [
    "PALETTE_SUFFIXES",
    "NamedColor",
    "as_palette",
    "colorways_file",
    "names_by_color",
    "palette_file",
    "read_named_colors",
    "read_palette",
    "split_typed",
]
