"""The gallery's colour groups, a row for each."""

from __future__ import annotations

import re
from functools import partial
from typing import Callable

from huedot_dialogs import ask_color, hex_of
from huedot_gallery_locks import Group
from huedot_gallery_state import HINT, Gallery
from huedot_gtk import Gdk, Gtk, Widget, describe, on_hover, put, show
from huedot_swatches import Swatches
from huedot_widgets import Entry, box, button, label, refill, scrolled, styled

SWATCH = 38, 20
SURE_TO_FIT = 18  # letters of a name


def _small_button(text: str, tip: str, action: Callable[[], object], icon: str = "") -> Widget:
    return styled(button(text, tip, action, icon), "flat")


def _swatch_button(swatches: Swatches, name: str, tip: str, action: Callable[[], object]) -> Widget:
    made = put(Gtk.Button(tooltip_text=tip, focus_on_click=False), swatches.widget)
    swatches.widget.set_valign(Gtk.Align.CENTER)
    describe(made, name)
    made.connect("clicked", lambda _: action())
    return styled(styled(made, "flat"), "swatch")


class Row:
    def __init__(self, gallery: Gallery, number: int, tie: Callable[[], object]) -> None:
        self._gallery, self._number = gallery, number
        self._group = group = gallery.groups[number]
        self._color = ""
        self._old, self._new = Swatches(SWATCH), Swatches(SWATCH)
        what = "the skin's" if group.skin else "the"
        key = f" ({number + 1})" if number < 9 else ""
        self._hex = Entry(self._typed, self._entered, characters=8)
        self._hex.widget.set_tooltip_text("Copy this colour, or type another")
        describe(self._hex.widget, f"Colour {number + 1}")
        self._name = label()
        self._tie = _small_button("Tie", "Give this and another group one colour", tie)
        self._tie.set_size_request(54, -1)
        untie = _small_button("Untie", "Part these groups again", partial(gallery.untie, number))
        row = box(
            _swatch_button(
                self._old,
                f"Keep colour {number + 1}",
                f"Keep {what} original colour, {group.color}",
                partial(gallery.toggle_keep, number),
            ),
            styled(Gtk.Label(label="→"), "dim-label"),
            _swatch_button(
                self._new,
                f"Lock colour {number + 1}",
                f"Lock or unlock {what} new colour{key}",
                partial(gallery.toggle_lock, number),
            ),
            _small_button(
                f"Pick colour {number + 1}", "Pick a colour", self._pick, "document-edit-symbolic"
            ),
            self._hex.widget,
            self._name,
            show(untie, len(group.families) > 1),
            show(self._tie, len(gallery.groups) > 1),
            spacing=3,
            grows=self._name,
        )
        self._name.set_margin_start(4)
        self._row = styled(row, "group")
        self.widget = on_hover(row, self._hovering)

    def refresh(self, lock: str | None, tying: int | None) -> None:
        self._tie.set_label({None: "Tie", self._number: "Stop"}.get(tying, "To this"))
        styled(self._row, "tying", tying == self._number)
        self._old.set(self._group.chiefs, [lock == color for color in self._group.chiefs])
        if card := self._gallery.editable:
            color, name = card.colors[self._number], card.names[self._number]
            # A lock to some third colour is shown beside this card's.
            elsewhere = lock and lock != color and lock not in self._group.chiefs
            colors = [color, lock] if lock and elsewhere else [color]
            self._new.set(colors, [lock == color for color in colors])
            self._name.set_text(name)
            self._name.set_tooltip_text(name if len(name) > SURE_TO_FIT else None)
            if color != self._color:
                self._color = color
                self.show_hex()

    def show_hex(self) -> None:
        self._hex.set(self._color)
        styled(self._hex.widget, "error", False)

    def _hovering(self, inside: bool) -> None:
        styled(self._row, "pointed", inside)
        self._gallery.preview.point_at(self._number if inside else None)

    def _typed(self, text: str) -> None:
        """Six digits take effect at once, so that Apply cannot leave them behind."""
        if found := re.fullmatch("#?([0-9a-f]{6})", text.strip().lower()):
            self._color = "#" + found[1]
            styled(self._hex.widget, "error", False)
            self._gallery.fix(self._number, self._color)

    def _entered(self, text: str) -> None:
        rgba, text = Gdk.RGBA(), text.strip()
        if rgba.parse(text) or rgba.parse("#" + text):
            self._gallery.fix(self._number, hex_of(rgba))
            self.show_hex()
        else:
            styled(self._hex.widget, "error")
            self._gallery.line.say(
                f"“{text}” is not a colour; type one such as #d9604c.", failed=True
            )

    def _pick(self) -> None:
        if color := ask_color(self.widget.get_ancestor(Gtk.Window), self._color):
            self._gallery.fix(self._number, color)


class Rows:
    def __init__(self, gallery: Gallery, tallest: int) -> None:
        self._gallery = gallery
        self._groups: list[Group] = []
        self._rows: list[Row] = []
        self._focused: Row | None = None
        self._tying: int | None = None
        self._list = box(vertical=True, spacing=0)
        self.widget = scrolled(self._list)
        self.widget.set_properties(
            propagate_natural_height=True, max_content_height=tallest, overlay_scrolling=False
        )

    def refresh(self) -> None:
        gallery = self._gallery
        if gallery.groups is not self._groups:
            self._groups, self._tying, self._focused = gallery.groups, None, None
            self._rows = [
                Row(gallery, number, partial(self._tie, number))
                for number in range(len(gallery.groups))
            ]
            refill(self._list, [row.widget for row in self._rows])
        for row, lock in zip(self._rows, gallery.locks):
            row.refresh(lock, self._tying)

    def follow_focus(self, focus: Widget) -> None:
        row = next((row for row in self._rows if focus and focus.is_ancestor(row.widget)), None)
        left, self._focused = self._focused, row
        if left:
            left.show_hex()
        if row is not left:
            self._gallery.preview.point_at(self._rows.index(row) if row else None)
        if row:
            place, scroll = self._rows.index(row), self.widget.get_vadjustment()
            height = row.widget.get_allocated_height()
            scroll.clamp_page(place * height, (place + 1) * height)

    def stop_tying(self) -> bool:
        """Whether a tie was half made."""
        if self._tying is None:
            return False
        self._tying = None
        self._gallery.line.say(HINT)
        return True

    def _tie(self, number: int) -> None:
        first = self._tying
        if not self.stop_tying():
            self._tying = number
            self._gallery.line.say("Now click “To this” on the colour to tie it to.")
        elif first is not None and first != number:
            self._gallery.tie(first, number)
