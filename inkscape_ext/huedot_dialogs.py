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
    return hex_of(picked) if accepted else None


def hex_of(rgba: Widget) -> str:
    return "#" + bytes(round(255 * level) for level in (rgba.red, rgba.green, rgba.blue)).hex()


def ask_file(parent: Widget, title: str) -> str | None:
    return _chosen_path(_chooser(parent, title, Gtk.FileChooserAction.OPEN))


def ask_where_to_save(
    parent: Widget, title: str, name: str, suffix: str, kinds: dict[str, str]
) -> str | None:
    """`kinds` describes each suffix. The user gets another by typing it, or from the list."""
    dialog = _chooser(parent, title, Gtk.FileChooserAction.SAVE)
    suffix = suffix if suffix in kinds else next(iter(kinds))
    for ending in sorted(kinds, key=lambda ending: ending != suffix):
        kind = Gtk.FileFilter()
        kind.set_name(kinds[ending])
        kind.add_pattern("*" + ending)
        dialog.add_filter(kind)
        if ending == suffix:
            dialog.set_filter(kind)
    dialog.set_current_name(name + suffix)
    typed = _chosen_path(dialog)
    if not typed:
        return None
    kind = dialog.get_filter()
    listed = next((end for end in kinds if kind and kinds[end] == kind.get_name()), suffix)
    stem, ending = os.path.splitext(typed)
    path = (
        stem + listed if ending == suffix else typed if ending.lower() in kinds else typed + listed
    )
    if path != typed and os.path.lexists(path):  # the chooser asked about another file
        question = f"Replace {os.path.basename(path)}?"
        if ask(parent, question, "A file of that name exists.", ["_Replace", "_Cancel"]) != 0:
            return None
    return path


def _chooser(parent: Widget, title: str, action: Widget) -> Widget:
    dialog = Gtk.FileChooserNative(title=title, transient_for=parent, action=action)
    # Otherwise it would start among the extension's own files.
    folder = os.path.dirname(os.environ.get("DOCUMENT_PATH", "")) or GLib.get_home_dir()
    if GTK4:
        dialog.set_current_folder(Gio.File.new_for_path(folder))
    else:
        dialog.set_current_folder(folder)
        dialog.set_do_overwrite_confirmation(True)
    return dialog


def _chosen_path(dialog: Widget) -> str | None:
    file = dialog.get_file() if _response(dialog) == Gtk.ResponseType.ACCEPT else None
    path: str | None = file.get_path() if file else None
    return path
