"""Appended to the installed gallery window, so that tests can see what it shows and when it rests.

Inkscape's Python runs this. It only watches: the tests use the real keyboard and mouse.
"""

import json
import os

import huedot_gallery_window
from huedot_gtk import GTK4, GLib, Gtk


def _walk(widget):
    if widget.get_mapped():
        yield widget
        parts = list(widget) if GTK4 else []
        if not GTK4 and isinstance(widget, Gtk.Container):
            widget.forall(parts.append)
        for part in parts:
            yield from _walk(part)


def _seen(widget, window):
    size = widget.get_allocated_width(), widget.get_allocated_height()
    place = widget.translate_coordinates(window, size[0] // 2, size[1] // 2)
    text = widget.get_text() if isinstance(widget, (Gtk.Label, Gtk.Entry)) else ""
    if isinstance(widget, Gtk.ComboBoxText):
        text = widget.get_active_text() or ""
    tip = "card" if isinstance(widget, Gtk.FlowBoxChild) else widget.get_tooltip_text() or ""
    return {"text": text, "tip": tip, "at": place and place[-2:]}


class _Watched(huedot_gallery_window.GalleryWindow):
    def __init__(self, worker):
        self.asked = self.answered = self.marks = 0
        ask = worker.ask

        def counted(topic, request, answer):
            self.asked += 1
            number = self.asked

            def answered(reply):
                self.answered = number
                answer(reply)

            ask(topic, request, answered)

        worker.ask = counted
        super().__init__(worker)
        GLib.timeout_add(100, self.report, priority=GLib.PRIORITY_LOW)

    def _pressed(self, key):
        self.marks += key == "F12"  # which shows that all earlier input has arrived
        return key == "F12" or super()._pressed(key)

    def report(self):
        gallery, window = self.gallery, self.frame.window
        widgets = [_seen(widget, window) for widget in _walk(window)]
        report = {
            "gtk": Gtk.get_major_version(),
            "marks": self.marks,
            "resting": self.asked == self.answered,
            "grid": [card.colors for card in gallery.grid],
            "chosen": gallery.chosen and gallery.chosen.colors,
            "locks": gallery.locks,
            "favourites": [card.title for card in gallery.favourites.cards],
            "spotlight": bool(gallery.preview.spotlight),
            "size": [window.get_allocated_width(), window.get_allocated_height()],
            "widgets": [widget for widget in widgets if widget["text"] or widget["tip"]],
        }
        path = os.environ["GALLERY_REPORT"]
        with open(path + ".new", "w") as stream:  # noqa: PTH123
            json.dump(report, stream)
        os.replace(path + ".new", path)  # noqa: PTH105
        return True


huedot_gallery_window.GalleryWindow = _Watched
