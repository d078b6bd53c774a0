"""What a flattened copy of the artwork is for."""

from enum import Enum


class Purpose(Enum):
    COVERAGE = 0
    """No filters, blending or photos, which would break the linearity."""
    PREVIEW = 1
    """No links to other files: its images can be drawn only by `rendering`."""
    EDITING = 2
