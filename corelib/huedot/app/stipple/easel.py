"""A document and a selection, on which settings are tried until some are applied.

Settings are the texts that a result records, so none is lost on the way through a window.
"""

import shlex
from collections.abc import Mapping, Sequence
from dataclasses import replace

from huedot.app.stipple.document_job import DocumentJob
from huedot.app.stipple.recorded import focus_ids
from huedot.app.stipple.settings import from_settings, paper_to_show, show_chosen_paper, sound
from huedot.app.stipple.stipple_options import StippleOptions
from huedot.app.stipple.trial import Trial
from huedot.color.spelling import as_rgb
from huedot.errors import notify
from huedot.svg import Document, topmost_shape

Settings = Mapping[str, str]


class Easel:
    def __init__(self, document: Document, select: Sequence[str]) -> None:
        self._document, self._select = document, select
        self._jobs: dict[tuple[str, ...], DocumentJob] = {}
        self.plain_job = self._job(())
        self.found = self._found_settings()
        """Those of the selected dots, if there are any."""
        reset = paper_to_show(document, StippleOptions(select=select))
        self.page = as_rgb(reset) if reset else self.plain_job.stage.page_color
        """Its colour, unless a paper is chosen."""

    @property
    def focus(self) -> str:
        """The setting that would mark a focus, if anything can."""
        shape = len(self._select) > 1 and topmost_shape(self._document, self._select)
        return shlex.quote(shape) if shape else self.found.get("focus", "")

    def options(self, settings: Settings) -> StippleOptions:
        options = replace(from_settings(settings, self._document), select=self._select)
        if options.focus and options.is_inked and options.is_sized:
            notify("These dots have a set size, so the focus is left out.")
            return replace(options, focus=())
        return options

    def trial(self, settings: Settings) -> Trial:
        options = self.options(settings)
        if "again" in settings:  # each result keeps its own, but for those that were changed
            changed = {
                name: getattr(options, name)
                for name in options.definitions()
                if settings.get(name) != self.found.get(name)
            }
            options = StippleOptions.among(changed | {"again": True, "select": self._select})
        markers = tuple(name for name in focus_ids(settings) if name in self._document.ids)
        return Trial(self._job(markers), options)

    def applied(self, trial: Trial) -> bytes:
        outcome = trial.outcome()
        assert outcome
        self._jobs.clear()  # writing changes a job's document, even if it then fails
        show_chosen_paper(trial.job.document, trial.options)
        return trial.job.written(outcome.paintings).data

    def _job(self, focus: tuple[str, ...]) -> DocumentJob:
        """A shape that marks the focus is not painted, so each focus needs a look of its own."""
        if focus not in self._jobs:
            whole = self._document
            copy = Document(whole.to_bytes(), whole.name, whole.folders)
            self._jobs[focus] = DocumentJob(copy, self._select, focus)
            self._jobs[focus].keep_pictures()
        return self._jobs[focus]

    def _found_settings(self) -> dict[str, str]:
        each = list(map(sound, self.plain_job.stage.found_settings()))
        if len(each) < 2:
            return each[0] if each else {}
        settings = dict(each[0])
        if all(own.get("dots", "").isdecimal() for own in each):  # the pictures share the number
            settings["dots"] = str(sum(int(own["dots"]) for own in each))
        if all(target.result and target.result.settings for target, _ in self.plain_job.sights):
            settings["again"] = "true"
        return settings
