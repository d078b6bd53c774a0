"""The Stipple window's presets, each a thumbnail of the user's own picture."""

from __future__ import annotations

from functools import partial

from huedot_gtk import Gtk, Widget, describe, put
from huedot_picture import Picture
from huedot_stipple_state import Studio
from huedot_widgets import box, label, refill, scrolled, styled

ACROSS = 3
HEADINGS = {"painting": "A painting", "print": "A print", "plot": "A plot", "cut": "A cut"}
CSS = """
button.preset { padding: 2px; border: 2px solid transparent; }
button.preset.chosen { border-color: @theme_selected_bg_color; }
"""


class Presets:
    def __init__(self, studio: Studio, side: int) -> None:
        self._studio, self._side = studio, side
        self._column = box(vertical=True, spacing=0)
        self._column.set_size_request(ACROSS * (side + 8), -1)
        self._buttons: list[Widget] = []
        self._pictures: list[Picture] = []
        self.widget = scrolled(self._column)

    def fill(self) -> None:
        presets, rows = self._studio.setup["presets"], []
        self._buttons = [self._button(number, preset) for number, preset in enumerate(presets)]
        for use, heading in HEADINGS.items():
            own = [made for made, preset in zip(self._buttons, presets) if preset["use"] == use]
            rows.append(label(heading, "heading"))
            rows[-1].set_properties(margin_start=4, margin_top=4 if len(rows) > 1 else 0)
            rows += [box(*own[i : i + ACROSS], spacing=0) for i in range(0, len(own), ACROSS)]
        refill(self._column, rows)
        side = self._side * self.widget.get_scale_factor()
        self._studio.size_thumbnails((side, side))

    def show_thumbnails(self) -> None:
        for picture, thumbnail in zip(self._pictures, self._studio.thumbnails):
            picture.show(thumbnail)

    def show_choice(self) -> None:
        for number, made in enumerate(self._buttons):
            styled(made, "chosen", number == self._studio.preset)

    def _button(self, number: int, preset: dict[str, str]) -> Widget:
        self._pictures.append(Picture((self._side, self._side)))
        title = label(preset["title"], "small")
        title.set_xalign(0.5)
        made = styled(styled(Gtk.Button(tooltip_text=preset["tip"]), "flat"), "preset")
        put(made, box(self._pictures[-1].widget, title, vertical=True, spacing=1))
        describe(made, preset["title"])
        made.connect("clicked", partial(self._clicked, number))
        return made

    def _clicked(self, number: int, _: Widget) -> None:
        self._studio.choose(number)
