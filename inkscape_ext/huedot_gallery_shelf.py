"""The original and the favourites, as a row of small pictures."""

from __future__ import annotations

from functools import partial
from typing import Callable

from huedot_gallery_cards import Card
from huedot_gallery_state import Gallery
from huedot_gtk import GLib, Gtk, Widget, put
from huedot_picture import Picture
from huedot_widgets import box, label, refill, scrolled, styled

THUMBNAIL = 44, 44
NAME_WIDTH = 11  # letters, on each of two lines


class _Place:
    def __init__(self, chosen: Callable[[], object], letters: int = NAME_WIDTH) -> None:
        self._picture, self._name = Picture(THUMBNAIL), label(style="small")
        self._name.set_properties(wrap=True, lines=2, width_chars=letters)
        self.widget = styled(Gtk.Button(focus_on_click=False), "flat")
        put(self.widget, box(self._picture.widget, self._name))
        self.widget.connect("clicked", lambda _: chosen())

    def show(self, card: Card, name: str, chosen: bool) -> None:
        self._picture.show(card.picture)
        if name != self._name.get_text():
            self._name.set_text(name)
            self.widget.set_tooltip_text(name)
        styled(self.widget, "chosen", chosen)


class Shelf:
    def __init__(self, gallery: Gallery) -> None:
        self._gallery = gallery
        self._cards: list[Card] = []
        self._places: list[_Place] = []
        self._original = _Place(self._choose_original, letters=7)
        self._empty = label("Favourites gather here. Press Space to add one.", "dim-label")
        self._empty.set_hexpand(True)
        self._row = box(self._empty, spacing=2)
        self._scroller = scrolled(self._row, across=True)
        self._scroller.set_overlay_scrolling(False)  # or nothing would show that there are more
        line = Gtk.Separator(orientation=Gtk.Orientation.VERTICAL)
        self.widget = box(self._original.widget, line, self._scroller, grows=self._scroller)
        styled(self.widget, "shelf")

    def refresh(self) -> None:
        gallery, cards = self._gallery, self._gallery.favourites.cards
        if gallery.original:
            self._original.show(gallery.original, "Original", gallery.chosen is gallery.original)
        if cards != self._cards:
            if len(cards) > len(self._cards) > 0:
                GLib.idle_add(self._show_last, priority=GLib.PRIORITY_LOW)
            self._cards = cards
            self._places = [_Place(partial(gallery.choose, card)) for card in cards]
            widgets: list[Widget] = [place.widget for place in self._places]
            refill(self._row, widgets or [self._empty])
        chosen = gallery.favourites.find(gallery.chosen)
        for card, place in zip(cards, self._places):
            place.show(card, card.title, card is chosen)

    def _choose_original(self) -> None:
        if self._gallery.original:
            self._gallery.choose(self._gallery.original)

    def _show_last(self) -> None:
        scroll = self._scroller.get_hadjustment()
        scroll.set_value(scroll.get_upper())
