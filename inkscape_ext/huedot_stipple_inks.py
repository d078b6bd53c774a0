"""The Stipple window's inks and paper, as swatches to click."""

from __future__ import annotations

from functools import partial
from typing import Callable

from huedot_dialogs import ask, ask_color, ask_file
from huedot_gallery_swatches import Swatches
from huedot_gtk import Gtk, Widget, describe, put
from huedot_stipple_state import Studio
from huedot_widgets import box, button, refill, styled

SWATCH = 22, 18
NEW_INK = "#d2342a"
CSS = """
button.chip { padding: 3px; min-width: 16px; min-height: 16px; }
.inks flowboxchild { padding: 0; }
"""


def _chip(text: str, tip: str, action: Callable[[], object], icon: str = "") -> Widget:
    return styled(button(text, tip, action, icon), "chip")


def _swatch(color: str, name: str, action: Callable[[], object]) -> Widget:
    picture = Swatches(SWATCH)
    picture.set([color])
    made = put(Gtk.Button(tooltip_text=f"{name}: {color}. Click to change it"), picture.widget)
    describe(made, f"{name} {color}")
    made.connect("clicked", lambda _: action())
    return styled(made, "chip")


class Inks:
    def __init__(self, studio: Studio, window: Widget) -> None:
        self._studio, self._window = studio, window
        self._shown: tuple[list[str], str] = [], ""
        self.inks = Gtk.FlowBox(
            selection_mode=Gtk.SelectionMode.NONE, column_spacing=4, row_spacing=4
        )
        styled(self.inks, "inks").set_halign(Gtk.Align.START)
        self.paper = box()

    def show(self) -> None:
        studio = self._studio
        inks, paper = studio.inks, studio.readings["paper"]
        if (inks, paper) == self._shown:
            return
        self._shown = inks, paper
        more = box(
            _chip("+", "Add an ink", partial(self._pick, len(inks))),
            _chip("…", "Take the inks from a palette file, such as .ase or .gpl", self._open),
            spacing=0,
        )
        refill(self.inks, [*map(self._ink, range(len(inks))), styled(more, "linked")])
        refill(self.paper, [_swatch(paper, "Paper", self._pick_paper)])

    def _ink(self, number: int) -> Widget:
        inks = self._shown[0]
        parts = [_swatch(inks[number], f"Ink {number + 1}", partial(self._pick, number))]
        if len(inks) > 1:
            others = partial(self._studio.set_inks, inks[:number] + inks[number + 1 :])
            parts.append(_chip("\N{MULTIPLICATION SIGN}", "Leave this ink out", others))
        return styled(box(*parts, spacing=0), "linked")

    def _pick(self, number: int) -> None:
        inks = self._shown[0]
        if color := ask_color(self._window, [*inks, NEW_INK][number]):
            self._studio.set_inks([*inks[:number], color, *inks[number + 1 :]])

    def _pick_paper(self) -> None:
        if color := ask_color(self._window, self._shown[1]):
            self._studio.set_paper(color)

    def _open(self) -> None:
        if path := ask_file(self._window, "Take Inks from a Palette"):
            self._studio.read_inks(path, self._refused)

    def _refused(self, reason: str) -> None:
        ask(self._window, "No inks were read", reason, ["_OK"])
