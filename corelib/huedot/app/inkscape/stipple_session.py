"""The warm process behind the Stipple window."""

import math
from collections.abc import Iterable, Sequence
from pathlib import Path

from huedot.app.inkscape.dialog import Dialog
from huedot.app.inkscape.serving import Reply, Server, encoded
from huedot.app.stipple.document_job import Painted
from huedot.app.stipple.easel import Easel, Settings
from huedot.app.stipple.presets import presets
from huedot.app.stipple.preview import Size, View, drawn, extent, with_outline
from huedot.app.stipple.readings import inks_used, readings, summary, times_of
from huedot.app.stipple.settings import sound
from huedot.app.stipple.trial import Outcome, Trial, sketch
from huedot.app.terminal import one_line
from huedot.arrays import Bytes
from huedot.color.palettes import read_palette
from huedot.color.spelling import Rgb, as_rgb, to_hex
from huedot.errors import HuedotError, collected_notes
from huedot.files import user_path
from huedot.pointillism.style import KIND
from huedot.styles import store
from huedot.svg import Document

# So that something shows within 0.2 s: drawing takes about 0.04 s, and a sketch as long again.
PATIENCE = 0.11  # seconds to wait for the exact dots, if the last ones came as quickly
GLANCE = 0.02  # seconds to wait for them later, when another change may be on its way
SKETCH_DOTS = 9000
THUMBNAIL_DOTS = 2500  # few enough that they can be seen
FIRST_PLACE = 0.5, 0.3  # of the loupe: about where a portrait has its face
ZOOMS = 1, 2, 4, 8
LEAST_GAIN = 1.25  # of the loupe over the whole picture, or the first zoom is a higher one


class StippleSession(Server):
    def __init__(
        self, document: Document, select: Sequence[str], inputs: Iterable[Path] = ()
    ) -> None:
        super().__init__(inputs)
        self._easel = easel = Easel(document, select)
        self._largest = max(easel.plain_job.sights, key=lambda seen: math.prod(seen[1].size))
        self._presets = presets(self._largest[1].size, easel.page)
        self._tried: tuple[Settings, Trial, list[str]] | None = None
        self._whole: tuple[Outcome, View, Bytes] | None = None
        self._is_quick = False

    def describe(self, remembered: Settings) -> Reply:
        easel = self._easel
        return {
            "settings": easel.found or sound(remembered),
            "presets": [preset._asdict() for preset in self._presets],
            "painters": [(name, style.label) for name, style in store.styles_of_kind(KIND).items()],
            "focus": easel.focus,
            "zooms": ZOOMS,
        }

    def show(
        self,
        settings: Settings,
        room: Size,
        loupe: Size,
        at: Sequence[float] = FIRST_PLACE,
        zoom: float = 0,
        density: float = 1,
    ) -> Reply:
        """Has a "problem" or else, once the exact dots are there, a "summary".

        Until then it is to be asked again. Its first reply has the "readings", and a sketch.
        `at` is the loupe's place, as fractions, and `density` is the screen's pixels to one px.
        """
        reply: Reply = {}
        try:
            if is_new := not self._tried or self._tried[0] != settings:
                reply["readings"] = readings(self._easel.options(settings))
            trial, notes = self._trial(settings)
            box = extent([plan.sight for plan in trial.plans])
            whole = View.fitting(box, room)
            zoom = zoom or _first_zoom(whole.scale / density)
            near = View.inside(box, at, zoom * density, loupe)
            outcome = None
            if self._is_quick or not is_new:
                outcome = trial.outcome(PATIENCE if is_new else GLANCE)
            if outcome:
                self._is_quick = outcome.seconds < PATIENCE
                return reply | self._exact(outcome, whole, near, notes) | {"zoom": zoom}
            if is_new:
                self._is_quick = False
                reply |= self._sketched(trial, whole, near)
        except HuedotError as error:
            reply["problem"] = one_line(error)
        return reply

    def thumbnail(self, preset: int, size: Size) -> Reply:
        easel = self._easel
        plan = easel.plain_job.plan(*self._largest, easel.options(self._presets[preset].settings))
        box = extent([plan.sight])
        view = View.filling(box, size)
        share = math.prod(size) / (box.width * box.height * view.scale**2)
        paintings = sketch([plan], min(THUMBNAIL_DOTS / share, SKETCH_DOTS))
        return {"picture": encoded(drawn(paintings, view, self._paper(paintings)))}

    def read_inks(self, path: str) -> Reply:
        return {"inks": list(map(to_hex, read_palette(user_path(path))))}

    def apply(self, settings: Settings) -> Reply:
        trial, _ = self._trial(settings)
        self._tried = None
        return {"document": self._easel.applied(trial).decode()}

    def _trial(self, settings: Settings) -> tuple[Trial, list[str]]:
        """With the notes on its settings."""
        if self._tried and self._tried[0] != settings:
            self._tried[1].drop()
            self._tried = None
        if not self._tried:
            with collected_notes(any_thread=False) as notes:
                self._tried = settings, self._easel.trial(settings), notes
        return self._tried[1:]

    def _exact(self, outcome: Outcome, whole: View, near: View, notes: list[str]) -> Reply:
        paintings = outcome.paintings
        paper = self._paper(paintings)
        notes = notes + outcome.notes
        if len(outcome.pens) > 1:
            notes.insert(0, times_of(outcome.pens))
        if not self._whole or self._whole[0] is not outcome or self._whole[1] != whole:
            self._whole = outcome, whole, drawn(paintings, whole, paper)
        return {
            "whole": encoded(with_outline(self._whole[2], whole, near)),
            "loupe": encoded(drawn(paintings, near, paper)),
            "summary": summary(paintings, outcome.pens),
            "inks": inks_used(paintings),
            "remarks": list(map(one_line, notes)),
        }

    def _sketched(self, trial: Trial, whole: View, near: View) -> Reply:
        try:
            paintings = sketch(trial.plans, SKETCH_DOTS)
        except HuedotError:
            return {}  # its larger dots may not fit where the exact ones do
        picture = drawn(paintings, whole, self._paper(paintings))
        return {"whole": encoded(with_outline(picture, whole, near))}

    def _paper(self, paintings: Sequence[Painted]) -> Rgb:
        return as_rgb(paintings[0].plan.options.paper or self._easel.page)


def _first_zoom(whole: float) -> float:
    return next((zoom for zoom in ZOOMS if zoom >= LEAST_GAIN * whole), ZOOMS[-1])


def serve(dialog: Dialog) -> None:
    StippleSession(dialog.document(), dialog.selection, dialog.inputs).serve()
