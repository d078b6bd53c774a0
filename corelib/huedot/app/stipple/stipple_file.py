"""The Stipple job from one file to another."""

from collections.abc import Sequence
from pathlib import Path

from huedot.app.input_file import InputFile
from huedot.app.stipple.destination import Destination
from huedot.app.stipple.job import stipple_content
from huedot.app.stipple.lengths import Length
from huedot.app.stipple.stipple_options import StippleOptions
from huedot.app.stipple.stipple_saving import StippleSaving
from huedot.app.stipple.stippled import Stippled
from huedot.color.spelling import Color
from huedot.inputs import Inputs
from huedot.options.keywords import documents, given_keywords, tracks_keywords
from huedot.pointillism.dot_options import Inks
from huedot.pointillism.style import PainterStyle


@tracks_keywords
@documents(StippleOptions, StippleSaving)
def stipple_file(
    path: str | Path,
    out: str | Path,
    *,
    select: Sequence[str] = StippleOptions.select,
    focus: Sequence[str] = StippleOptions.focus,
    dots: int | None = StippleOptions.dots,
    dot_size: Length | tuple[Length, Length] | None = StippleOptions.dot_size,
    pen: Length | None = StippleOptions.pen,
    gap: Length | None = StippleOptions.gap,
    page: str | None = StippleOptions.page,
    margin: Length | None = StippleOptions.margin,
    brightness: float = StippleOptions.brightness,
    contrast: float = StippleOptions.contrast,
    style: str | Path | PainterStyle = StippleOptions.style,
    aspect: float | None = StippleOptions.aspect,
    fidelity: float | None = StippleOptions.fidelity,
    division: float = StippleOptions.division,
    halo: float = StippleOptions.halo,
    detail: float = StippleOptions.detail,
    inks: Inks = StippleOptions.inks,
    overprint: bool = StippleOptions.overprint,
    paper: Color | None = StippleOptions.paper,
    ground: str = StippleOptions.ground,
    no_overlap: bool = StippleOptions.no_overlap,
    whole_dots: bool = StippleOptions.whole_dots,
    shapes: str = StippleOptions.shapes,
    seed: int | None = StippleOptions.seed,
    again: bool = StippleOptions.again,
    width: int | None = StippleSaving.width,
    format: str | None = StippleSaving.format,
    force: bool = StippleSaving.force,
) -> Stippled:
    """Repaint a file's images or objects as dots, and save the result.

    Parameters
    ----------
    path : str or Path
        An SVG, an .svgz or a bitmap.
    out : str or Path
        An .svg, .svgz or .png file, or a folder, which gets STEM-stippled.
    {options}

    Returns
    -------
    Stippled
        The `data`, the numbers of `dots` and `images`, and for a plot its `pens`, each with a
        `layer`, `color`, `dots`, `down_mm`, `up_mm` and rough `seconds`.

    Raises
    ------
    HuedotError
        If a value is wrong, a file cannot be read or written, or an input would be replaced.

    References
    ----------
    .. [1] Wu, Tsai, Lin and Li, "Generating Pointillism Paintings Based on Seurat's Color
       Composition", Computer Graphics Forum 32(4), 2013.
    """
    # Only a keyword that was written overrides a recorded setting.
    options, saving = StippleOptions.among(given_keywords()), StippleSaving.among(given_keywords())
    destination, origin = Destination.of(out, saving), InputFile(path)
    destination.refuse_unused(saving, options)
    with Inputs().recording() as inputs:
        result = stipple_content(origin.content, options, destination.suffix, saving.width)
    destination.save(result.data, origin, origin.path.stem, inputs)
    return result
