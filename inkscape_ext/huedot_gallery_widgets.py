"""The gallery's small widgets."""

import base64
from collections.abc import Callable
from typing import Any

from huedot_gtk import Gdk, GdkPixbuf, GLib, Gtk

Widget = Any  # GTK carries no types


def _pixbuf(rgb: bytes, width: int, height: int) -> Widget:
    return GdkPixbuf.Pixbuf.new_from_bytes(
        GLib.Bytes.new(rgb), GdkPixbuf.Colorspace.RGB, False, 8, width, height, 3 * width
    )


def fitted(picture: Any, room: tuple[int, int]) -> Widget:
    """A worker's picture, as large as fits."""
    width, height = picture["width"], picture["height"]
    scale = min(room[0] / width, room[1] / height)
    whole = _pixbuf(base64.b64decode(picture["rgb"]), width, height)
    return whole.scale_simple(
        max(round(width * scale), 1), max(round(height * scale), 1), GdkPixbuf.InterpType.BILINEAR
    )


def swatches(colors: list[str], locked: list[bool], width: int, height: int) -> Widget:
    """A strip of colours, with a padlock on each locked one."""
    rows = [bytearray() for _ in range(height)]
    for number, color in enumerate(colors):
        rgb = bytes.fromhex(color[1:])
        span = width * (number + 1) // len(colors) - width * number // len(colors)
        ink = bytes(3) if 2 * rgb[0] + 5 * rgb[1] + rgb[2] > 1000 else b"\xff" * 3
        for y, row in enumerate(rows):
            line = y - (height - len(_PADLOCK)) // 2
            marks = _PADLOCK[line] if locked[number] and 0 <= line < len(_PADLOCK) else ""
            row += (
                b"".join(ink if mark == "#" else rgb for mark in marks.center(span)[:span])
                if marks
                else rgb * span
            )
    return _pixbuf(b"".join(rows), width, height)


_PADLOCK = (
    "  ####  ",
    " ##  ## ",
    " #    # ",
    " #    # ",
    *["########"] * 2,
    *["###  ###"] * 2,
    *["########"] * 2,
)


def button(label: str, tip: str, action: Callable[[], object], icon: str = "") -> Widget:
    made = (
        Gtk.Button.new_from_icon_name(icon, Gtk.IconSize.BUTTON)
        if icon
        else Gtk.Button.new_with_mnemonic(label)
    )
    made.get_accessible().set_name(label.replace("_", ""))
    made.set_tooltip_text(tip)
    made.connect("clicked", lambda _: action())
    return made


def box(
    *children: Widget, vertical: bool = False, spacing: int = 6, grows: Widget = None
) -> Widget:
    made = Gtk.Box(orientation=Gtk.Orientation(int(vertical)), spacing=spacing)
    for child in children:
        made.pack_start(child, child is grows, child is grows, 0)
    return made


def labelled(text: str, control: Widget, tip: str) -> Widget:
    label = Gtk.Label.new_with_mnemonic(text)
    label.set_mnemonic_widget(control)
    made = box(label, control)
    made.set_tooltip_text(tip)
    return made


def scrolled(child: Widget, across: bool = False) -> Widget:
    policies = Gtk.PolicyType.NEVER, Gtk.PolicyType.AUTOMATIC
    made = Gtk.ScrolledWindow(
        hscrollbar_policy=policies[across], vscrollbar_policy=policies[not across]
    )
    made.add(child)
    return made


def refill(container: Widget, children: list[Widget]) -> None:
    for old in container.get_children():
        old.destroy()
    for child in children:
        container.add(child)
    container.show_all()


def ask_color(parent: Widget, color: str) -> "str | None":
    dialog, start = (
        Gtk.ColorChooserDialog(
            title="Pick a Colour", transient_for=parent, use_alpha=False, show_editor=True
        ),
        Gdk.RGBA(),
    )
    start.parse(color)
    dialog.set_rgba(start)
    picked = dialog.get_rgba() if dialog.run() == Gtk.ResponseType.OK else None
    dialog.destroy()
    return (
        picked
        and "#"
        + bytes(round(255 * level) for level in (picked.red, picked.green, picked.blue)).hex()
    )


def ask_file(parent: Widget, title: str, save_as: str = "") -> "str | None":
    action = Gtk.FileChooserAction.SAVE if save_as else Gtk.FileChooserAction.OPEN
    dialog = Gtk.FileChooserNative(
        title=title, transient_for=parent, action=action, do_overwrite_confirmation=True
    )
    # Otherwise it would start among the extension's own files.
    dialog.set_current_folder(
        GLib.path_get_dirname(GLib.getenv("DOCUMENT_PATH") or f"{GLib.get_home_dir()}/.")
    )
    if save_as:
        dialog.set_current_name(save_as)
    path: str | None = dialog.get_filename() if dialog.run() == Gtk.ResponseType.ACCEPT else None
    dialog.destroy()
    return path
