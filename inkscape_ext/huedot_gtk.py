"""GTK 3, or else GTK 4, and the calls that differ between them. Importing fails with neither.

HUEDOT_GTK=3 or 4 in the environment forces one. Nothing draws with cairo, as Inkscape's Python
may lack gi's bridge to it.
"""

from __future__ import annotations

import contextlib
import os
from typing import Any, Callable
from xml.etree import ElementTree

import gi

from huedot_host import preferences_file

_OFFERED = gi.Repository.get_default().enumerate_versions("Gtk")
GTK4 = (os.environ.get("HUEDOT_GTK") or ("3" if "3.0" in _OFFERED else "4")) == "4"
_VERSION = "4.0" if GTK4 else "3.0"
gi.require_versions({"Gdk": _VERSION, "GdkPixbuf": "2.0", "Gtk": _VERSION, "Pango": "1.0"})
# Still pictures gain nothing from OpenGL, which starts slowly and depends on the driver.
os.environ.setdefault("GSK_RENDERER", "cairo")

from gi.repository import Gdk, GdkPixbuf, Gio, GLib, Gtk, Pango  # noqa: E402

__all__ = ["GLib", "Gdk", "GdkPixbuf", "Gio", "Gtk", "Pango"]

Widget = Any  # GTK carries no types
Pointing = Callable[[float, float], object]


def open_display() -> bool:
    if GTK4:
        Gtk.init_check()
    else:
        Gtk.init_check([])
    if Gdk.Display.get_default() is None:
        return False
    if not GTK4:  # which brightens any image in a button under the pointer
        add_css("#picture { -gtk-icon-effect: none; }")
    return True


def follow_inkscapes_theme() -> None:
    """Inkscape's dark mode is its own setting, which it does not pass to extensions."""
    path = preferences_file()
    with contextlib.suppress(OSError, ElementTree.ParseError):
        if ElementTree.parse(path).find("group[@id='theme'][@darkTheme='1']") is not None:
            Gtk.Settings.get_default().props.gtk_application_prefer_dark_theme = True


def screen_size() -> tuple[int, int]:
    display = Gdk.Display.get_default()
    if GTK4:
        area = display.get_monitors().get_item(0).get_geometry()
    else:
        area = (display.get_primary_monitor() or display.get_monitor(0)).get_workarea()
    return area.width, area.height


def new_window(title: str, **properties: object) -> Widget:
    window = Gtk.Window(title=title, **properties)
    if not GTK4:  # which leaves its place to the desktop
        window.set_position(Gtk.WindowPosition.CENTER)
    return window


def add_css(css: str) -> None:
    provider, priority = Gtk.CssProvider(), Gtk.STYLE_PROVIDER_PRIORITY_APPLICATION
    if hasattr(provider, "load_from_string"):  # since 4.12
        provider.load_from_string(css)
    elif GTK4 and Gtk.get_minor_version() > 8:
        provider.load_from_data(css, -1)
    else:
        provider.load_from_data(css.encode())
    if GTK4:
        Gtk.StyleContext.add_provider_for_display(Gdk.Display.get_default(), provider, priority)
    else:
        Gtk.StyleContext.add_provider_for_screen(Gdk.Screen.get_default(), provider, priority)


def put(parent: Widget, child: Widget) -> Widget:
    """Add to a box or flow box, or give any other container its one child. Returns the parent."""
    if not GTK4:
        parent.add(child)
        child.show_all()
    elif isinstance(parent, (Gtk.Box, Gtk.FlowBox)):
        parent.append(child)
    else:
        parent.set_child(child)
    return parent


def lay_over(overlay: Widget, child: Widget) -> None:
    """Clicks on the child reach whatever holds the overlay."""
    overlay.add_overlay(child)
    if not GTK4:
        overlay.set_overlay_pass_through(child, True)


def children(parent: Widget) -> list[Widget]:
    return list(parent if GTK4 else parent.get_children())


def show(widget: Widget, visible: object = True) -> Widget:
    """Use this and not `set_visible`, which GTK 3 would undo when the widget is put somewhere."""
    if not GTK4:
        widget.set_no_show_all(False)
        if visible:
            widget.show_all()
        widget.set_no_show_all(not visible)
    widget.set_visible(bool(visible))
    return widget


def describe(widget: Widget, name: str) -> None:
    """Name it for screen readers."""
    if GTK4:
        widget.update_property([Gtk.AccessibleProperty.LABEL], [name])
    else:
        widget.get_accessible().set_name(name)


