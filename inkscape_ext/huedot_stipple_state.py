"""The Stipple window's logic, apart from its widgets.

`settings` are the texts that a result records. Only those that the user changes are touched.
"""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any, Callable, Mapping

from huedot_stipple_knobs import LARGEST, SIZE, SMALLEST, Knob, knobs_for

if TYPE_CHECKING:
    from huedot_worker import Message, Worker

# These are about one picture or document, and are not remembered for the next.
OF_THE_DOCUMENT = "focus", "again", "page", "margin"
# These go with any preset.
OUTLAST_PRESETS = "brightness", "contrast", "detail", "halo", "seed", "focus", "page", "margin"


class Studio:
    """`changed` is told of "setup", "settings", "pictures", "thumbnails" and "applied"."""

    def __init__(
        self, worker: Worker, changed: Callable[[str], object], remembered: Mapping[str, str]
    ) -> None:
        self._worker, self._changed = worker, changed
        self.setup: Message = {}
        self.settings: dict[str, str] = {}
        self.readings: Message = {}
        """What the settings come to, for the controls."""
        self.shown: Message = {}
        """The latest pictures, and what the worker said of the latest exact ones."""
        self.is_exact = False
        """Whether the pictures are of these very settings' dots."""
        self.problem = ""
        self.preset: int | None = None
        self.thumbnails: list[Any] = []
        self.result = b""
        self._view: Message = {}
        self._thumbnail_size: tuple[int, int] | None = None
        self._is_looking = self._wants_thumbnail = self._applying = False
        worker.ask("setup", {"do": "describe", "remembered": dict(remembered)}, self._described)

    @property
    def knobs(self) -> list[Knob]:
        return knobs_for(self.readings, "dot_size" in self.settings)

    @property
    def inks(self) -> list[str]:
        """Those that were named, or else those that were chosen for the picture."""
        return list(self.readings.get("inks") or self.shown.get("inks", ()))

    @property
    def switches(self) -> list[str]:
        """Those that would do something."""
        readings = self.readings
        is_sized_ink = readings["use"] != "painting" and readings["least"] is not None
        may_overlap = readings["use"] != "painting" and readings["gap"] is None
        return ["overprint"] * may_overlap + ["whole_dots"] * (not is_sized_ink)

    @property
    def status(self) -> str:
        if self.problem:
            return "These settings cannot be applied."
        return self.shown["summary"] if self.is_exact else "Placing the dots…"

    @property
    def notes(self) -> list[str]:
        """They stay while new dots are placed, so that the window does not flicker."""
        return [] if self.problem else self.shown.get("remarks", [])

    @property
    def to_remember(self) -> dict[str, str]:
        return {name: text for name, text in self.settings.items() if name not in OF_THE_DOCUMENT}

    def look(self, **view: Any) -> None:
        """With any of the worker's `room`, `loupe`, `at`, `zoom` and `density`."""
        self._view.update(view)
        self._ask()

    def size_thumbnails(self, size: tuple[int, int]) -> None:
        self._thumbnail_size = size
        self._next_thumbnail()

    def change(self, **texts: str) -> None:
        """An empty text leaves that setting out."""
        self._use({name: text for name, text in {**self.settings, **texts}.items() if text})

    def choose(self, preset: int) -> None:
        self.preset = preset
        kept = {name: text for name, text in self.settings.items() if name in OUTLAST_PRESETS}
        self._use({**kept, **self.setup["presets"][preset]["settings"]})

    def revert(self) -> None:
        if not self.setup:
            return
        self.preset = None if self.setup["settings"] else 0
        self._use(dict(self.setup["settings"] or self.setup["presets"][0]["settings"]))

    def shuffle(self) -> None:
        seed = self.settings.get("seed", "0")
        if self.settings:
            self.change(seed=str(int(seed) + 1 if seed.isdecimal() else 0))

    def slide(self, knob: Knob, step: float) -> None:
        """One end of a range of sizes pushes the other along."""
        text = knob.text_at(step)
        passes_most = knob == SMALLEST and float(text) >= self.readings["most"]
        if passes_most or (knob == LARGEST and float(text) <= self.readings["least"]):
            self.change(dot_size=text + knob.unit)
        else:
            self.enter(knob, text)

    def enter(self, knob: Knob, text: str) -> None:
        """Whatever the user has typed: the worker will judge it."""
        text = text.strip()
        with_unit = text + knob.unit if text[-1:].isdigit() else text
        if not text and knob.unit:
            return  # without its length, it would be another use
        if knob in (SMALLEST, LARGEST):
            other = self.readings["most" if knob == SMALLEST else "least"]
            ends = (
                [with_unit, f"{other:.6g}mm"] if knob == SMALLEST else [f"{other:.6g}mm", with_unit]
            )
            self.change(dot_size="..".join(dict.fromkeys(ends)))
        else:
            self.change(**{"dot_size" if knob == SIZE else knob.name: with_unit})

    def set_paper(self, color: str) -> None:
        """A drawn ground is the paper, and would hide any other."""
        self.change(**{"ground" if self.readings["has_ground"] else "paper": color})

    def set_inks(self, inks: list[str]) -> None:
        self.change(inks=",".join(dict.fromkeys(inks)))

    def read_inks(self, path: str, refused: Callable[[str], object]) -> None:
        def read(reply: Message) -> None:
            if "error" in reply:
                refused(reply["error"])
            else:
                self.set_inks(reply["inks"])

        self._worker.ask("inks", {"do": "read_inks", "path": path}, read)

    def apply(self) -> None:
        """If only a sketch shows, this waits for the exact dots."""
        if self.problem or not self.settings:
            return
        self._applying = True
        if self.is_exact:
            self._worker.ask("apply", {"do": "apply", "settings": self.settings}, self._applied)

    def _described(self, reply: Message) -> None:
        self.setup = reply
        self._changed("setup")
        self.revert()

    def _use(self, settings: dict[str, str]) -> None:
        if settings != self.settings:
            self.settings, self.problem = settings, ""
            self.is_exact = self._applying = False
            self._ask()
        self._changed("pictures")

    def _ask(self) -> None:
        if self.settings and "room" in self._view and "loupe" in self._view:
            self._is_looking = True
            request = {"do": "show", "settings": self.settings, **self._view}
            self._worker.ask("show", request, partial(self._seen, request))

    def _seen(self, request: Message, reply: Message) -> None:
        """An outdated picture is still nearer than the last, while a slider moves."""
        self.shown.update(reply)
        if request["settings"] == self.settings:
            was_exact = self.is_exact
            self.problem, self.is_exact = reply.get("problem", ""), "summary" in reply
            self._is_looking = False
            if "readings" in self.shown and not was_exact:
                self.readings = self.shown["readings"]
                self._changed("settings")
            if not (self.problem or self.is_exact):
                self._ask()
            elif self._applying and not was_exact:
                self.apply()
        self._changed("pictures")
        self._next_thumbnail()

    def _next_thumbnail(self) -> None:
        """One at a time, and only while nothing else is wanted of the worker."""
        number, size = len(self.thumbnails), self._thumbnail_size
        is_idle = (self.is_exact or self.problem) and not self._is_looking
        if is_idle and size and not self._wants_thumbnail and number < len(self.setup["presets"]):
            self._wants_thumbnail = True
            request = {"do": "thumbnail", "preset": number, "size": size}
            self._worker.ask("thumbnail", request, self._thumbnail_drawn)

    def _thumbnail_drawn(self, reply: Message) -> None:
        self._wants_thumbnail = False
        self.thumbnails.append(reply.get("picture"))
        self._changed("thumbnails")
        self._next_thumbnail()

    def _applied(self, reply: Message) -> None:
        if "error" in reply:
            self.problem, self._applying = reply["error"], False
            self._changed("pictures")
        else:
            self.result = reply["document"].encode()
            self._changed("applied")
