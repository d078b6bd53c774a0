"""One set of options, tried on a job: sketched at once, and painted exactly in the background."""

import time
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import replace
from typing import NamedTuple

from huedot.app.stipple.document_job import DocumentJob, Painted, Plan, paint
from huedot.app.stipple.pen_report import PenReport, pen_reports
from huedot.app.stipple.sharing import SURVEY_PIXELS
from huedot.app.stipple.stipple_options import StippleOptions
from huedot.errors import collected_notes
from huedot.pointillism.pipeline import coarsened
from huedot.pointillism.style import PainterStyle

# Measured, against one dot of paint.
BRICK_COST, ROUGH_INK_DOTS, ROUGH_INK_CELLS = 3, 4, 3
_background = ThreadPoolExecutor(1)


class Outcome(NamedTuple):
    paintings: list[Painted]
    pens: tuple[PenReport, ...]
    notes: list[str]
    seconds: float


class Trial:
    def __init__(self, job: DocumentJob, options: StippleOptions) -> None:
        self.job, self.options = job, options
        self.plans = job.plans(options)
        self._future: Future[Outcome] | None = None

    def outcome(self, patience: float | None = None) -> Outcome | None:
        """Starts painting, and gives None if that is not done in so many seconds."""
        self._future = self._future or _background.submit(self._painted)
        return self._future.result() if wait([self._future], patience).done else None

    def drop(self) -> None:
        if self._future:
            self._future.cancel()

    def _painted(self) -> Outcome:
        start = time.perf_counter()
        with collected_notes(any_thread=False) as notes:
            paintings = paint(self.plans)
        pens = pen_reports(painted.dots for painted in paintings)
        return Outcome(paintings, pens, notes, time.perf_counter() - start)


def sketch(plans: Sequence[Plan], work: float) -> list[Painted]:
    """The same tones and colours, in about the time that so many dots of paint take."""
    return paint([_rough(plan, work / len(plans)) for plan in plans])


def _rough(plan: Plan, work: float) -> Plan:
    technique = plan.technique
    if technique.is_inked:
        dots = work * ROUGH_INK_DOTS if technique.overlap else work
    else:
        dots = work / BRICK_COST if PainterStyle.load(technique.style).lays_bricks else work
    cells = round(work * (1 if technique.overprint else ROUGH_INK_CELLS))
    technique = coarsened(technique, dots)
    return replace(plan, technique=technique, enough_pixels=SURVEY_PIXELS, rough_cells=cells)
