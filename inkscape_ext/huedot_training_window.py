"""Training's progress, with a Cancel that works; Inkscape's own does not."""

from __future__ import annotations

import subprocess
import threading

from huedot_gtk import GLib, Gtk, new_window, on_close, on_key, put, show
from huedot_process import failure
from huedot_widgets import box, button, label, padded


def watch(process: subprocess.Popen[bytes]) -> None:
    loop, failed = GLib.MainLoop(), threading.Event()
    window = new_window("Huedot Training", resizable=False)
    words = label("Learning from your pictures…", wrap=True)
    words.set_properties(width_chars=55, max_width_chars=55)
    bar = Gtk.ProgressBar(show_text=True)
    close = button("_Cancel", "", loop.quit)
    close.set_halign(Gtk.Align.END)
    put(window, padded(box(words, bar, close, vertical=True, spacing=12), 14))

    def pressed(key: str) -> bool:
        if key == "Escape":
            loop.quit()
        return key == "Escape"

    def finished(summary: str) -> None:
        window.set_title("Huedot Training: Done")
        words.set_text(summary)
        show(bar, False)
        close.set_label("_Close")

    def follow() -> None:
        assert process.stdout
        line = b""
        for line in process.stdout:
            if line.endswith(b"\n"):
                GLib.idle_add(bar.set_fraction, float(line))
        if process.wait():
            failed.set()
            GLib.idle_add(loop.quit)
        else:
            GLib.idle_add(finished, line.decode())

    on_close(window, loop.quit)
    on_key(window, pressed)
    threading.Thread(target=follow, daemon=True).start()
    window.present()
    loop.run()
    if failed.is_set() and process.stderr:
        raise failure(process.wait(), process.stderr.read())
    process.terminate()
