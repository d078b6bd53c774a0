"""All that the rest of Huedot uses to find, read and save styles."""

from huedot.styles.about import FORMAT, JOBS
from huedot.styles.archive import read_about
from huedot.styles.layout import Layout, Shapes
from huedot.styles.listing import styles_of_kind, trained_of_kind
from huedot.styles.places import (
    BUNDLED,
    DEFAULT,
    data_folder,
    locate,
    named_styles,
    place_for,
    style_file,
    trained_folder,
)
from huedot.styles.source import Source
from huedot.styles.style_file import StyleFile, read

__all__ = [
    "BUNDLED",
    "DEFAULT",
    "FORMAT",
    "JOBS",
    "Layout",
    "Shapes",
    "Source",
    "StyleFile",
    "data_folder",
    "locate",
    "named_styles",
    "place_for",
    "read",
    "read_about",
    "style_file",
    "styles_of_kind",
    "trained_folder",
    "trained_of_kind",
]
