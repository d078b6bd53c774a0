"""Options and their dots, as a window's controls and status line show them."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from huedot.app.stipple.conflicts import is_drawn_color
from huedot.app.stipple.document_job import Painted
from huedot.app.stipple.lengths import in_mm
from huedot.app.stipple.measures import Measures
from huedot.app.stipple.pen_report import PenReport, counted, duration
from huedot.app.stipple.stipple_options import StippleOptions
from huedot.app.stipple.techniques import paper_color
from huedot.color.spelling import as_rgb, to_hex
from huedot.pointillism.style import PainterStyle

_AS_THEY_ARE = "division", "detail", "brightness", "contrast", "overprint", "whole_dots"


def use_of(options: StippleOptions) -> str:
    """A painting, a print, a plot or a cut."""
    if options.pen is not None:
        return "plot"
    if not options.is_inked:
        return "painting"
    is_plain = _named_inks(options) in (["#000000"], ["#ffffff"])
    return "cut" if is_plain and options.is_sized and options.gap is not None else "print"


def readings(options: StippleOptions) -> dict[str, Any]:
    """With the defaults filled in, and lengths in millimetres. None is for what is not set."""
    measures = Measures.of(options)
    least, most = np.broadcast_to(np.array(measures.dot_size or measures.pen), 2).tolist()
    lengths = {"pen": measures.pen, "gap": measures.gap, "least": least, "most": most}
    is_counted = options.is_sized or options.dots is not None
    return {
        **{name: getattr(options, name) for name in _AS_THEY_ARE},
        **{name: length and in_mm(length) for name, length in lengths.items()},
        "use": use_of(options),
        "dots": options.dots if is_counted else options.dot_count(PainterStyle.load(options.style)),
        "fidelity": options.faithfulness,
        "inks": _named_inks(options),
        "style": Path(options.style).name if isinstance(options.style, str | Path) else "",
        "has_ground": is_drawn_color(options.ground),
        "paper": to_hex(as_rgb(paper_color(options))),
    }


def inks_used(paintings: Sequence[Painted]) -> list[str]:
    firsts = (dots.color[dots.runs[:-1]] for _, dots, _ in paintings if dots.inked)
    return list(dict.fromkeys(to_hex(ink) for inks in firsts for ink in inks.tolist()))


def summary(paintings: Sequence[Painted], pens: Sequence[PenReport]) -> str:
    """Such as "20,000 dots, 0.7 mm wide · 190 x 190 mm · roughly 1 h 52 min to plot"."""
    radii = np.concatenate([dots.ry for _, dots, _ in paintings])
    least, typical, most = (f"{in_mm(2 * r):.2g}" for r in np.percentile(radii, (0, 50, 100)))
    plan = paintings[0].plan
    if least == most:
        width = typical
    elif isinstance(plan.technique.dot_size, tuple):
        width = f"{least} to {most}"
    else:
        width = f"about {typical}"
    thing = "hole" if use_of(plan.options) == "cut" else "dot"
    parts = [f"{counted(len(radii), thing)}, {width} mm wide"]
    if len(paintings) == 1:
        parts.append(
            "{:,.0f} \N{MULTIPLICATION SIGN} {:,.0f} mm".format(*map(in_mm, plan.sight.size))
        )
    else:
        parts.append(counted(len(paintings), "picture"))
    if pens:
        parts.append(f"roughly {duration(sum(pen.seconds for pen in pens))} to plot")
    return " · ".join(parts)


def times_of(pens: Sequence[PenReport]) -> str:
    return "Pens: " + "; ".join(f"{pen.layer}, {duration(pen.seconds)}" for pen in pens) + "."


def _named_inks(options: StippleOptions) -> list[str]:
    """Empty if they are to be chosen."""
    if options.inks is None:
        return ["#000000"] if options.is_inked else []
    return [to_hex(as_rgb(ink)) for ink in options.inks] if isinstance(options.inks, list) else []
