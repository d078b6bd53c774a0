"""The real Stipple window, opened from the real menu."""

from contextlib import contextmanager

import numpy as np
import pytest
from inkscape_host import PROGRAMS, until
from plotter import MM, needs_vpype, read
from support import data_uri, document, needs, photo, svg

from huedot.app.stipple.job import stipple_content
from huedot.app.stipple.settings import recorded_settings
from huedot.app.stipple.stipple_options import StippleOptions

pytestmark = needs(*PROGRAMS)
TITLE = "Huedot Stipple Studio"
# As fractions of the window's size, or else parts of the screen, with the window in its corner.
ONE_PEN, LAST_NUMBER = (0.04, 0.6), (0.965, 0.867)
PICTURE, LOUPE = np.s_[300:450, 450:800], np.s_[120:250, 1000:1300]
LAST_THUMBNAIL, FOOT = np.s_[535:590, 115:170], np.s_[630:670, 290:600]


@pytest.fixture
def drawing(tmp_path):
    image = f'<image id="a" width="600" height="400" xlink:href="{data_uri(photo())}"/>'
    path = tmp_path / "pagode à l'été.svg"
    path.write_bytes(svg(image, 'width="600" height="400"'))
    return path


def seen(inkscape, part):
    return np.asarray(inkscape.screen())[part].astype(int)


def colourfulness(inkscape, part):
    return np.ptp(seen(inkscape, part), axis=2).mean()


def shows_red(inkscape):
    foot = seen(inkscape, FOOT)
    return (foot[..., 0] - foot[..., 1] > 100).any()


def is_ready(inkscape):
    """The last thumbnail has light dots on black, where a window that is not drawn is flat."""
    thumbnail = seen(inkscape, LAST_THUMBNAIL)
    return np.median(thumbnail) < 170 and thumbnail.std() > 20


@contextmanager
def studio(inkscape, drawing):
    inkscape.focus(f"{drawing.name} - Inkscape")
    inkscape.choose_from_menu("stipple-window")
    inkscape.xdotool("windowmove", inkscape.focus(TITLE), 0, 0)
    until(lambda: is_ready(inkscape), "the last thumbnail")
    yield
    until(lambda: not inkscape.windows(TITLE), "the window to close")


def saved(inkscape, drawing):
    until(lambda: inkscape.is_modified(drawing), "the result")
    inkscape.focus(f"{drawing.name} - Inkscape")
    inkscape.press("ctrl+s")
    until(lambda: not inkscape.is_modified(drawing), "the file")
    (found,) = recorded_settings(document(drawing.read_bytes()), ())
    return found.settings


def enter_detail(inkscape, text):
    inkscape.click(TITLE, *LAST_NUMBER)
    inkscape.press("ctrl+a")
    inkscape.xdotool("type", text)


@needs_vpype
def test_a_photo_is_tuned_into_a_plot_and_opens_again_as_one(inkscape, gtk, drawing):
    with inkscape.editing(drawing):
        with studio(inkscape, drawing):
            assert colourfulness(inkscape, LOUPE) > 10
            inkscape.click(TITLE, *ONE_PEN)
            until(lambda: colourfulness(inkscape, LOUPE) < 1, "black dots in the loupe")
            inkscape.press("Return")
        first = saved(inkscape, drawing)
        (pen,) = read(drawing.read_bytes()).pens.values()
        assert (len(pen.lines), pen.width) == (20_000, pytest.approx(0.5 * MM, rel=1e-3))
        with studio(inkscape, drawing):
            assert colourfulness(inkscape, PICTURE) < 1
            enter_detail(inkscape, "0.9")
            inkscape.press("alt+a")
        assert saved(inkscape, drawing) == first | {"detail": "0.9"}


def test_a_problem_shows_in_place_and_cancel_changes_nothing(inkscape, gtk, drawing):
    options = StippleOptions(inks="black", dots=3000, pen="1mm")
    drawing.write_bytes(stipple_content(document(drawing.read_bytes()), options).data)
    with inkscape.editing(drawing):
        with studio(inkscape, drawing):
            assert not shows_red(inkscape)
            enter_detail(inkscape, "7")
            until(lambda: shows_red(inkscape), "the message, in red")
            inkscape.press("alt+a")
            assert inkscape.windows(TITLE)
            inkscape.press("Escape")
        inkscape.settle()
        assert not inkscape.is_modified(drawing)
