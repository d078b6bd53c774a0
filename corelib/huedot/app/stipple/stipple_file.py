"""The Stipple job from one file to another."""

from pathlib import Path
from typing import Any

from huedot.app.input_file import InputFile
from huedot.app.stipple.destination import Destination
from huedot.app.stipple.job import Stippled, stipple_content
from huedot.app.stipple.stipple_options import StippleOptions
from huedot.inputs import Inputs


def stipple_file(
    path: str | Path,
    out: str | Path,
    *,
    width: int | None = None,
    format: str | None = None,
    force: bool = False,
    **options: Any,
) -> Stippled:
    """Stipple an SVG or a bitmap into `out`. `width` is a PNG's, in pixels.

    If `out` is a folder, it gets STEM-stippled in the `format`, "svg" or "png". That replaces a
    file with other content only with `force`.
    """
    destination, origin = Destination.of(out, format, force), InputFile(path)
    chosen = StippleOptions(**options, given=frozenset(options))
    with Inputs().recording() as inputs:
        result = stipple_content(origin.content, chosen, destination.suffix, width)
    destination.save(result.data, origin, origin.path.stem, inputs)
    return result
