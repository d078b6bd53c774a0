"""The widget that shows a worker's picture."""

from __future__ import annotations

import base64
from typing import Any, Callable

from huedot_gtk import (
    GdkPixbuf,
    GLib,
    Gtk,
    Widget,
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


class Picture:
    """Takes the room that it is given, at least `least`, and fits the picture in its middle.

    `pressed` is told of a press or a drag, in fractions of the picture's width and height.
    """

    def __init__(
        self,
        least: tuple[int, int] = (1, 1),
        resized: Callable[[], object] | None = None,
        pressed: Callable[[float, float], object] | None = None,
    ) -> None:
        self.size = (0, 0)
        """The room, in the screen's own pixels. A picture of this size is shown one to one."""
        self._resized, self._pressed = resized, pressed
        self._picture: Any = None
        self._shown = (1, 1)
        self._area = Gtk.DrawingArea(width_request=least[0], height_request=least[1])
        self._image = new_image()
        self.widget = put(Gtk.Overlay(), self._area)
        self.widget.add_overlay(self._image)
        on_resize(self._area, lambda: GLib.idle_add(self._measure, priority=GLib.PRIORITY_HIGH))
        if pressed:
            self.widget = on_press(self.widget, self._point, self._point)

    def show(self, picture: Any) -> None:
        """As `serving.encoded` gives it, or None for nothing."""
        if picture is not self._picture:
            self._picture = picture
            self._draw()

    def _measure(self) -> None:
        area, scale = self._area, self._area.get_scale_factor()
        size = area.get_allocated_width() * scale, area.get_allocated_height() * scale
        if size != self.size:
            self.size = size
            self._draw()
            if self._resized:
                self._resized()

    def _draw(self) -> None:
        if not self._picture or not all(self.size):
            set_image(self._image, None, 1)
            return
        width, height = self._picture["width"], self._picture["height"]
        pixbuf = pixbuf_of(base64.b64decode(self._picture["rgb"]), width, height)
        zoom = min(self.size[0] / width, self.size[1] / height)
        self._shown = max(round(width * zoom), 1), max(round(height * zoom), 1)
        if self._shown != (width, height):
            pixbuf = pixbuf.scale_simple(*self._shown, GdkPixbuf.InterpType.BILINEAR)
        set_image(self._image, pixbuf, self._area.get_scale_factor())

    def _point(self, x: float, y: float) -> None:
        scale = self._area.get_scale_factor()
        across, down = (
            min(max(0.5 + (at * scale - room / 2) / shown, 0), 1)
            for at, room, shown in zip((x, y), self.size, self._shown)
        )
        if self._pressed:
            self._pressed(across, down)
