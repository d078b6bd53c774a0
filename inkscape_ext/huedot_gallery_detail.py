"""The chosen colouring: its name, a large picture, and its colours."""

from __future__ import annotations

from typing import Callable

from huedot_gallery_rows import Rows
from huedot_gallery_state import Gallery
from huedot_picture import Picture
from huedot_widgets import Entry, box, button, labelled

WIDTH = 0.33  # of the window
NARROWEST = 360
ROWS_HEIGHT = 0.39  # of the window, at most
LONGEST_NAME = 80


class Detail:
    def __init__(
        self, gallery: Gallery, window_size: tuple[int, int], named: Callable[[], object]
    ) -> None:
        self._gallery, self._named = gallery, named
        self._name = Entry(gallery.rename, self._name_entered)
        self._name.widget.set_max_length(LONGEST_NAME)
        name = labelled(
            "_Name", self._name.widget, "Name this colourway; Enter makes it a favourite"
        )
        self._star = button(
            "☆ _Favourite", "Keep this colouring in the document (Space)", gallery.toggle_favourite
        )
        self._preview: Picture = Picture(
            (1, 120), resized=lambda: gallery.preview.resize(self._preview.size)
        )
        self.rows = Rows(gallery, int(window_size[1] * ROWS_HEIGHT))
        self.widget = box(
            box(name, self._star, grows=name),
            self._preview.widget,
            self.rows.widget,
            vertical=True,
            spacing=8,
            grows=self._preview.widget,
        )
        self.widget.set_size_request(max(int(window_size[0] * WIDTH), NARROWEST), -1)

    def refresh(self) -> None:
        gallery = self._gallery
        self.widget.set_sensitive(bool(gallery.groups))
        favourite = gallery.favourites.find(gallery.chosen)
        self._star.set_label("★ _Favourite" if favourite else "☆ _Favourite")
        self._name.set(gallery.title)
        self._preview.show(gallery.preview.spotlight or gallery.preview.picture)
        self.rows.refresh()

    def _name_entered(self, _: str) -> None:
        if not self._gallery.favourites.find(self._gallery.chosen):
            self._gallery.toggle_favourite()
        self._named()
