"""The widget that shows a worker's picture."""

from __future__ import annotations

import base64
from typing import Any, Callable

from huedot_gtk import (
    GdkPixbuf,
    GLib,
    Gtk,
    Widget,
    lay_over,
    new_image,
    on_press,
    on_resize,
    put,
    set_image,
)


def pixbuf_of(rgb: bytes, width: int, height: int) -> Widget:
    return GdkPixbuf.Pixbuf.new_from_bytes(
        GLib.Bytes.new(rgb), GdkPixbuf.Colorspace.RGB, False, 8, width, height, 3 * width
    )


def measured(child: Widget, resized: Callable[[int, int], object]) -> Widget:
    """Holds the child, asks for no room on its behalf, and tells how much there is."""
    area = Gtk.DrawingArea()

    def tell() -> None:
        resized(area.get_allocated_width(), area.get_allocated_height())

    # Later, as nothing may change size while GTK is laying out.
    on_resize(area, lambda: GLib.idle_add(tell, priority=GLib.PRIORITY_HIGH))
    holder = put(Gtk.Overlay(), area)
    lay_over(holder, child)
    return holder


class Picture:
    """Takes the room that it is given, at least `least`, and fits the picture in its middle.

    `pressed` is told of a press, and of a drag too if it `drags`, in fractions of the picture's
    width and height.
    """

    def __init__(
        self,
        least: tuple[int, int] = (1, 1),
        resized: Callable[[], object] | None = None,
        pressed: Callable[[float, float], object] | None = None,
        drags: bool = True,
    ) -> None:
        self.size = (0, 0)
        """The room, in the screen's own pixels. A picture of this size is shown one to one."""
        self._resized, self._pressed = resized, pressed
        self._picture: Any = None
        self._shown = (1, 1)
        self._image = new_image()
        self.widget = measured(self._image, self._measure)
        if pressed:
            self.widget = on_press(self.widget, self._point, self._point if drags else None)
        self.widget.set_size_request(*least)

    def show(self, picture: Any) -> None:
        """As `serving.encoded` gives it, or None for nothing."""
        if picture is not self._picture:
            self._picture = picture
            self._draw()

    def _measure(self, width: int, height: int) -> None:
        scale = self.widget.get_scale_factor()
        if self.size != (width * scale, height * scale):
            self.size = width * scale, height * scale
            self._draw()
            if self._resized:
                self._resized()

    def _draw(self) -> None:
        if not self._picture or not all(self.size):
            self._place(None)
            return
        width, height = self._picture["width"], self._picture["height"]
        pixbuf = pixbuf_of(base64.b64decode(self._picture["rgb"]), width, height)
        zoom = min(self.size[0] / width, self.size[1] / height)
        fitted = max(round(width * zoom), 1), max(round(height * zoom), 1)
        if fitted != (width, height):
            pixbuf = pixbuf.scale_simple(*fitted, GdkPixbuf.InterpType.BILINEAR)
        self._place(pixbuf)

    def _place(self, pixbuf: Widget) -> None:
        if pixbuf:
            self._shown = pixbuf.get_width(), pixbuf.get_height()
        set_image(self._image, pixbuf, self.widget.get_scale_factor())

    def _point(self, x: float, y: float) -> None:
        scale = self.widget.get_scale_factor()
        across, down = (
            min(max(0.5 + (at * scale - room / 2) / shown, 0), 1)
            for at, room, shown in zip((x, y), self.size, self._shown)
        )
        if self._pressed:
            self._pressed(across, down)
