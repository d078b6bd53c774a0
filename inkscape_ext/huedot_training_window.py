"""Training's progress, with a Cancel that works; Inkscape's own does not."""

import subprocess
import threading

from huedot_gtk import GLib, Gtk
from huedot_process import failure


def watch(process: "subprocess.Popen[bytes]") -> None:
    dialog = Gtk.Dialog(title="Huedot Training", default_width=440, border_width=12)
    close = dialog.add_button("_Cancel", Gtk.ResponseType.CLOSE)
    label = Gtk.Label(
        label="Learning from your pictures…",
        wrap=True,
        width_chars=55,
        max_width_chars=55,
        xalign=0,
    )
    bar = Gtk.ProgressBar(show_text=True, margin_top=8, margin_bottom=12)
    dialog.get_content_area().add(label)
    dialog.get_content_area().add(bar)

    def finished(summary: str) -> None:
        dialog.set_title("Huedot Training: Done")
        label.set_text(summary)
        bar.hide()
        close.set_label("_Close")

    def follow() -> None:
        assert process.stdout
        line = b""
        for line in process.stdout:
            if line.endswith(b"\n"):
                GLib.idle_add(bar.set_fraction, float(line))
        if process.wait():
            GLib.idle_add(dialog.response, Gtk.ResponseType.REJECT)
        else:
            GLib.idle_add(finished, line.decode())

    threading.Thread(target=follow, daemon=True).start()
    dialog.show_all()
    failed = dialog.run() == Gtk.ResponseType.REJECT
    process.terminate()
    if failed and process.stderr:
        raise failure(process.wait(), process.stderr.read())
