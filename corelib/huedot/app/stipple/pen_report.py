"""What a plot will ask of each pen."""

import math
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from huedot.app.stipple.lengths import CSS_DPI, in_mm
from huedot.color.spelling import to_hex
from huedot.pointillism.dots import Dots

if TYPE_CHECKING:
    from huedot.svg import Pen

# Assumed for a desktop plotter; none was timed.
SECONDS_A_DOT = 0.3  # to lower the pen and raise it
MM_A_SECOND_DOWN, MM_A_SECOND_UP = 25, 60


class PenReport(NamedTuple):
    layer: str
    """Its layer's label, such as "1 navy"."""
    color: str
    dots: int
    down_mm: float
    up_mm: float
    seconds: int

    def __str__(self) -> str:
        return (
            f"Pen {self.layer}: {counted(self.dots)}, {self.down_mm:,.0f} mm down and "
            f"{self.up_mm:,.0f} mm up, roughly {duration(self.seconds)}"
        )


def counted(number: int, thing: str = "dot") -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def duration(seconds: int) -> str:
    hours, minutes = divmod(max(round(seconds / 60), 1), 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min"


def pen_reports(
    pictures: Iterable[Dots], labels: Mapping[Pen, str] | None = None, dpi: float | None = None
) -> tuple[PenReport, ...]:
    """`labels` are those of a document's layers, and `dpi` is of the dots' units."""
    plots = [(dots, dots.pen) for dots in pictures if dots.pen]
    if not plots:
        return ()
    from huedot.pointillism.ink.strokes import Strokes, strokes_by_ink
    from huedot.svg import Pen

    work: dict[tuple[str, str], list[Strokes]] = {}
    for dots, width in plots:
        for number, (color, strokes) in enumerate(strokes_by_ink(dots).items(), 1):
            pen = Pen(color, width)
            label = labels[pen] if labels else f"{number} {pen.name}"
            work.setdefault((label, to_hex(color)), []).append(strokes)
    mm = in_mm(1, dpi or CSS_DPI)
    reports = []
    for (label, hexadecimal), parts in work.items():
        count = sum(len(part.centres) for part in parts)
        down, up = mm * sum(part.drawn for part in parts), mm * sum(part.lifted for part in parts)
        seconds = round(count * SECONDS_A_DOT + down / MM_A_SECOND_DOWN + up / MM_A_SECOND_UP)
        reports.append(PenReport(label, hexadecimal, count, round(down, 1), round(up, 1), seconds))
    return tuple(sorted(reports, key=_layer_number))


def _layer_number(report: PenReport) -> float:
    """The user may have renamed the layer."""
    number = report.layer.partition(" ")[0]
    return int(number) if number.isdecimal() else math.inf
