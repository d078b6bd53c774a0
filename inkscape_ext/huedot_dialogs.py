"""Questions that wait for their answer."""

from __future__ import annotations

import os
from typing import Sequence

from huedot_gtk import GTK4, Gdk, Gio, GLib, Gtk, Widget


def _response(dialog: Widget) -> int:
    loop, responses = GLib.MainLoop(), []

    def responded(_: Widget, response: int) -> None:
        responses.append(response)
        loop.quit()

    dialog.connect("response", responded)
    dialog.set_modal(True)
    dialog.show()
    loop.run()
    return responses[0]


def ask(parent: Widget, question: str, detail: str, answers: Sequence[str]) -> int | None:
    """The number of the answer, or None for Esc. Enter gives the last."""
    dialog = Gtk.MessageDialog(
        transient_for=parent, title="Huedot", text=question, secondary_text=detail
    )
    for number, answer in enumerate(answers):
        dialog.add_button(answer, number)
    dialog.set_default_response(len(answers) - 1)
    dialog.get_widget_for_response(len(answers) - 1).grab_focus()
    response = _response(dialog)
    dialog.destroy()
    return response if response >= 0 else None


def ask_color(parent: Widget, color: str) -> str | None:
    dialog = Gtk.ColorChooserDialog(title="Pick a Colour", transient_for=parent, use_alpha=False)
    start = Gdk.RGBA()
    start.parse(color)
    dialog.set_rgba(start)
    dialog.props.show_editor = True
    accepted = _response(dialog) == Gtk.ResponseType.OK
    picked = dialog.get_rgba()
    dialog.destroy()
    levels = (round(255 * level) for level in (picked.red, picked.green, picked.blue))
    return "#" + bytes(levels).hex() if accepted else None


def ask_file(parent: Widget, title: str, save_as: str = "") -> str | None:
    """With `save_as`, the name to suggest, it asks where to save."""
    action = Gtk.FileChooserAction.SAVE if save_as else Gtk.FileChooserAction.OPEN
    dialog = Gtk.FileChooserNative(title=title, transient_for=parent, action=action)
    # Otherwise it would start among the extension's own files.
    folder = os.path.dirname(os.environ.get("DOCUMENT_PATH", "")) or GLib.get_home_dir()
    if GTK4:
        dialog.set_current_folder(Gio.File.new_for_path(folder))
    else:
        dialog.set_current_folder(folder)
        dialog.set_do_overwrite_confirmation(True)
    if save_as:
        dialog.set_current_name(save_as)
    file = dialog.get_file() if _response(dialog) == Gtk.ResponseType.ACCEPT else None
    path: str | None = file.get_path() if file else None
    dialog.destroy()
    return path
