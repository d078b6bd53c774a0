import io

import numpy as np
import pytest
from PIL import Image
from support import photo, quadrants

from huedot import HuedotError, stipple, to_png
from huedot.errors import collected_notes

PHOTO = photo()[::2, ::2]
RAMP = np.dstack([np.tile(np.arange(256, dtype=np.uint8), (100, 1))] * 3)


def noted(pixels, **choices):
    with collected_notes() as notes:
        return stipple(pixels, **choices), " ".join(notes)


@pytest.mark.parametrize("choices", [{"pen": 1}, {"inks": 3, "dot_size": 1}, {"dot_size": (1, 2)}])
def test_dots_are_a_ceiling(choices):
    full, silence = noted(PHOTO, **choices)
    roomy, more_silence = noted(PHOTO, dots=10**6, **choices)
    few, note = noted(PHOTO, dots=5000, **choices)
    assert len(few) == 5000 < len(roomy) == len(full)
    assert few.rx.min() == pytest.approx(0.5, abs=0.02)
    assert "lightened" in note
    assert silence == more_silence == ""


def test_a_ceiling_keeps_the_order_of_tones():
    dots = stipple(RAMP, 1500, pen=1)
    assert (np.diff(np.histogram(dots.x, 6, (0, 256))[0]) < 0).all()


def test_a_ceiling_spares_a_line_more_than_a_mass():
    pixels = np.full((200, 200, 3), 255, np.uint8)
    pixels[:, :100] = pixels[:, 150:153] = 0
    full, few = stipple(pixels, pen=1), stipple(pixels, 5000, pen=1)
    assert (few.x > 140).mean() > 2 * (full.x > 140).mean()


def test_a_ceiling_makes_a_paintings_dots_larger():
    dots, note = noted(PHOTO, dots=1000, dot_size=2)
    assert len(dots) == 1000
    assert np.median(dots.rx) > 4
    assert "times as wide" in note


def test_a_pen_inks_the_share_that_the_tone_needs():
    grey = np.full((100, 100, 3), 188, np.uint8)  # half of white's light
    dots = stipple(grey, pen=1, inks=["black", "red"])
    shown = np.asarray(Image.open(io.BytesIO(to_png(dots, 1000))).convert("RGB"))
    assert shown.mean() / 255 == pytest.approx(0.5, abs=0.03)


def test_a_pens_dots_are_its_width_and_on_the_picture():
    dots = stipple(PHOTO, pen=0.7, size=(90, 31))
    assert dots.pen == 0.7
    assert not dots.color.any()
    assert np.r_[dots.rx, dots.ry] == pytest.approx(0.35)
    assert np.r_[dots.x, dots.y, 90 - dots.x, 31 - dots.y].min() >= 0.35


@pytest.mark.parametrize("gap", [None, 0.5])
def test_dots_grow_with_tone(gap):
    dots = stipple(RAMP, dot_size=(1, 4), gap=gap)
    widths = 2 * dots.rx
    assert 1 <= widths.min() < 1.1
    assert 3.9 < widths.max() <= 4
    assert np.corrcoef(dots.x, widths)[0, 1] < -0.85


def test_pens_keep_their_order():
    dots = stipple(quadrants(), pen=1, inks=["#0000ff", "#ffff00", "#ff0000"])
    assert dots.color[dots.runs[:-1]].tolist() == [[0, 0, 255], [255, 255, 0], [255, 0, 0]]


def test_a_pen_on_black_paper_draws_the_lights_in_white():
    dots = stipple(RAMP, pen=1, paper="black")
    assert (dots.color == 255).all()
    assert (np.diff(np.histogram(dots.x, 6, (0, 256))[0]) > 0).all()


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"pen": 2, "dot_size": 1}, "narrower"),
        ({"pen": 2, "dot_size": (1, 3)}, "narrower"),
        ({"dot_size": (3, 1)}, "smaller first"),
        ({"pen": 1, "aspect": 2}, "round"),
        ({"pen": 1, "focus": np.ones(RAMP.shape[:2])}, "focus"),
        ({"pen": 1e-3}, "larger"),
        ({"pen": 1e-30, "dots": 9}, "larger"),
        ({"pen": 1, "gap": 1e200}, "smaller"),
        ({"inks": 2, "division": 1}, "Division"),
        ({"overprint": True}, "inks"),
        ({"inks": 2, "overprint": True, "gap": 1}, "apart"),
    ],
)
def test_options_that_conflict_are_refused(choices, cause):
    with pytest.raises(HuedotError, match=cause):
        stipple(RAMP, **choices)


def test_a_painter_who_changes_nothing_is_noted():
    assert "style" in noted(RAMP, dots=100, inks=1, style="signac")[1]
    assert not noted(RAMP, dots=100, inks=1, style="signac", fidelity=0.5)[1]
