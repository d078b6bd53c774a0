"""The windows' small widgets. Text is never taken as markup."""

from __future__ import annotations

from typing import Callable, Iterable

from huedot_gtk import GTK4, GLib, Gtk, Pango, Widget, children, describe, put


def styled(widget: Widget, name: str, on: object = True) -> Widget:
    """Give it a CSS class, or take it away."""
    context = widget.get_style_context()
    (context.add_class if on else context.remove_class)(name)
    return widget


def padded(widget: Widget, margin: int) -> Widget:
    widget.set_properties(
        margin_start=margin, margin_end=margin, margin_top=margin, margin_bottom=margin
    )
    return widget


def box(*parts: Widget, vertical: bool = False, spacing: int = 6, grows: Widget = None) -> Widget:
    made = Gtk.Box(orientation=Gtk.Orientation(int(vertical)), spacing=spacing)
    for part in parts:
        put(made, part)
    if grows is not None:
        grows.set_property("vexpand" if vertical else "hexpand", True)
    # Otherwise a part's wish to grow would spread to every box around it.
    made.set_properties(hexpand=False, vexpand=False)
    return made


def refill(container: Widget, parts: Iterable[Widget]) -> None:
    # Until it next paints, GTK 4 would send keys to a removed widget, where they are lost.
    window = container.get_ancestor(Gtk.Window)
    focus = window and window.get_focus()
    if focus and focus.is_ancestor(container):
        window.set_focus(None)
    for old in children(container):
        container.remove(old)
    for part in parts:
        put(container, part)


def scrolled(child: Widget, across: bool = False) -> Widget:
    policies = Gtk.PolicyType.NEVER, Gtk.PolicyType.AUTOMATIC
    made = Gtk.ScrolledWindow(
        hscrollbar_policy=policies[across], vscrollbar_policy=policies[not across]
    )
    return put(made, child)


def label(text: str = "", style: str = "", wrap: bool = False) -> Widget:
    """It takes the width that it is given, and wraps or is cut short.

    The styles are dim-label, heading, small and problem.
    """
    made = Gtk.Label(label=text, xalign=0, max_width_chars=1)
    if wrap:
        made.set_properties(wrap=True, wrap_mode=Pango.WrapMode.WORD_CHAR)
    else:
        made.set_ellipsize(Pango.EllipsizeMode.END)
    for name in style.split():
        styled(made, name)
    return made


def button(text: str, tip: str, action: Callable[[], object], icon: str = "") -> Widget:
    """An underscore marks the letter for Alt. With an icon, the text is for screen readers."""
    if icon:
        made = put(Gtk.Button(), Gtk.Image(icon_name=icon))
        describe(made, text)
    else:
        made = Gtk.Button.new_with_mnemonic(text)
    # A click leaves the keyboard where it was, so that the window's keys go on working.
    made.set_properties(tooltip_text=tip or None, focus_on_click=False)
    made.connect("clicked", lambda _: action())
    return made


def labelled(text: str, control: Widget, tip: str) -> Widget:
    name = Gtk.Label(label=text, use_underline=True, mnemonic_widget=control, xalign=0)
    made = box(name, control)
    control.set_hexpand(True)
    made.set_tooltip_text(tip)
    return made


def popover_button(tip: str, content: Widget) -> Widget:
    made = Gtk.MenuButton(tooltip_text=tip, popover=put(Gtk.Popover(), padded(content, 10)))
    describe(made, tip)
    return made


class Entry:
    """A line of text. `typed` is told of each change that the user makes, `entered` of Enter."""

    def __init__(
        self, typed: Callable[[str], object], entered: Callable[[str], object], characters: int = 10
    ) -> None:
        self.widget = Gtk.Entry(width_chars=characters, max_width_chars=characters)
        self._handler = self.widget.connect("changed", lambda made: typed(made.get_text()))
        self.widget.connect("activate", lambda made: entered(made.get_text()))

    def set(self, text: str) -> None:
        if text != self.widget.get_text():
            with self.widget.handler_block(self._handler):
                self.widget.set_text(text)


class Check:
    """Like Choice and Slider, it calls `changed` only for what the user does, never for `set`."""

    def __init__(self, text: str, tip: str, changed: Callable[[bool], object]) -> None:
        self.widget = Gtk.CheckButton(label=text, use_underline=True, tooltip_text=tip)
        self._handler = self.widget.connect("toggled", lambda made: changed(made.get_active()))

    def set(self, on: bool) -> None:
        with self.widget.handler_block(self._handler):
            self.widget.set_active(on)


class Choice:
    """A drop-down list of (key, text). `changed` is called once the list has closed."""

    def __init__(self, changed: Callable[[str], object]) -> None:
        # GTK 4's combo box chooses the wrong line when it is worked by keys.
        self.widget = Gtk.DropDown() if GTK4 else Gtk.ComboBoxText()
        self._property = "selected" if GTK4 else "active"
        self._handler = self.widget.connect(f"notify::{self._property}", self._chosen)
        self._changed = changed
        self._options: list[tuple[str, str]] = []

    def offer(self, options: Iterable[tuple[str, str]]) -> None:
        options = list(options)
        if options == self._options:
            return
        self._options, texts = options, [_shortened(text) for _, text in options]
        with self.widget.handler_block(self._handler):
            if GTK4:
                self.widget.set_model(Gtk.StringList.new(texts))
            else:
                self.widget.remove_all()
                for text in texts:
                    self.widget.append_text(text)

    def set(self, key: str) -> None:
        keys = [key for key, _ in self._options]
        if key in keys and keys.index(key) != self.widget.get_property(self._property):
            with self.widget.handler_block(self._handler):
                self.widget.set_property(self._property, keys.index(key))

    def limit_width(self, characters: int) -> None:
        """GTK 3 asks for the longest text's width; where room is short it may shrink to this."""
        if not GTK4:
            self.widget.set_popup_fixed_width(False)
            self.widget.get_cells()[0].set_properties(
                ellipsize=Pango.EllipsizeMode.END, width_chars=characters
            )

    def _chosen(self, *_: object) -> None:
        def tell(key: str) -> None:
            self._changed(key)

        number = self.widget.get_property(self._property)
        if 0 <= number < len(self._options):
            GLib.idle_add(tell, self._options[number][0], priority=GLib.PRIORITY_DEFAULT)


def _shortened(text: str) -> str:
    """In the middle, as the end may be a file's kind or a warning."""
    return text if len(text) <= 32 else f"{text[:13]}…{text[-18:]}"


class Slider:
    """`changed` is called once the handle has rested for `settle` milliseconds."""

    def __init__(
        self,
        low: float,
        high: float,
        step: float,
        changed: Callable[[float], object],
        settle: int = 0,
    ) -> None:
        self.widget = Gtk.Scale.new_with_range(Gtk.Orientation.HORIZONTAL, low, high, step)
        self.widget.set_properties(draw_value=False, width_request=120)
        self._changed, self._settle, self._timer = changed, settle, 0
        self._handler = self.widget.connect("value-changed", self._moved)

    def set(self, value: float) -> None:
        if not self._timer:  # else the user is moving it
            with self.widget.handler_block(self._handler):
                self.widget.set_value(value)

    def _moved(self, _: Widget) -> None:
        if self._timer:
            GLib.source_remove(self._timer)
        if self._settle:
            self._timer = GLib.timeout_add(self._settle, self._settled)
        else:
            self._settled()

    def _settled(self) -> None:
        self._timer = 0
        self._changed(self.widget.get_value())
