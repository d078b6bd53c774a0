"""The real gallery, opened from the real menu, and driven by keys and mouse."""

import json
from pathlib import Path
from types import SimpleNamespace

from inkscape_host import until

from huedot.app.inkscape import folders

TITLE = "Huedot Colour Gallery"


class Driver:
    """Each step waits until the window has taken it in, and the worker has answered."""

    def __init__(self, inkscape):
        """Before Inkscape starts."""
        self.inkscape = inkscape
        self._report = folders.profile_folder() / "report.json"
        inkscape.environment["GALLERY_REPORT"] = str(self._report)
        probe = Path(__file__).with_name("gallery_probe.py").read_text()
        with (folders.extension_folder() / "huedot_gallery_window.py").open("a") as module:
            module.write(f"\nexec({probe!r}, {{}})\n")

    def open(self):
        self._report.unlink(missing_ok=True)
        self.inkscape.focus(" - Inkscape")
        self.inkscape.settle()
        self.inkscape.choose_from_menu("gallery")
        until(self._report.exists, "the gallery")
        self.rest()

    @property
    def now(self):
        return SimpleNamespace(**json.loads(self._report.read_text()))

    def rest(self):
        marks = self.now.marks
        self.window = self.inkscape.focus(TITLE)
        self.inkscape.xdotool("key", "F12")
        until(lambda: (now := self.now).marks > marks and now.resting, "the gallery to rest")

    def press(self, *keys):
        for key in keys:
            self.inkscape.xdotool("key", key)
            self.rest()

    def type(self, text):
        self.inkscape.xdotool("type", text)
        self.rest()

    def places(self, words):
        """Of the widgets whose text or tooltip starts so."""
        return [
            widget["at"]
            for widget in self.now.widgets
            if widget["text"].startswith(words) or widget["tip"].startswith(words)
        ]

    def shows(self, words):
        return any(words in widget["text"] for widget in self.now.widgets)

    def point(self, words, number=0):
        self.inkscape.xdotool("mousemove", "--window", self.window, 2, 2)
        self.rest()  # or the last tooltip might take the click
        until(lambda: len(self.places(words)) > max(number, 0), words)
        x, y = map(int, self.places(words)[number])
        self.inkscape.xdotool("mousemove", "--window", self.window, x, y)

    def click(self, words, number=0, stays=True):
        """`stays` is false if the click opens or closes a window."""
        self.point(words, number)
        self.inkscape.xdotool("click", 1)
        if stays:
            self.rest()

    def choose(self, words, *keys):
        """From a drop-down list."""
        self.click(words, -1, stays=False)
        self.inkscape.settle()
        self.inkscape.press(*keys, "Return")
        self.rest()

    def answer(self, title, *keys, text=""):
        """In one of the gallery's dialogs."""
        self.inkscape.focus(title)
        self.inkscape.settle()
        if text:
            self.inkscape.xdotool("key", "ctrl+a", "type", text)
        self.inkscape.press(*keys)
        until(lambda: not self.inkscape.windows(title), f"{title} to close")

    def closed(self):
        until(lambda: not self.inkscape.windows(TITLE), "the gallery to close")

    def saved(self, path):
        """The document, once Inkscape has taken the result."""
        inkscape = self.inkscape
        until(lambda: inkscape.is_modified(path), "the result")
        inkscape.focus(f"{path.name} - Inkscape")
        inkscape.press("ctrl+s")
        until(lambda: not inkscape.is_modified(path), "the file")
        return path.read_bytes()
