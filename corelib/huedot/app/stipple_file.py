"""The Stipple job from one file to another."""

from pathlib import Path
from typing import Any

from huedot.app.options import StippleOptions
from huedot.app.sources import output_format, read_source
from huedot.app.stippling import Stippled, stipple_source
from huedot.files import write_files


def stipple_file(
    path: str | Path, out: str | Path, *, width: int | None = None, **options: Any
) -> Stippled:
    """Stipple an SVG's images or a bitmap into `out`. `width` is a PNG's, in pixels."""
    suffix = output_format(Path(out))
    result = stipple_source(read_source(path), StippleOptions(**options), suffix, width)
    write_files([(Path(out), result.data)])
    return result
