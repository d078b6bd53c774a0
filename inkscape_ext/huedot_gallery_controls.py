"""The gallery's settings, in two lines: what the colours are like, and what they are put on."""

from __future__ import annotations

import os
from functools import partial
from typing import Any, Callable

from huedot_dialogs import ask_file
from huedot_gallery_state import Gallery
from huedot_gtk import Gtk, Widget, children, put, show
from huedot_widgets import (
    Check,
    Choice,
    Entry,
    Slider,
    box,
    button,
    label,
    labelled,
    popover_button,
    refill,
    styled,
)

PALETTES = [("", "Any colours"), ("own", "The drawing's own"), ("typed", "Typed")]
NON_COMMERCIAL = (
    "Non-commercial style: it was learned from data that may not be used for work that you sell. "
    "Open has no such limit."
)
WORDS_IN_A_LINE = 6


class Controls:
    def __init__(self, gallery: Gallery, window: Widget) -> None:
        self._gallery, self._window = gallery, window
        self._typing_palette = self._offered = False
        self._theme = self._entry("theme", "autumn, pastel ocean…")
        self._words = box(vertical=True, spacing=0)
        self._ideas = popover_button("Some themes to try", self._words)
        themes = styled(
            box(self._theme.widget, self._ideas, spacing=0, grows=self._theme.widget), "linked"
        )
        theme = labelled("_Theme", themes, "Words for the colours that you want, then Enter")
        children(theme)[0].set_mnemonic_widget(self._theme.widget)
        self._style = Choice(self._setter("style"))
        self._style.limit_width(12)
        self._palette = Choice(self._palette_chosen)
        self._palette.limit_width(15)
        self._typed = self._entry("palette", "teal, #fe4a49, …  then Enter")
        self._typed_line = labelled("Only these colours", self._typed.widget, "With commas between")
        self._structure = Choice(self._setter("structure"))
        self._count = Choice(lambda key: gallery.change(groups=int(key)))
        self._flat = Check(
            "Flat colou_rs",
            "No shades: every paint is exactly its group's colour, as for screen printing",
            self._setter("flat"),
        )
        self._neutrals = Check(
            "Keep _black and white", "Leave them as they are", self._setter("keep_black_white")
        )
        self._variety = Slider(0, 1, 0.1, self._setter("variety"), settle=200)
        self.variety = labelled(
            "_Variety", self._variety.widget, "Left: the best scores. Right: the most unlike"
        )
        """Not in `widget`: it belongs beside More."""
        self._refusal = label(style="problem", wrap=True)
        self._terms = label(NON_COMMERCIAL, "terms", wrap=True)
        self.widget = box(
            box(
                theme,
                labelled("_Style", self._style.widget, "Whose taste the colourings follow"),
                labelled("_Palette", self._palette.widget, "Use only certain colours"),
                spacing=14,
                grows=theme,
            ),
            self._typed_line,
            self._refusal,
            self._terms,
            box(
                labelled(
                    "Str_ucture",
                    self._structure.widget,
                    "Keep holds lights, darks, shading and skin as drawn. Free is for patterns",
                ),
                labelled("C_olours", self._count.widget, "Merge shades into this many groups"),
                self._flat.widget,
                self._neutrals.widget,
                spacing=14,
            ),
            vertical=True,
        )

    def refresh(self) -> None:
        gallery, settings, about = self._gallery, self._gallery.settings, self._gallery.about
        self.widget.set_sensitive(bool(about))
        if about and not self._offered:
            self._offer(about)
        self._theme.set(settings["theme"])
        self._style.set(settings["style"])
        self._structure.set(settings["structure"])
        self._count.set(str(settings["groups"]))
        self._flat.set(settings["flat"])
        self._neutrals.set(settings["keep_black_white"])
        self._variety.set(settings["variety"])
        self._show_palette(settings["palette"])
        refused, reason = gallery.refusal or ("", "")
        self._refusal.set_text(reason)
        show(self._refusal, reason)
        styled(self._theme.widget, "error", refused == "theme")
        styled(self._typed.widget, "error", refused == "palette")
        show(self._terms, gallery.non_commercial)

    def _offer(self, about: dict[str, Any]) -> None:
        self._offered = True
        self._style.offer(about["styles"].items())
        automatic = f"Auto ({about['structure']})"
        self._structure.offer([("auto", automatic), ("keep", "Keep"), ("free", "Free")])
        counts = map(str, range(1, about["most_groups"] + 1))
        self._count.offer([("0", "Auto"), *((count, count) for count in counts)])
        words = [
            styled(button(word, "", partial(self._try_theme, word)), "flat")
            for word in about["themes"]
        ]
        table = Gtk.Grid(column_homogeneous=True)
        for number, word in enumerate(words):
            table.attach(word, number % WORDS_IN_A_LINE, number // WORDS_IN_A_LINE, 1, 1)
        refill(self._words, [table])
        put(self._words, button("No theme", "", partial(self._try_theme, "")))

    def _setter(self, name: str) -> Callable[[Any], None]:
        return lambda value: self._gallery.change(**{name: value})

    def _entry(self, name: str, example: str) -> Entry:
        """What is typed counts for the next set, whether Enter or More asks for it."""
        entry = Entry(lambda text: self._gallery.settings.update({name: text}), self._setter(name))
        entry.widget.set_placeholder_text(example)
        return entry

    def _try_theme(self, word: str) -> None:
        self._ideas.get_popover().popdown()
        self._gallery.change(theme=word)

    def _show_palette(self, palette: str) -> None:
        is_file = os.path.isabs(palette) and not self._typing_palette
        typed = self._typing_palette or not (is_file or palette in ("", "own"))
        self._typing_palette = typed
        file = [(palette, os.path.basename(palette))] if is_file else []
        self._palette.offer([*PALETTES, *file, ("file", "From a file or photo…")])
        self._palette.set("typed" if typed else palette)
        show(self._typed_line, typed)
        if typed:
            self._typed.set(palette)

    def _palette_chosen(self, key: str) -> None:
        if key == "typed":
            self._typing_palette = True
            self._gallery.settings["palette"] = self._typed.widget.get_text()
            self.refresh()
            self._typed.widget.grab_focus()
            return
        palette = ask_file(self._window, "Choose a Palette or a Photo") if key == "file" else key
        if palette is not None:
            self._typing_palette = False
            self._gallery.change(palette=palette)
        self.refresh()