def on_close(window: Widget, closing: Callable[[], object]) -> None:
    """The window's close button calls this, and does nothing else."""

    def asked(*_: object) -> bool:
        closing()
        return True

    window.connect("close-request" if GTK4 else "delete-event", asked)


def on_key(window: Widget, pressed: Callable[[str], bool]) -> None:
    """Before any widget sees the key, such as "space" or "Ctrl+Alt+m". True uses it up."""
    alt = Gdk.ModifierType.ALT_MASK if GTK4 else Gdk.ModifierType.MOD1_MASK

    def named(key: int, held: int) -> bool:
        prefix = "Ctrl+" if held & Gdk.ModifierType.CONTROL_MASK else ""
        prefix += "Alt+" if held & alt else ""
        return pressed(prefix + (Gdk.keyval_name(Gdk.keyval_to_lower(key)) or ""))

    if GTK4:
        keys = Gtk.EventControllerKey(propagation_phase=Gtk.PropagationPhase.CAPTURE)
        keys.connect("key-pressed", lambda _, key, code, held: named(key, held))
        window.add_controller(keys)
    else:
        window.connect("key-press-event", lambda _, event: named(event.keyval, event.state))


def on_resize(area: Widget, resized: Callable[[], object]) -> None:
    """Only for a Gtk.DrawingArea: GTK 4 tells no other widget's size."""
    if not GTK4:
        area.set_has_window(False)  # which would take the clicks meant for a button around it
    area.connect("resize" if GTK4 else "size-allocate", lambda *_: resized())


def on_press(child: Widget, pressed: Pointing, dragged: Pointing | None = None) -> Widget:
    """Returns the widget to use in the child's place. The press goes no further."""
    if not GTK4:

        def told(_: Widget, event: Widget, listener: Pointing) -> bool:
            if event.type in (Gdk.EventType.BUTTON_PRESS, Gdk.EventType.MOTION_NOTIFY):
                listener(event.x, event.y)
            return True

        widget = put(Gtk.EventBox(above_child=True), child)
        widget.connect("button-press-event", told, pressed)
        if dragged:
            widget.connect("motion-notify-event", told, dragged)
        return widget

    def began(drag: Widget, x: float, y: float) -> None:
        drag.set_state(Gtk.EventSequenceState.CLAIMED)
        pressed(x, y)

    def moved(drag: Widget, across: float, down: float) -> None:
        _, x, y = drag.get_start_point()
        if dragged:
            dragged(x + across, y + down)

    gesture = Gtk.GestureDrag()
    gesture.connect("drag-begin", began)
    gesture.connect("drag-update", moved)
    child.add_controller(gesture)
    return child


def on_hover(child: Widget, hovering: Callable[[bool], object]) -> Widget:
    """Returns the widget to use in the child's place."""
    if GTK4:
        motion = Gtk.EventControllerMotion()
        motion.connect("enter", lambda *_: hovering(True))
        motion.connect("leave", lambda *_: hovering(False))
        child.add_controller(motion)
        return child

    def crossed(_: Widget, event: Widget, inside: bool) -> None:
        if inside or event.detail != Gdk.NotifyType.INFERIOR:
            hovering(inside)

    widget = put(Gtk.EventBox(), child)
    widget.connect("enter-notify-event", crossed, True)
    widget.connect("leave-notify-event", crossed, False)
    return widget


def on_focus(window: Widget, moved: Callable[[Widget], object]) -> None:
    """With the widget that now has the keyboard, or None."""
    signal = "notify::focus-widget" if GTK4 else "set-focus"
    window.connect_after(signal, lambda *_: moved(window.get_focus()))


def new_image() -> Widget:
    return Gtk.Picture(can_shrink=True) if GTK4 else Gtk.Image(name="picture")


def set_image(image: Widget, pixbuf: Widget, scale: int) -> None:
    """`scale` of the pixbuf's pixels make one of the layout's. None clears it."""
    if GTK4:
        image.set_paintable(pixbuf and Gdk.Texture.new_for_pixbuf(pixbuf))
    elif pixbuf and scale > 1:  # without cairo, GTK 3 keeps only an icon sharp on a dense screen
        image.set_from_gicon(pixbuf, Gtk.IconSize.DIALOG)
        image.set_pixel_size(max(pixbuf.get_width(), pixbuf.get_height()) // scale)
    else:
        image.set_from_pixbuf(pixbuf)
