"""The Stipple window's controls: only those that matter to the chosen use."""

from __future__ import annotations

from huedot_gtk import Gtk, Widget, describe, show
from huedot_stipple_inks import Inks
from huedot_stipple_knobs import STEPS, Knob
from huedot_stipple_state import Studio
from huedot_widgets import Check, Choice, Entry, Slider, box, refill, styled

TITLE_WIDTH = 100
CSS = """
entry.number { min-height: 22px; padding: 0 4px; }
.knob scale { padding-top: 8px; padding-bottom: 8px; }
"""


def _title(text: str = "") -> Widget:
    return Gtk.Label(label=text, xalign=0, width_request=TITLE_WIDTH)


class KnobRow:
    def __init__(self, studio: Studio, knob: Knob) -> None:
        self._studio, self._knob = studio, knob
        self._typed_settings: dict[str, str] | None = None
        self._slider = Slider(0, STEPS, 1, lambda step: studio.slide(knob, step))
        self._entry = Entry(self._typed, self._typed, 7)
        entry, slider = styled(self._entry.widget, "number"), self._slider.widget
        entry.set_properties(xalign=1, placeholder_text=knob.unlimited, valign=Gtk.Align.CENTER)
        if knob.low < 0:
            slider.set_has_origin(False)
        title = f"{knob.title} ({knob.unit})" if knob.unit else knob.title
        describe(slider, title)
        describe(entry, title)
        name = _title(title)
        name.set_tooltip_text(knob.tip)  # on the slider, it would cover the next one
        self.widget = styled(box(name, slider, entry, spacing=2, grows=slider), "knob")

    def show(self) -> None:
        knob, value = self._knob, self._studio.readings[self._knob.name]
        step = knob.step_of(value)
        # Moved to its own rounded number, it could never be stepped on by the keys.
        if knob.text_at(self._slider.widget.get_value()) != knob.text_at(step) or knob.low <= 0:
            self._slider.set(step)
        if self._typed_settings is not self._studio.settings:
            self._entry.set(knob.spelled(value))

    def _typed(self, text: str) -> None:
        self._studio.enter(self._knob, text)
        self._typed_settings = self._studio.settings


class Controls:
    def __init__(self, studio: Studio, window: Widget) -> None:
        self._studio = studio
        self._rows: dict[Knob, KnobRow] = {}
        self._knobs = box(vertical=True, spacing=2)
        self._painter = Choice(lambda name: studio.change(style=name))
        self._painter.limit_width(12)
        self._inks, self._inks_title = Inks(studio, window), _title()
        self._switches = {
            "overprint": self._switch(
                "overprint",
                "Inks are _translucent",
                "As with risograph inks and felt pens: where they overlap, they multiply",
            ),
            "whole_dots": self._switch(
                "whole_dots", "End in _whole dots", "In place of a straight, cut edge"
            ),
        }
        self._focus = Check(
            "The selected shape marks the _focus",
            "Dots are finer under it and coarser elsewhere. The shape is hidden, and not painted",
            lambda on: studio.change(focus=studio.setup["focus"] if on else ""),
        )
        painter, inks = self._painter.widget, self._inks.inks
        self._for_paint = box(_title("Painter"), painter, grows=painter)
        self._for_ink = box(
            box(self._inks_title, inks, grows=inks),
            box(_title("Paper"), self._inks.paper, grows=self._inks.paper),
            vertical=True,
            spacing=4,
        )
        checks = [check.widget for check in (*self._switches.values(), self._focus)]
        parts = self._for_paint, self._for_ink, self._knobs, *checks
        self.widget = show(box(*parts, vertical=True, spacing=4), False)

    def show(self) -> None:
        studio = self._studio
        readings, use = studio.readings, studio.readings["use"]
        if list(self._rows) != studio.knobs:
            self._rows = {knob: KnobRow(studio, knob) for knob in studio.knobs}
            refill(self._knobs, [row.widget for row in self._rows.values()])
        for row in self._rows.values():
            row.show()
        self._show_painter()
        for name, switch in self._switches.items():
            switch.set(readings[name])
            show(switch.widget, name in studio.switches)
        self._focus.set("focus" in studio.settings)
        show(self._focus.widget, studio.setup["focus"])
        show(self._for_paint, use == "painting")
        show(self._for_ink, use in ("print", "plot"))
        self._inks_title.set_text("Pens" if use == "plot" else "Inks")
        self._inks.show()
        show(self.widget)

    def _show_painter(self) -> None:
        painters, style = dict(self._studio.setup["painters"]), self._studio.readings["style"]
        painters.setdefault(style, style)  # a file beside the document
        self._painter.offer(painters.items())
        self._painter.set(style)

    def _switch(self, name: str, text: str, tip: str) -> Check:
        return Check(text, tip, lambda on: self._studio.change(**{name: "true" if on else ""}))
