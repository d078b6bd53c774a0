"""The Stipple window: presets, the whole picture, a loupe and the controls."""

from __future__ import annotations

from functools import partial

import huedot_stipple_controls
import huedot_stipple_inks
import huedot_stipple_presets
from huedot_frame import Frame
from huedot_gtk import Gtk, Widget, add_css, show
from huedot_memory import recall, remember
from huedot_picture import Picture
from huedot_process import Success
from huedot_stipple_state import Studio
from huedot_widgets import box, button, label, padded, refill, scrolled, styled
from huedot_worker import Worker

TITLE = "Huedot Stipple Studio"
PRESET_ROWS, ROW_TEXT, OTHER_HEIGHT = 5, 28, 160  # what the thumbnails share the height with
SIDE_SHARE = 0.27  # of the width, for the loupe and the controls
CSS = """
.desk { background-color: alpha(black, 0.16); border-radius: 4px; }
.outdated { opacity: 0.45; }
button.zoom { padding: 1px 8px; min-height: 20px; }
"""


class StippleWindow:
    def __init__(self, worker: Worker) -> None:
        remembered = recall("stipple", {"settings": {}})["settings"]
        self.studio = studio = Studio(worker, self._changed, remembered)
        self.frame = frame = Frame(TITLE, worker, studio.apply, self._pressed)
        parts = huedot_stipple_controls, huedot_stipple_inks, huedot_stipple_presets
        add_css(CSS + "".join(part.CSS for part in parts))
        width, height = frame.size
        thumbnail = (height - OTHER_HEIGHT) // PRESET_ROWS - ROW_TEXT
        self._presets = huedot_stipple_presets.Presets(studio, min(max(thumbnail, 48), width // 17))
        self._controls = huedot_stipple_controls.Controls(studio, frame.window)
        self._whole = Picture((200, 200), self._resized, lambda x, y: studio.look(at=(x, y)))
        self._loupe = Picture((160, 160), self._resized)
        self._zooms: dict[int, Widget] = {}
        self._zoom_row = styled(box(spacing=0), "linked")
        self._problem = show(label(style="problem", wrap=True), False)

        hint = label("drag it on the picture", "dim-label small")
        heading = box(styled(Gtk.Label(label="Loupe"), "heading"), hint, grows=hint)
        controls = scrolled(self._controls.widget)  # in case of many inks, or a small screen
        controls.set_propagate_natural_height(True)
        side = box(
            box(heading, self._zoom_row, grows=heading),
            self._loupe.widget,
            controls,
            vertical=True,
            grows=self._loupe.widget,
        )
        side.set_size_request(round(width * SIDE_SHARE), -1)
        whole = padded(self._whole.widget, 8)
        desk = styled(box(whole, vertical=True, grows=whole), "desk")
        middle = box(desk, self._problem, vertical=True, grows=desk)
        frame.fill(
            box(self._presets.widget, middle, side, spacing=12, grows=middle),
            button("_Shuffle", "Scatter the dots anew", studio.shuffle),
            button("_Revert", "Go back to the first settings", studio.revert),
        )
        frame.say("Reading the picture…")
        frame.apply_button.set_sensitive(False)

    def _changed(self, what: str) -> None:
        if what == "setup":
            self._presets.fill()
            self._offer_zooms()
        elif what == "settings":
            self._controls.show()
        elif what == "pictures":
            self._show_pictures()
        elif what == "thumbnails":
            self._presets.show_thumbnails()
        else:
            remember("stipple", {"settings": self.studio.to_remember})
            self.frame.finish(Success(self.studio.result))

    def _show_pictures(self) -> None:
        studio, frame = self.studio, self.frame
        self._whole.show(studio.shown.get("whole"))
        self._loupe.show(studio.shown.get("loupe"))
        styled(self._whole.widget, "outdated", studio.problem)
        styled(self._loupe.widget, "outdated", not studio.is_exact)
        self._presets.show_choice()
        for zoom, made in self._zooms.items():
            styled(made, "suggested-action", zoom == studio.shown.get("zoom"))
        self._problem.set_text(studio.problem[:1].upper() + studio.problem[1:])
        show(self._problem, studio.problem)
        frame.apply_button.set_sensitive(not studio.problem)
        frame.say(studio.status)
        frame.show_notes(studio.notes)

    def _offer_zooms(self) -> None:
        for zoom in self.studio.setup["zooms"]:
            tip = f"As Inkscape shows it at {zoom:.0%}"
            made = button(f"{zoom}:1", tip, partial(self.studio.look, zoom=zoom))
            self._zooms[zoom] = styled(made, "zoom")
        refill(self._zoom_row, self._zooms.values())

    def _resized(self) -> None:
        if all((*self._whole.size, *self._loupe.size)):
            density = self.frame.window.get_scale_factor()
            self.studio.look(room=self._whole.size, loupe=self._loupe.size, density=density)

    def _pressed(self, key: str) -> bool:
        """Enter applies, but not from a number, nor from a button other than a preset."""
        focus = self.frame.window.get_focus()
        on_button = isinstance(focus, Gtk.Button) and not focus.is_ancestor(self._presets.widget)
        if key not in ("Return", "KP_Enter") or on_button or self.frame.is_typing():
            return False
        self.studio.apply()
        return True


def tune(worker: Worker) -> Success:
    """The new document, or nothing if the user cancels."""
    return StippleWindow(worker).frame.run()
