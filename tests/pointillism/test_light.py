import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import photo

from huedot import stipple
from huedot.color.spaces import bytes_to_lab
from huedot.pointillism.canvas import Canvas
from huedot.pointillism.forms import as_painted
from huedot.pointillism.style import PainterStyle

SEURAT = PainterStyle.load("seurat")
PAINTERS = ["seurat", "signac", "cross"]


def lit(lab, painter="seurat"):
    lab = np.asarray(lab, np.float32)
    return PainterStyle.load(painter).light.cast_on(lab, np.ones(lab.shape[:2], bool))


def ramp(low, high, a=0, b=0):
    lightness = np.tile(np.linspace(low, high, 200), (40, 1))
    return np.dstack([lightness, np.full_like(lightness, a), np.full_like(lightness, b)])


def chroma(lab):
    return np.hypot(lab[..., 1], lab[..., 2])


@pytest.mark.parametrize("painter", PAINTERS)
def test_black_becomes_a_cool_colour_and_white_a_warm_one(painter):
    row = lit(ramp(0, 100), painter)[20]
    assert row[0, 0] > 18 and chroma(row[0]) > 12 and row[0, 2] < -8
    assert row[-1, 0] < 97 and row[-1, 2] > 4


@given(st.integers(0, 40), st.integers(50, 100), st.integers(-40, 40), st.integers(-40, 40))
def test_a_smooth_gradient_stays_smooth_and_in_order(low, high, a, b):
    steps = np.diff(lit(ramp(low, high, a, b))[20], axis=0)
    assert steps[:, 0].min() > -0.05
    assert np.linalg.norm(steps, axis=1).max() < 2


def test_night_stays_darker_than_a_days_shadows():
    night, day = ramp(2, 12), ramp(2, 95)
    night[:, -10:, 0] = 90
    assert np.median(lit(night)[..., 0]) < 28 < lit(day)[..., 0].min()


def test_a_dark_face_stays_dark_and_brown():
    picture = np.tile(ramp(3, 95), (4, 1, 1))
    picture[50:110, 70:130] = 33, 14, 17
    lightness, a, b = lit(picture)[80, 100]
    assert lightness < 45
    assert abs(np.degrees(np.arctan2(b, a) - np.arctan2(17, 14))) < 20


def test_a_picture_in_the_painters_key_hardly_moves():
    picture = ramp(35, 82, 8, -16)
    assert np.linalg.norm(lit(picture) - picture, axis=2).mean() < 2


def test_fidelity_runs_from_the_painters_light_to_the_photo():
    canvas = Canvas.of(photo(), (300, 200), 6000)
    painted, half, faithful = (as_painted(canvas, SEURAT.light, 0.5, f).lab for f in (0, 0.5, 1))
    assert np.array_equal(faithful, canvas.lab)
    assert abs(painted - faithful).mean() > 1
    assert np.allclose(half, (painted + faithful) / 2, atol=1e-3)


def test_texture_is_calmed_and_an_eye_survives():
    grey = np.full((120, 240), 170.0)
    grey[:, :100] = 110 + np.random.default_rng(0).normal(0, 14, (120, 100))
    grey[:, 100:120], grey[:25], grey[95:] = 245, 75, 75
    grey[58:61, 178:182] = 70
    canvas = Canvas.of(np.dstack([grey] * 3).astype(np.uint8), (240, 120), grey.size)
    before, after = canvas.lab[..., 0], as_painted(canvas, SEURAT.light, 0.5, 0).lab[..., 0]
    assert after[40:80, 20:80].std() < 0.7 * before[40:80, 20:80].std()
    assert after[59, 200] - after[59, 180] > 0.9 * (before[59, 200] - before[59, 180])


def test_grey_is_mixed_from_a_few_pigments():
    lab = bytes_to_lab(stipple(np.full((100, 100, 3), 120, np.uint8), 4000).color)
    turns = np.arctan2(lab[:, 2], lab[:, 1])[:, None] - SEURAT.arrays["pigments"]
    assert chroma(lab).min() > 10
    assert np.degrees(np.arccos(np.cos(turns).max(1))).max() < 6


@pytest.mark.parametrize("painter", PAINTERS)
def test_white_has_no_neon_flecks(painter):
    picture = np.full((200, 300, 3), 255, np.uint8)
    picture[60:140, :60] = 200, 20, 40
    dots = stipple(picture, 8000, style=painter)
    lab = bytes_to_lab(dots.color[dots.x > 120])
    assert lab[:, 0].min() > 72
    assert chroma(lab).max() < 32 and abs(lab[:, 1]).max() < 16


def test_dark_skin_is_divided_more_gently_than_a_green_as_dark():
    def spread(colour):
        picture = np.full((100, 100, 3), colour, np.uint8)
        return bytes_to_lab(stipple(picture, 3000).color).std(0).sum()

    assert spread((110, 72, 52)) < 0.7 * spread((60, 90, 50))
