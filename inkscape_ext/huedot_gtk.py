"""GTK at version 3. Importing this fails where that is missing."""

import gi

gi.require_versions({"Gdk": "3.0", "GdkPixbuf": "2.0", "Gtk": "3.0"})

from gi.repository import Gdk, GdkPixbuf, GLib, Gtk  # noqa: E402

__all__ = ["GLib", "Gdk", "GdkPixbuf", "Gtk"]
