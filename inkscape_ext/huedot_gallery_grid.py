"""The gallery's grid of colourings. It shows the state, and passes clicks on to it."""

from __future__ import annotations

from functools import partial

from huedot_gallery_cards import Card
from huedot_gallery_state import Gallery
from huedot_gtk import Gtk, Widget, describe, lay_over, put, show
from huedot_picture import Picture, measured
from huedot_swatches import Swatches
from huedot_widgets import box, styled

CELLS = 20
STRIP = 16
CELL_MARGIN = 10  # the padding of `.cards > *` on both sides, and the gap above the strip
NARROWEST = 48


class Grid:
    def __init__(self, gallery: Gallery) -> None:
        self._gallery = gallery
        self._cards: list[Card] = []
        self._room = 0, 0
        self._flow = Gtk.FlowBox(
            homogeneous=True,
            halign=Gtk.Align.CENTER,
            valign=Gtk.Align.CENTER,
            activate_on_single_click=False,
        )
        self._pictures = [Picture() for _ in range(CELLS)]
        self._strips = [
            Swatches((1, STRIP), pressed=partial(self._strip_pressed, number), drags=False)
            for number in range(CELLS)
        ]
        self._stars = [
            styled(Gtk.Label(label="★", halign=Gtk.Align.END, valign=Gtk.Align.START), "star")
            for _ in range(CELLS)
        ]
        self._cells = []
        for picture, strip, star in zip(self._pictures, self._strips, self._stars):
            lay_over(picture.widget, show(star, False))
            strip.widget.set_tooltip_text("Click a colour to lock it")
            content = box(picture.widget, strip.widget, vertical=True, spacing=2)
            self._cells.append(show(put(Gtk.FlowBoxChild(), content), False))
            put(self._flow, self._cells[-1])
        self._selecting = self._flow.connect("selected-children-changed", self._selected)
        self._flow.connect("child-activated", lambda *_: gallery.apply())
        self.widget = measured(styled(self._flow, "cards"), self._resized)

    def refresh(self) -> bool:
        """Whether these are new cards."""
        gallery, locks = self._gallery, self._gallery.locks
        fresh = gallery.grid != self._cards
        if fresh:
            self._cards = gallery.grid
            self._arrange()
            for number, cell in enumerate(self._cells):
                show(cell, number < len(self._cards))
        for card, cell, picture, strip, star in zip(
            self._cards, self._cells, self._pictures, self._strips, self._stars
        ):
            show(star, gallery.favourites.find(card))
            picture.show(card.picture)
            strip.set(card.colors, [lock == color for lock, color in zip(locks, card.colors)])
            if fresh:
                describe(cell, card.title)
        with self._flow.handler_block(self._selecting):
            if cell := self._chosen_cell():
                self._flow.select_child(cell)
            else:
                self._flow.unselect_all()
        return fresh and bool(self._cards)

    def take_focus(self) -> None:
        if cell := self._chosen_cell():
            cell.grab_focus()

    def move(self, arrow: str) -> None:
        """From the chosen card, wherever the keyboard's focus has been."""
        columns, chosen = self._flow.get_max_children_per_line(), self._gallery.chosen
        step = {"Left": -1, "Right": 1, "Up": -columns, "Down": columns}[arrow]
        number = self._cards.index(chosen) + step if chosen in self._cards else 0
        if 0 <= number < len(self._cards):
            self._gallery.choose(self._cards[number])
            self.take_focus()

    def _chosen_cell(self) -> Widget:
        chosen = self._gallery.chosen
        return self._cells[self._cards.index(chosen)] if chosen in self._cards else None

    def _resized(self, width: int, height: int) -> None:
        if self._room != (width, height):
            self._room = width, height
            self._arrange()

    def _arrange(self) -> None:
        if not self._cards:
            return
        shape = self._cards[0].picture["width"] / self._cards[0].picture["height"]

        def width_with(columns: int) -> int:
            rows = -(-CELLS // columns)
            across = self._room[0] // columns - CELL_MARGIN
            return int(min(across, (self._room[1] // rows - STRIP - CELL_MARGIN) * shape))

        columns = max((2, 3, 4, 5, 7, 10), key=width_with)
        width = max(width_with(columns), 1)
        self._flow.set_properties(min_children_per_line=columns, max_children_per_line=columns)
        for picture in self._pictures:
            picture.widget.set_size_request(max(width, NARROWEST), max(int(width / shape), 1))

    def _selected(self, flow: Widget) -> None:
        for cell in flow.get_selected_children():
            self._gallery.choose(self._cards[cell.get_index()])

    def _strip_pressed(self, number: int, across: float, down: float) -> None:
        card = self._cards[number]
        self._gallery.choose(card)
        self.take_focus()
        self._gallery.toggle_lock(min(int(across * len(card.colors)), len(card.colors) - 1))
