"""From a job's options to the technique of one picture."""

from huedot.app.stipple.conflicts import is_drawn_color, refuse_conflicts
from huedot.app.stipple.measures import Measures
from huedot.app.stipple.stipple_options import StippleOptions
from huedot.arrays import Floats
from huedot.pointillism.dot_options import DotOptions
from huedot.pointillism.style import PainterStyle
from huedot.pointillism.technique import Technique


def technique_of(
    size: tuple[float, float],
    measures: Measures,
    options: StippleOptions,
    painter: PainterStyle,
    focus: Floats | None = None,
) -> Technique:
    refuse_conflicts(options)
    shared = {name: getattr(options, name) for name in DotOptions.definitions()}
    shared["style"] = painter
    return Technique(
        **shared,
        dot_size=measures.dot_size,
        pen=measures.pen,
        gap=measures.gap or None,
        size=size,
        paper=paper_color(options),
        overlap=not options.no_overlap and measures.gap != 0,
        focus=focus,
    )


def paper_color(options: StippleOptions) -> str:
    """What inks are mixed for."""
    return options.ground if is_drawn_color(options.ground) else options.paper or "#ffffff"
