"""The Stipple window's inks and paper, as swatches to click."""

from __future__ import annotations

from functools import partial
from typing import Callable

from huedot_dialogs import ask, ask_color, ask_file
from huedot_gtk import Gtk, Widget, describe, put
from huedot_stipple_state import Studio
from huedot_swatches import Swatches
from huedot_widgets import box, button, refill, styled

SWATCH = 22, 18
ACROSS = 4
NEW_INK = "#d2342a"
CSS = """
button.chip { padding: 3px 5px; min-width: 16px; min-height: 16px; }
"""


def _chip(text: str, tip: str, action: Callable[[], object]) -> Widget:
    return styled(button(text, tip, action), "chip")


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
        self.inks = box(vertical=True, spacing=2)
        self._paper = box()
        self.paper = box(
            self._paper,
            _chip("Add _ink", "Add an ink or a pen", lambda: self._pick(len(self._shown[0]))),
            _chip("_Palette…", "Take the inks from a file, such as .ase or .gpl", self._open),
            spacing=4,
            grows=self._paper,
        )

    def show(self) -> None:
        studio = self._studio
        inks, paper = studio.inks, studio.readings["paper"]
        if (inks, paper) == self._shown:
            return
        self._shown = inks, paper
        chips = list(map(self._ink, range(len(inks))))
        rows = (chips[i : i + ACROSS] for i in range(0, len(chips), ACROSS))
        refill(self.inks, [box(*row, spacing=4) for row in rows])
        refill(self._paper, [_swatch(paper, "Paper", self._pick_paper)])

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
