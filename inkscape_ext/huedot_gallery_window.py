"""The gallery's window: its layout, its keys, and how it ends."""

from functools import partial

from huedot_gallery_controls import Controls
from huedot_gallery_detail import Detail
from huedot_gallery_grid import Grid
from huedot_gallery_state import Card, Gallery
from huedot_gallery_widgets import Widget, ask_file, box, button, fitted, refill, scrolled
from huedot_gtk import Gdk, GLib, Gtk
from huedot_process import Failure, Success
from huedot_worker import Worker

TITLE = "Huedot Colour Gallery"
BARS = 140  # the height of all that is not the grid


def _window_size() -> tuple[int, int]:
    display = Gdk.Display.get_default()
    area = (display.get_primary_monitor() or display.get_monitor(0)).get_workarea()
    return min(area.width - 40, 1640), min(area.height - 60, 940)


class GalleryWindow:
    def __init__(self, worker: Worker) -> None:
        width, height = _window_size()
        preview = width * 31 // 100, (height - BARS) * 64 // 100
        self.failure: Failure | None = None
        self.window = Gtk.Window(
            title=TITLE,
            default_width=width,
            default_height=height,
            border_width=8,
            window_position=Gtk.WindowPosition.CENTER,
        )
        self.gallery = gallery = Gallery(worker, self._changed, preview)
        self._controls = Controls(gallery, self.window)
        self._grid = Grid(gallery, (width - preview[0] - 40, height - BARS))
        self._detail = Detail(gallery, self.window, preview)
        self._status = Gtk.Label(xalign=0, ellipsize=3)
        self._notes = Gtk.Label(xalign=0, ellipsize=3, no_show_all=True)
        self._favourites, self._shown_favourites = box(spacing=2), list[Card]()
        self._star = button(
            "☆ _Favourite", "Keep this colouring while you look at more", gallery.toggle_favourite
        )
        self._lay_out = button(
            "La_y out favourites", "Put editable copies beside the artwork", gallery.lay_out
        )
        apply = button("_Apply", "Recolour the artwork (Enter)", gallery.apply)
        apply.get_style_context().add_class("suggested-action")
        shelf = scrolled(self._favourites, across=True)
        save = button("Sav_e palette…", "Save these colours as a .gpl file", self._save_palette)
        actions = box(
            self._star,
            shelf,
            self._lay_out,
            save,
            button("_Cancel", "Change nothing (Esc)", self.window.destroy),
            apply,
            grows=shelf,
        )
        actions.set_size_request(-1, 44)
        middle = box(self._grid.widget, self._detail.widget, spacing=10, grows=self._grid.widget)
        self.window.add(
            box(
                self._controls.widget,
                middle,
                self._notes,
                self._status,
                actions,
                vertical=True,
                grows=middle,
            )
        )
        self.window.connect("key-press-event", self._key_pressed)
        self.window.connect("destroy", Gtk.main_quit)
        self._changed("status")
        worker.listen(GLib.idle_add, self._worker_died)
        self.window.show_all()

    def _changed(self, what: str) -> None:
        if what == "setup":
            self._controls.list_choices()
        elif what == "groups":
            self._grid.clear()
            self._detail.list_groups()
        elif what == "grid":
            focus = self.window.get_focus()
            adjusting = isinstance(focus, (Gtk.Scale, Gtk.Entry, Gtk.ToggleButton))
            self._grid.fill(take_focus=len(self.gallery.grids) == 1 or not adjusting)
        elif what == "choice":
            self._grid.show_choice()
            self._detail.show_choice()
            self._show_favourites()
        elif what == "preview":
            self._detail.show_pictures()
        elif what == "status":
            self._status.set_text(self.gallery.status)
            self._controls.show_history()
            self._show_favourites()
        elif what == "notes":
            self._notes.set_text(" ".join(self.gallery.notes))
            self._notes.set_tooltip_text("\n".join(self.gallery.notes))
            self._notes.show()
        else:
            self.window.destroy()

    def _show_favourites(self) -> None:
        gallery = self.gallery
        starred = gallery.chosen and gallery.is_favourite(gallery.chosen)
        self._star.set_label("★ _Favourite" if starred else "☆ _Favourite")
        self._lay_out.set_sensitive(bool(gallery.favourites))
        if self._shown_favourites != gallery.favourites:
            self._shown_favourites = gallery.favourites
            refill(self._favourites, list(map(self._favourite_button, gallery.favourites)))

    def _favourite_button(self, card: Card) -> Widget:
        made = button(
            "A favourite", "Show this favourite", partial(self.gallery.choose, card), "starred"
        )
        made.get_image().set_from_pixbuf(fitted(card.picture, (48, 32)))
        made.set_relief(Gtk.ReliefStyle.NONE)
        return made

    def _save_palette(self) -> None:
        if path := ask_file(self.window, "Save the Palette", "palette.gpl"):
            self.gallery.save_palette(path)

    def _key_pressed(self, window: Widget, event: Widget) -> bool:
        key, focus = Gdk.keyval_name(event.keyval) or "", window.get_focus()
        alt = event.state & Gdk.ModifierType.MOD1_MASK
        if key == "Escape":
            window.destroy()
        elif alt and key in ("m", "l"):  # as mnemonics, they would wait out a button's animation
            self.gallery.more(like_chosen=key == "l")
        elif alt and key in ("Left", "Right"):
            self.gallery.step(-1 if key == "Left" else 1)
        elif key in tuple("123456789") and not isinstance(focus, Gtk.Entry):
            self.gallery.toggle_lock(int(key) - 1)
        elif key == "space" and isinstance(focus, Gtk.FlowBoxChild):
            self.gallery.toggle_favourite()
        else:
            return False
        return True

    def _worker_died(self, failure: Failure) -> None:
        self.failure = failure
        self.window.destroy()


def choose(worker: Worker) -> Success:
    """The new document, or nothing if the user cancels."""
    window = GalleryWindow(worker)
    Gtk.main()
    if window.failure:
        raise window.failure
    return Success(window.gallery.result, window.gallery.parting_notes)
