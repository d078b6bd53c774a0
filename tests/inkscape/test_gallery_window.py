"""The real window on each GTK, opened from the real menu and driven by its keys and the mouse."""

import os
import signal
from contextlib import suppress
from pathlib import Path

import numpy as np
import pytest
from gallery_driver import Driver
from inkscape_host import PROGRAMS, until
from lxml import etree
from support import needs, svg

import huedot
from huedot.color.palettes import read_palette
from huedot.color.spelling import to_hex
from huedot.styles import store

pytestmark = needs(*PROGRAMS)


@pytest.fixture
def gallery(inkscape, gtk):
    return Driver(inkscape)


def colors_in(path):
    return list(map(to_hex, huedot.open_artwork(path).present))


def test_a_lock_outlasts_more_and_apply_is_one_undo_step(inkscape, gallery, pattern):
    with inkscape.editing(pattern):
        gallery.open()
        assert str(gallery.now.gtk) == inkscape.environment["HUEDOT_GTK"]
        gallery.press("Right")
        first = gallery.now.chosen
        assert first == gallery.now.grid[1]
        inkscape.press("alt+e")
        gallery.answer("Save the Palette", "Return", text="chosen.ase")
        gallery.rest()
        assert list(map(to_hex, read_palette(pattern.with_name("chosen.ase")))) == first
        gallery.press("1", "alt+m")
        second = gallery.now.chosen
        assert second[0] == first[0] and second[1:] != first[1:]
        inkscape.press("Return")
        until(lambda: inkscape.is_modified(pattern), "the result")
        inkscape.focus(f"{pattern.name} - Inkscape")
        inkscape.press("ctrl+z")
        until(lambda: not inkscape.is_modified(pattern), "the undo")
        inkscape.press("ctrl+y")
        gallery.saved(pattern)
    assert colors_in(pattern) == second


def test_rows_keep_type_tie_and_point(inkscape, gallery, pattern):
    original = colors_in(pattern)
    with inkscape.editing(pattern):
        gallery.open()
        gallery.click("Click a colour to lock it", 3)  # in the middle of five
        assert gallery.now.locks == [None, None, gallery.now.grid[3][2], None, None]
        gallery.press("3", "alt+n", "Tab", "Tab")
        until(lambda: gallery.now.spotlight, "the focused group to be picked out")
        gallery.click("card", 2)
        assert not gallery.now.spotlight
        gallery.point("Keep the original colour")
        until(lambda: gallery.now.spotlight, "the group to be picked out")
        gallery.click("Keep the original colour")
        gallery.click("Copy this colour", 1)
        gallery.press("ctrl+a")
        gallery.type("123456")
        assert gallery.now.chosen[:2] == gallery.now.locks[:2] == [original[0], "#123456"]
        gallery.click("Give this and another", 2)
        gallery.click("Give this and another", 1)
        assert len(gallery.now.locks) == len(original) - 1
        gallery.click("Untie")
        assert len(gallery.now.locks) == len(original)
        assert {tuple(colors[:2]) for colors in gallery.now.grid} == {(original[0], "#123456")}
        grid = gallery.now.grid
        gallery.press("alt+t")
        gallery.type("autmun")
        gallery.press("Return")
        assert gallery.shows("autumn") and gallery.now.grid == grid


def test_favourites_are_asked_about_kept_and_laid_out(inkscape, gallery, pattern):
    original = colors_in(pattern)
    with inkscape.editing(pattern):
        gallery.open()
        gallery.press("space", "alt+l")
        gallery.click("card", 8)
        gallery.press("alt+n")
        gallery.type("Rust & <b>")
        gallery.press("Return", "alt+Left")
        titles = gallery.now.favourites
        assert titles[1:] == ["Rust & <b>"]
        inkscape.press("Escape")
        gallery.answer("^Huedot$", "Escape")
        gallery.rest()
        inkscape.press("alt+F4")
        gallery.answer("^Huedot$", "Return")
        gallery.saved(pattern)
        gallery.open()
        assert gallery.now.favourites == titles
        inkscape.press("alt+y")
        laid = etree.fromstring(gallery.saved(pattern))
    assert colors_in(pattern) == original
    assert set(titles) <= {"".join(text.itertext()) for text in laid.iter("{*}text")}


def test_32_colours_fit_a_small_dark_screen_and_cancel_changes_nothing(inkscape, gallery, pattern):
    colors = [
        (red, green, blue)
        for red in (0, 85, 170, 255)
        for green in (0, 85, 170, 255)
        for blue in (0, 255)
    ]
    pattern.write_bytes(
        svg(
            "".join(
                f'<rect x="{3 * n}" width="3" height="99" fill="rgb{rgb}"/>'
                for n, rgb in enumerate(colors)
            )
        )
    )
    inkscape.prefer(dark=True)
    with inkscape.editing(pattern):
        gallery.open()
        gallery.choose("Auto", "End")
        assert not gallery.shows("Non-commercial")
        place = list(store.styles_of_kind("patterns")).index("colourlovers")
        gallery.choose("Open", "Home", *["Down"] * place)
        assert len(gallery.now.locks) == 32
        assert gallery.shows("Non-commercial")
        assert gallery.now.size[0] <= 1366 and gallery.now.size[1] <= 720
        assert np.median(np.asarray(inkscape.screen())[690:730, 400:900]) < 110
        gallery.press("space")
        gallery.click("Cancel", stays=False)
        gallery.answer("^Huedot$", "alt+d")
        gallery.closed()
        gallery.open()  # which Inkscape allows only once it has finished with the last
        assert (len(gallery.now.locks), gallery.now.favourites) == (32, [])
        assert not inkscape.is_modified(pattern)


def workers_under(process):
    for entry in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            ours = os.getsid(int(entry.name)) == process.pid
            if ours and b"--from-inkscape" in (entry / "cmdline").read_bytes():
                yield int(entry.name)


def test_a_dead_worker_is_reported_and_changes_nothing(inkscape, gallery, pattern):
    with inkscape.editing(pattern) as process:
        gallery.open()
        (worker,) = workers_under(process)
        os.kill(worker, signal.SIGKILL)
        gallery.closed()
        until(inkscape.shows_message, "the message")
        assert not inkscape.is_modified(pattern)
