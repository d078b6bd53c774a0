"""The gallery's controls pane. It shows the state, and passes clicks on to it."""

from functools import partial

from huedot_gallery_state import Gallery
from huedot_gallery_widgets import (
    Widget,
    ask_file,
    box,
    button,
    labelled,
)
from huedot_gtk import GLib, Gtk


class Controls:
    def __init__(self, gallery: Gallery, window: Widget) -> None:
        self._gallery, self._window, self._settling = gallery, window, 0
        self._back = button(
            "Back", "The previous set (Alt+Left)", partial(gallery.step, -1), "go-previous-symbolic"
        )
        self._forward = button(
            "Forward", "The next set (Alt+Right)", partial(gallery.step, 1), "go-next-symbolic"
        )
        self._style, self._palette_list = Gtk.ComboBoxText(), Gtk.ComboBoxText()
        self._structure = Gtk.ComboBoxText()
        for key, text in (
            ("any", "Any colours"),
            ("own", "The drawing's own"),
            ("typed", "Typed"),
            ("file", "From a file or photo…"),
        ):
            self._palette_list.append(key, text)
        self._palette_list.set_active(0)
        self._palette_list.connect("changed", self._palette_changed)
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
            labelled(
                "S_tructure",
                self._structure,
                "Keep holds lights, darks, shading and skin as drawn. Free is for patterns",
            ),
            labelled("_Palette", self._palette_list, "Use only certain colours"),
            self._typed,
            labelled(
                "_Variety", variety, "Left: the best scores. Right: the most unlike each other"
            ),
            spacing=10,
        )

    def list_choices(self) -> None:
        for name in self._gallery.styles:
            self._style.append(name, name)
        self._style.set_active_id(self._gallery.style)
        self._style.connect("changed", lambda combo: self._set(style=combo.get_active_id()))
        self._structure.append("auto", f"Automatic ({self._gallery.automatic})")
        self._structure.append("keep", "Keep")
        self._structure.append("free", "Free")
        self._structure.set_active_id("auto")
        self._structure.connect(
            "changed", lambda combo: self._gallery.restructure(combo.get_active_id())
        )

    def show_history(self) -> None:
        self._back.set_sensitive(self._gallery.place > 0)
        self._forward.set_sensitive(self._gallery.place < len(self._gallery.grids) - 1)

    def _set(self, **settings: object) -> None:
        vars(self._gallery).update(settings)
        self._gallery.more()

    def _palette_changed(self, combo: Widget) -> None:
        choice = combo.get_active_id()
        self._typed.set_visible(choice == "typed")
        if choice == "typed":
            self._typed.grab_focus()
        elif choice != "file":
            self._set(palette="own" if choice == "own" else None)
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
