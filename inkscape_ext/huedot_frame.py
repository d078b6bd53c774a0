"""What the windows share: a status line, notes, Cancel and Apply, and how they end."""

from __future__ import annotations

from typing import Callable, Sequence

from huedot_gtk import (
    GLib,
    Gtk,
    Widget,
    add_css,
    new_window,
    on_close,
    on_key,
    put,
    screen_size,
    show,
)
from huedot_process import Failure, Success
from huedot_widgets import box, button, label, padded, styled
from huedot_worker import Worker

LARGEST = 1760, 980
SCREEN_MARGIN = 24, 72  # room for the title bar, and for a task bar that GTK 4 cannot see
CSS = """
.heading { font-weight: bold; }
.small { font-size: 90%; }
label.problem { color: mix(@error_color, @theme_fg_color, 0.25); font-weight: bold; }
"""


class Frame:
    """Cancel, Esc and the close button end it with no change, if `may_cancel` agrees."""

    def __init__(
        self,
        title: str,
        worker: Worker,
        apply: Callable[[], object],
        pressed: Callable[[str], bool],
        may_cancel: Callable[[], bool] = lambda: True,
    ) -> None:
        add_css(CSS)
        self._worker, self._pressed, self._may_cancel = worker, pressed, may_cancel
        self._loop = GLib.MainLoop()
        self._outcome: Success | Failure = Success()
        width, height = (
            min(screen - margin, largest)
            for screen, margin, largest in zip(screen_size(), SCREEN_MARGIN, LARGEST)
        )
        self.size = width, height
        self.window = new_window(title, default_width=width, default_height=height)
        self.apply_button = button("_Apply", "Change the document as shown (Enter)", apply)
        styled(self.apply_button, "suggested-action")
        self._status = label()
        self._notes = show(label(style="dim-label small"), False)
        on_close(self.window, self.cancel)
        on_key(self.window, self._key)

    def fill(self, content: Widget, *actions: Widget) -> None:
        """The actions are buttons, to stand before Cancel."""
        words = box(self._status, self._notes, vertical=True, spacing=0)
        words.set_valign(Gtk.Align.CENTER)
        cancel = button("_Cancel", "Change nothing (Esc)", self.cancel)
        foot = box(words, *actions, cancel, self.apply_button, grows=words)
        foot.set_size_request(-1, 36)
        put(self.window, padded(box(content, foot, vertical=True, spacing=8, grows=content), 10))

    def say(self, status: str, problem: bool = False) -> None:
        self._status.set_text(status)
        self._status.set_tooltip_text(status)
        styled(self._status, "problem", problem)

    def show_notes(self, notes: Sequence[str]) -> None:
        self._notes.set_text(" ".join(notes))
        self._notes.set_tooltip_text("\n".join(notes))
        show(self._notes, notes)

    def is_typing(self) -> bool:
        return isinstance(self.window.get_focus(), Gtk.Editable)

    def in_popover(self) -> bool:
        focus = self.window.get_focus()
        return bool(focus and focus.get_ancestor(Gtk.Popover) and focus.get_mapped())

    def cancel(self) -> None:
        if self._may_cancel():
            self.finish(Success())

    def finish(self, outcome: Success | Failure) -> None:
        self._outcome = outcome
        self._loop.quit()

    def run(self) -> Success:
        self._worker.listen(GLib.idle_add, self.finish)
        self.window.present()
        self._loop.run()
        self.window.hide()
        if isinstance(self._outcome, Failure):
            raise self._outcome
        return self._outcome

    def _key(self, key: str) -> bool:
        if self.in_popover():
            return False  # Esc closes only the popover
        if self._pressed(key):
            return True
        if key == "Escape":
            GLib.idle_add(self.cancel)  # a question must not be asked in the middle of a key press
        return key == "Escape"
