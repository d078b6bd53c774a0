import numpy as np
import pytest
from support import photo, quadrants

from huedot import stipple
from huedot.pointillism.canvas import Canvas
from huedot.pointillism.exposure import well_exposed

PHOTO = photo()[::2, ::2]
FADE = np.dstack([np.tile(np.arange(120, 220, dtype=np.uint8), (100, 1))] * 3)


def canvas_of(pixels):
    return Canvas.of(pixels, pixels.shape[1::-1], 5000)


def distance(exposed, original):
    lab = well_exposed(canvas_of(exposed), exposed).lab
    return np.linalg.norm(lab - canvas_of(original).lab, axis=2).mean()


@pytest.mark.parametrize(("gain", "lift"), [(1, 0), (0.35, 0), (0.35, 90)])
def test_a_photo_gets_its_whole_range(gain, lift):
    assert distance(np.rint(PHOTO * gain + lift).astype(np.uint8), PHOTO) < 3


@pytest.mark.parametrize("art", [quadrants(200, 300), FADE, np.full((9, 9, 3), 70, np.uint8)])
def test_flat_art_keeps_its_colours(art):
    assert distance(art, art) == 0


@pytest.mark.parametrize("inks", [1, ["black", "red"]])
def test_brightness_saves_ink(inks):
    counts = [len(stipple(PHOTO, pen=2, inks=inks, brightness=each)) for each in (-0.4, 0, 0.4)]
    assert counts[0] > 1.1 * counts[1] > 1.21 * counts[2]


def test_contrast_is_not_stretched_away():
    usual, flat = (stipple(PHOTO, 3000, inks=1, contrast=each) for each in (0, -0.7))
    spreads = [np.histogram2d(dots.x, dots.y, 6)[0].std() for dots in (usual, flat)]
    assert spreads[1] < 0.7 * spreads[0]


def test_a_painting_follows_brightness_and_contrast():
    usual, bright, flat = (
        stipple(PHOTO, 2000, **choices).color.mean(1)
        for choices in ({}, {"brightness": 0.5}, {"contrast": -0.5})
    )
    assert bright.mean() > usual.mean() + 8
    assert flat.std() < 0.85 * usual.std()
