"""The gallery's detail pane. It shows the state, and passes clicks on to it."""

from functools import partial

from huedot_gallery_state import Gallery
from huedot_gallery_widgets import (
    Widget,
    ask_color,
    box,
    button,
    fitted,
    refill,
    scrolled,
    swatches,
)
from huedot_gtk import Gtk


class Detail:
    """The chosen colouring, large, with the original and its swatches."""

    def __init__(self, gallery: Gallery, window: Widget, size: tuple[int, int]) -> None:
        self._gallery, self._window, self._size = gallery, window, size
        self._preview, self._original = Gtk.Image(), Gtk.Image()
        self._preview.set_size_request(*size)
        self._rows = Gtk.FlowBox(
            selection_mode=Gtk.SelectionMode.NONE, valign=Gtk.Align.START, homogeneous=True
        )
        self._swatches: list[Widget] = []
        rows = scrolled(self._rows)
        lower = box(
            box(self._original, Gtk.Label(label="Original"), vertical=True, spacing=2),
            rows,
            grows=rows,
        )
        self.widget = box(self._preview, lower, vertical=True, grows=lower)
        self.widget.set_hexpand(False)

    def list_groups(self) -> None:
        rows, self._swatches = [], []
        for group in range(len(self._gallery.locks)):
            key = f" ({group + 1})" if group < 9 else ""
            what = "the skin's colour" if group in self._gallery.skin else "this colour"
            lock = button(
                f"Lock colour {group + 1}",
                f"Lock or unlock {what}{key}",
                partial(self._gallery.toggle_lock, group),
                "changes-allow-symbolic",
            )
            pick = button(
                f"Pick colour {group + 1}",
                "Pick a colour for this group",
                partial(self._pick, group),
                "document-edit-symbolic",
            )
            self._swatches.append(lock.get_image())
            row = box(lock, pick, spacing=0)
            row.get_style_context().add_class("linked")
            rows.append(Gtk.FlowBoxChild(child=row, can_focus=False))
        refill(self._rows, rows)

    def show_choice(self) -> None:
        if card := self._gallery.chosen:
            for group, image in enumerate(self._swatches):
                image.set_from_pixbuf(
                    swatches([card.colors[group]], [self._gallery.is_locked(group, card)], 52, 22)
                )
        self.show_pictures()

    def show_pictures(self) -> None:
        if self._gallery.preview:
            self._preview.set_from_pixbuf(fitted(self._gallery.preview, self._size))
        if self._gallery.original:
            self._original.set_from_pixbuf(
                fitted(self._gallery.original, (self._size[0] * 2 // 5, self._size[1] * 2 // 5))
            )

    def _pick(self, group: int) -> None:
        card = self._gallery.chosen
        if card and (color := ask_color(self._window, card.colors[group])):
            self._gallery.fix(group, color)
