"""Real Inkscape on a virtual screen, with Huedot in its menu."""

import os
import signal
import subprocess
import time
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from xml.sax.saxutils import quoteattr

from lxml import etree
from PIL import ImageGrab

from huedot.app.inkscape import folders, installation

PROGRAMS = ("inkscape", "Xvfb", "xdotool", "openbox")
MENU = ("gallery", "recolor", "stipple-window", "stipple", "train")


@contextmanager
def running(command, **settings):
    """In a process group of its own, which ends with the block."""
    settings = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, **settings}
    with subprocess.Popen(command, start_new_session=True, **settings) as process:
        try:
            yield process
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)


@contextmanager
def virtual_screen(size="1366x768"):
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp"]
    with running(command, stdout=subprocess.PIPE) as server:
        display = f":{int(server.stdout.readline())}"
        with running(["openbox"], env={**os.environ, "DISPLAY": display}):
            yield display
        server.terminate()
        server.wait()


def until(condition, what, seconds=40):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, f"still waiting for {what}"
        time.sleep(0.05)
    return found


class Inkscape:
    def __init__(self, display):
        installation.install()
        self.display = display
        # Inkscape runs extensions with the first python3 that it finds; users have the system's.
        self.environment = {
            **os.environ,
            "DISPLAY": display,
            "PATH": f"{os.defpath}:{os.environ['PATH']}",
            "LC_ALL": "C.UTF-8",
            "NO_AT_BRIDGE": "1",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        }

    def prefer(self, action="", dark=False, **controls):
        """Set a dialog's controls, as its last use would have."""
        values = " ".join(
            f"org.huedot.{action}.{name}={quoteattr(str(value))}"
            for name, value in controls.items()
        )
        (folders.profile_folder() / "preferences.xml").write_text(
            f'<inkscape version="1"><group id="extensions" {values}/>'
            f'<group id="theme" preferDarkTheme="{int(dark)}" darkTheme="{int(dark)}"/>'
            '<group id="options"><group id="boot" enabled="0"/></group></inkscape>'
        )

    def batch_command(self, source, *actions):
        out = Path(source).with_name("out.svg")
        steps = ";".join([*actions, f"export-filename:{out}", "export-do"])
        return ["inkscape", str(source), "--batch-process", f"--actions={steps}"], out

    def batch(self, source, *actions):
        """The document after the actions."""
        command, out = self.batch_command(source, *actions)
        with running(command, env=self.environment) as process:
            assert process.wait(120) == 0
        return out.read_bytes()

    @contextmanager
    def editing(self, path):
        with running(["inkscape", str(path)], env=self.environment) as process:
            self.focus(f"{path.name} - Inkscape")
            self.settle()
            yield process

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        return subprocess.run(
            command, env=self.environment, capture_output=True, text=True, timeout=60
        ).stdout.strip()

    def windows(self, title):
        return self.xdotool("search", "--onlyvisible", "--name", title).split()

    def is_modified(self, path):
        return bool(self.windows(rf"^\*{path.name}"))

    def shows_message(self):
        """Inkscape puts what an extension says in a window without a title."""
        active = self.xdotool("getactivewindow")
        return bool(active) and not self.xdotool("getwindowname", active)

    def focus(self, title):
        window = until(lambda: self.windows(title), f"a window called {title}")[0]
        self.xdotool("windowactivate", "--sync", window)
        return window

    def screen(self):
        return ImageGrab.grab(xdisplay=self.display)

    def settle(self, quiet=0.6):
        """Wait until the screen has stopped changing, but for a blinking cursor."""
        last, since, start = None, time.monotonic(), time.monotonic()
        while time.monotonic() - since < quiet and time.monotonic() - start < 20:
            now = self.screen().reduce(16).point(lambda level: level // 32).tobytes()
            if now != last:
                last, since = now, time.monotonic()
            time.sleep(0.05)

    def press(self, *keys):
        self.xdotool("key", "--delay", 60, *keys)
        self.settle()

    def click(self, title, across, down):
        """At these fractions of the window's size."""
        window = self.focus(title)
        shape = dict(
            line.split("=") for line in self.xdotool("getwindowgeometry", "--shell", window).split()
        )
        x, y = int(int(shape["WIDTH"]) * across), int(int(shape["HEIGHT"]) * down)
        self.xdotool("mousemove", "--window", window, x, y, "click", 1)
        self.settle()

    def choose_from_menu(self, action):
        self.press("alt+n")
        self.press("Home", *["Down"] * self._entries_above_huedot, "Right")
        self.press(*["Down"] * MENU.index(action), "Return")

    @cached_property
    def _entries_above_huedot(self):
        folder = subprocess.check_output(["inkscape", "--system-data-directory"], text=True).strip()
        names = {
            submenu.get("name", "")
            for path in Path(folder, "extensions").rglob("*.inx")
            for submenu in etree.parse(path).iterfind(".//{*}effects-menu/{*}submenu")
        }
        version = subprocess.check_output(["inkscape", "--version"], text=True)
        return sum("" < name < "Huedot" for name in names) + (2 if " 1.2" in version else 1)
