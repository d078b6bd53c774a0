"""The real window, opened from the real menu and driven by its keys."""

import os
import signal
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np
from inkscape_host import PROGRAMS, until
from lxml import etree
from support import needs

import huedot
from huedot.color.palettes import read_palette

pytestmark = needs(*PROGRAMS)
TITLE = "Huedot Colour Gallery"


@contextmanager
def gallery(inkscape, pattern):
    with inkscape.editing(pattern) as process:
        inkscape.choose_from_menu("gallery")
        inkscape.focus(TITLE)
        # Here the empty window and Inkscape's desk are grey, and a column of colourings is not.
        until(
            lambda: np.ptp(np.asarray(inkscape.screen())[110:650, 60:170], axis=2).mean() > 15,
            "a grid",
        )
        inkscape.settle()
        yield process


def saved(inkscape, pattern):
    until(lambda: inkscape.is_modified(pattern), "the result")
    inkscape.focus(f"{pattern.name} - Inkscape")
    inkscape.press("ctrl+s")
    until(lambda: not inkscape.is_modified(pattern), "the file")
    return huedot.open_artwork(pattern).present


def test_a_lock_outlasts_more_and_apply_is_one_undo_step(inkscape, pattern):
    with gallery(inkscape, pattern):
        inkscape.press("Right", "alt+e")
        inkscape.focus("Save the Palette")
        inkscape.press("Return")
        first = read_palette(until(lambda: list(pattern.parent.glob("*.gpl")), "the palette")[0])
        inkscape.focus(TITLE)
        inkscape.press("1", "alt+m")
        inkscape.settle(1.5)
        inkscape.press("Return")
        until(lambda: inkscape.is_modified(pattern), "the result")
        inkscape.focus(f"{pattern.name} - Inkscape")
        inkscape.press("ctrl+z")
        assert not inkscape.is_modified(pattern)
        inkscape.press("ctrl+y")
        applied = saved(inkscape, pattern)
        assert (applied[0] == first[0]).all()
        assert (applied[1:] != first[1:]).any()


def test_favourites_from_two_grids_are_laid_out_beside_the_artwork(inkscape, pattern):
    original = huedot.open_artwork(pattern).present
    with gallery(inkscape, pattern):
        inkscape.press("space", "alt+l")
        inkscape.settle(1.5)
        inkscape.click(TITLE, 0.3, 0.15)
        inkscape.press("space", "alt+Left", "alt+y")
        assert (saved(inkscape, pattern) == original).all()
    assert [text.text for text in etree.parse(pattern).iter("{*}text")] == [
        "Colouring 1",
        "Colouring 2",
    ]


def test_it_follows_a_dark_theme_and_cancel_changes_nothing(inkscape, pattern):
    inkscape.prefer(dark=True)
    with gallery(inkscape, pattern):
        assert np.median(np.asarray(inkscape.screen())[660:700, 400:900]) < 110
        inkscape.press("Escape")
        until(lambda: not inkscape.windows(TITLE), "the window to close")
        inkscape.settle()
        assert not inkscape.is_modified(pattern)


def workers_under(process):
    for entry in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            ours = os.getsid(int(entry.name)) == process.pid
            if ours and b"--from-inkscape" in (entry / "cmdline").read_bytes():
                yield int(entry.name)


def test_a_dead_worker_is_reported_and_changes_nothing(inkscape, pattern):
    with gallery(inkscape, pattern) as process:
        (worker,) = workers_under(process)
        os.kill(worker, signal.SIGKILL)
        until(lambda: not inkscape.windows(TITLE), "the window to close")
        until(inkscape.shows_message, "the message")
        assert not inkscape.is_modified(pattern)
