"""The gallery's window: its layout, its keys, and how it ends."""

from __future__ import annotations

import re
from functools import partial

from huedot_dialogs import ask, ask_where_to_save
from huedot_frame import Frame
from huedot_gallery_controls import Controls
from huedot_gallery_detail import Detail
from huedot_gallery_grid import Grid
from huedot_gallery_shelf import Shelf
from huedot_gallery_state import Gallery
from huedot_gtk import Gtk, add_css, on_focus, put
from huedot_process import Success
from huedot_widgets import box, button, styled
from huedot_worker import Worker

TITLE = "Huedot Colour Gallery"
PALETTE_KINDS = {".gpl": "Inkscape, GIMP and Krita (.gpl)", ".ase": "Adobe and Affinity (.ase)"}
CSS = """
.cards > * { padding: 4px; border-radius: 4px; }
.cards > *:selected { background: #3584e4; }
.star { background: #2b2b2b; color: #ffd23f; border-radius: 10px; margin: 3px; padding: 0 3px; }
.group { padding: 1px 2px; border-radius: 4px; }
.group.pointed, .group.tying { background: alpha(@theme_selected_bg_color, 0.18); }
.group button { min-height: 22px; min-width: 20px; padding: 0 3px; }
.group button.swatch { padding: 1px; }
.group entry { min-height: 22px; padding: 0 5px; font-family: monospace; }
.shelf { background: alpha(@theme_fg_color, 0.05); border-radius: 6px; padding: 2px; }
.shelf button { padding: 3px; }
.shelf button.chosen { background: alpha(@theme_selected_bg_color, 0.3); }
label.terms { background: #fbe3a1; color: #3d2e00; padding: 5px 8px; border-radius: 4px; }
"""


class GalleryWindow:
    def __init__(self, worker: Worker) -> None:
        add_css(CSS)
        self.gallery = gallery = Gallery(worker, self._refresh, lambda done: frame.finish(done))
        self.frame = frame = Frame(TITLE, worker, gallery.apply, self._pressed, self._may_cancel)
        self._controls, self._shelf = Controls(gallery, frame.window), Shelf(gallery)
        self._grid = Grid(gallery)
        self._detail = Detail(gallery, frame.size, self._grid.take_focus)
        self._back = button(
            "Back", "The previous set (Alt+Left)", partial(gallery.step, -1), "go-previous-symbolic"
        )
        self._forward = button(
            "Forward", "The next set (Alt+Right)", partial(gallery.step, 1), "go-next-symbolic"
        )
        self._keep = button(
            "_Keep favourites",
            "Store the favourites in the document and close, leaving the artwork as it is",
            gallery.keep_favourites,
        )
        self._lay_out = button(
            "La_y out favourites", "Give each favourite a page, with its colours", gallery.lay_out
        )
        save = button("Sav_e palette…", "Save these colours as .gpl or .ase", self._save_palette)
        more = box(
            styled(box(self._back, self._forward, spacing=0), "linked"),
            button("_More", "Twenty new colourings, with the locked colours kept", gallery.more),
            button(
                "More _like this", "Variations on the chosen colouring", partial(gallery.more, True)
            ),
        )
        self._controls.variety.set_properties(margin_start=8, width_request=200)
        put(more, self._controls.variety).set_halign(Gtk.Align.CENTER)
        left = box(
            self._controls.widget,
            self._grid.widget,
            more,
            self._shelf.widget,
            vertical=True,
            grows=self._grid.widget,
        )
        frame.fill(
            box(left, self._detail.widget, spacing=16, grows=left), save, self._lay_out, self._keep
        )
        on_focus(frame.window, self._detail.rows.follow_focus)
        self._refresh()

    def _refresh(self) -> None:
        gallery, frame = self.gallery, self.frame
        focus = frame.window.get_focus()
        adjusting = frame.is_typing() or frame.in_popover() or isinstance(focus, Gtk.Scale)
        self._controls.refresh()
        self._detail.refresh()
        self._shelf.refresh()
        if self._grid.refresh() and not adjusting:
            self._grid.take_focus()
        self._back.set_sensitive(gallery.place > 0)
        self._forward.set_sensitive(gallery.place < len(gallery.grids) - 1)
        self._keep.set_sensitive(gallery.favourites.changed)
        self._lay_out.set_sensitive(bool(gallery.favourites.cards))
        frame.say(gallery.line.status, gallery.line.failed)
        frame.show_notes(gallery.line.notes)

    def _save_palette(self) -> None:
        if self.gallery.chosen:
            name = re.sub(r'[\\/:*?"<>|]', " ", self.gallery.title).strip(" .") or "Palette"
            suffix = self.gallery.settings["palette_suffix"]
            window = self.frame.window
            if path := ask_where_to_save(window, "Save the Palette", name, suffix, PALETTE_KINDS):
                self.gallery.save_palette(path)

    def _pressed(self, key: str) -> bool:
        gallery, focus = self.gallery, self.frame.window.get_focus()
        browsing = focus is None or isinstance(focus, Gtk.FlowBoxChild)
        if key == "Escape":
            return self._detail.rows.stop_tying()
        if key in ("Alt+m", "Alt+l"):  # as mnemonics, they would wait out a button's animation
            gallery.more(like_chosen=key == "Alt+l")
        elif key in ("Alt+Left", "Alt+Right"):
            gallery.step(-1 if key == "Alt+Left" else 1)
        elif key in tuple("123456789") and not self.frame.is_typing():
            gallery.toggle_lock(int(key) - 1)
        elif key in ("Left", "Right", "Up", "Down") and browsing:
            self._grid.move(key)
        elif key == "space" and browsing:
            gallery.toggle_favourite()
        elif key in ("Return", "KP_Enter") and browsing:
            gallery.apply()  # the chosen card, which need not be the one with the focus
        else:
            return False
        return True

    def _may_cancel(self) -> bool:
        count = self.gallery.favourites.unsaved
        if not count:
            return True
        answer = ask(
            self.frame.window,
            "Keep your new favourite?" if count == 1 else f"Keep your {count} new favourites?",
            "Favourites are kept in the document. The artwork stays as it is either way.",
            ["_Discard", "Go _back", "_Keep"],
        )
        if answer == 2:
            self.gallery.keep_favourites()
        return answer == 0


def choose(worker: Worker) -> Success:
    """The new document, or nothing if the user cancels."""
    window = GalleryWindow(worker)
    outcome = window.frame.run()  # settings that killed the worker are not remembered
    window.gallery.remember()
    return outcome
