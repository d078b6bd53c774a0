"""The gallery's three panes. Each shows the state, and passes clicks on to it."""

from functools import partial

from huedot_gallery_state import Card, Gallery
from huedot_gallery_widgets import (
    Widget,
    ask_color,
    ask_file,
    box,
    button,
    fitted,
    labelled,
    refill,
    scrolled,
    swatches,
)
from huedot_gtk import GLib, Gtk

STRIP = 16
CELL_MARGIN = 10


class Controls:
    def __init__(self, gallery: Gallery, window: Widget) -> None:
        self._gallery, self._window, self._settling = gallery, window, 0
        self._back = button(
            "Back", "The previous set (Alt+Left)", partial(gallery.step, -1), "go-previous-symbolic"
        )
        self._forward = button(
            "Forward", "The next set (Alt+Right)", partial(gallery.step, 1), "go-next-symbolic"
        )
        self._style, self._source = Gtk.ComboBoxText(), Gtk.ComboBoxText()
        for key, text in (
            ("any", "Any colours"),
            ("own", "The drawing's own"),
            ("typed", "Typed"),
            ("file", "From a file or photo…"),
        ):
            self._source.append(key, text)
        self._source.set_active(0)
        self._source.connect("changed", self._source_changed)
        self._typed = Gtk.Entry(
            placeholder_text="teal, #fe4a49, …  then Enter", width_chars=24, no_show_all=True
        )
        self._typed.connect(
            "activate", lambda entry: self._set(palette=entry.get_text().strip() or None)
        )
        variety = Gtk.Scale.new_with_range(Gtk.Orientation.HORIZONTAL, 0, 1, 0.1)
        variety.set_properties(draw_value=False, width_request=120)
        variety.set_value(gallery.variety)
        variety.connect("value-changed", self._variety_changed)
        self.widget = box(
            box(self._back, self._forward, spacing=2),
            button("_More", "Twenty new colourings, with the locked colours kept", gallery.more),
            button(
                "More _like this", "Variations on the chosen colouring", partial(gallery.more, True)
            ),
            labelled("_Style", self._style, "Whose taste the colourings follow"),
            labelled("_Palette", self._source, "Use only certain colours"),
            self._typed,
            labelled(
                "_Variety", variety, "Left: the best scores. Right: the most unlike each other"
            ),
            spacing=10,
        )

    def list_styles(self) -> None:
        for name in self._gallery.styles:
            self._style.append(name, name)
        self._style.set_active_id(self._gallery.style)
        self._style.connect("changed", lambda combo: self._set(style=combo.get_active_id()))

    def show_history(self) -> None:
        self._back.set_sensitive(self._gallery.place > 0)
        self._forward.set_sensitive(self._gallery.place < len(self._gallery.grids) - 1)

    def _set(self, **settings: object) -> None:
        vars(self._gallery).update(settings)
        self._gallery.more()

    def _source_changed(self, combo: Widget) -> None:
        source = combo.get_active_id()
        self._typed.set_visible(source == "typed")
        if source == "typed":
            self._typed.grab_focus()
        elif source != "file":
            self._set(palette="own" if source == "own" else None)
        elif path := ask_file(self._window, "Choose a .gpl Palette or a Photo"):
            self._set(palette=path)
        else:
            combo.set_active_id("any")

    def _variety_changed(self, scale: Widget) -> None:
        def settled() -> None:
            self._settling = 0
            self._set(variety=scale.get_value())

        if self._settling:
            GLib.source_remove(self._settling)
        self._settling = GLib.timeout_add(200, settled)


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
        rows = []
        for group in range(len(self._gallery.locks)):
            key = f" ({group + 1})" * (group < 9)
            lock = button(
                f"Lock colour {group + 1}",
                f"Lock or unlock this colour{key}",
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
