"""GTK at version 3. Importing this fails where that is missing."""

import contextlib
from pathlib import Path
from xml.etree import ElementTree

import gi

gi.require_versions({"Gdk": "3.0", "GdkPixbuf": "2.0", "Gtk": "3.0"})

from gi.repository import Gdk, GdkPixbuf, GLib, Gtk  # noqa: E402

__all__ = ["GLib", "Gdk", "GdkPixbuf", "Gtk", "follow_inkscapes_theme"]


def follow_inkscapes_theme() -> None:
    """Inkscape's dark mode is its own setting, which it does not pass to extensions."""
    with contextlib.suppress(OSError, ElementTree.ParseError):
        preferences = ElementTree.parse(Path(__file__).parent / "../../preferences.xml")
        if preferences.find("group[@id='theme'][@darkTheme='1']") is not None:
            Gtk.Settings.get_default().props.gtk_application_prefer_dark_theme = True
