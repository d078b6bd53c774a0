"""The gallery's grid pane. It shows the state, and passes clicks on to it."""

from functools import partial

from huedot_gallery_state import Card, Gallery
from huedot_gallery_widgets import (
    Widget,
    box,
    fitted,
    refill,
    scrolled,
    swatches,
)
from huedot_gtk import Gtk

STRIP = 16
CELL_MARGIN = 10


class Grid:
    def __init__(self, gallery: Gallery, room: tuple[int, int]) -> None:
        self._gallery, self._room = gallery, room
        self._strips: list[tuple[Card, Widget, int, list[bool]]] = []
        self._cells = Gtk.FlowBox(
            homogeneous=True, valign=Gtk.Align.START, activate_on_single_click=False
        )
        self._cells.connect("selected-children-changed", self._selected)
        self._cells.connect("child-activated", lambda *_: gallery.apply())
        self.widget = scrolled(self._cells)

    def fill(self, take_focus: bool) -> None:
        cards = self._gallery.grid
        shape = cards[0].picture["width"] / cards[0].picture["height"]
        columns = max(range(2, 11), key=partial(self._thumbnail_width, shape))
        width = self._thumbnail_width(shape, columns)
        self._strips = []
        self._cells.set_max_children_per_line(columns)
        refill(self._cells, [self._cell(card, width) for card in cards])
        first = self._cells.get_child_at_index(0)
        self._cells.select_child(first)
        if take_focus:
            first.grab_focus()

    def clear(self) -> None:
        self._strips = []
        refill(self._cells, [])

    def show_choice(self) -> None:
        for card, image, width, shown in self._strips:
            locked = [self._gallery.is_locked(group, card) for group in range(len(card.colors))]
            if locked != shown:
                shown[:] = locked
                image.set_from_pixbuf(swatches(list(card.colors), locked, width, STRIP))
        if not any(card is self._gallery.chosen for card in self._gallery.grid):
            self._cells.unselect_all()

    def _thumbnail_width(self, shape: float, columns: int) -> int:
        rows = -(-20 // columns)
        return int(
            min(
                self._room[0] / columns - CELL_MARGIN,
                (self._room[1] / rows - STRIP - CELL_MARGIN) * shape,
            )
        )

    def _cell(self, card: Card, width: int) -> Widget:
        width = max(width, 48)
        picture, strip = (
            Gtk.Image.new_from_pixbuf(fitted(card.picture, (width, self._room[1] // 2))),
            Gtk.Image(),
        )
        self._strips.append((card, strip, width, []))
        clickable = Gtk.EventBox(
            child=strip, halign=Gtk.Align.CENTER, tooltip_text="Click a colour to lock it"
        )

        def clicked(_: Widget, event: Widget) -> bool:
            cell = clickable.get_parent().get_parent()
            self._cells.select_child(cell)
            cell.grab_focus()
            self._gallery.toggle_lock(int(event.x * len(card.colors) / width))
            return True

        clickable.connect("button-press-event", clicked)
        return box(picture, clickable, vertical=True, spacing=2)

    def _selected(self, cells: Widget) -> None:
        for cell in cells.get_selected_children():
            if self._strips:
                self._gallery.choose(self._gallery.grid[cell.get_index()])
