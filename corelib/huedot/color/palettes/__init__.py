"""Palettes: typed, pasted, in a file, or drawn from a photo."""

from huedot.color.palettes.named_color import NamedColor
from huedot.color.palettes.reading import as_palette, read_named_colors, read_palette
from huedot.color.palettes.typed import split_typed
from huedot.color.palettes.writing import format_gpl

__all__ = [
    "NamedColor",
    "as_palette",
    "format_gpl",
    "read_named_colors",
    "read_palette",
    "split_typed",
]
