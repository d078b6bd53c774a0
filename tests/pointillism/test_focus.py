"""A focus makes dots finer in one place, for the same number."""

import numpy as np
import pytest

import huedot
from huedot.pointillism.focus import Focus

GREY = np.full((200, 200, 3), 120, np.uint8)
ROWS, COLUMNS = np.indices((200, 200))


def disc(radius):
    return np.hypot(COLUMNS - 70, ROWS - 100) < radius


def between(dots, near, far):
    distance = np.hypot(dots.x - 70, dots.y - 100)
    return (near <= distance) & (distance < far)


def width(dots, near=0, far=999):
    return np.median(np.sqrt(dots.rx * dots.ry)[between(dots, near, far)])


@pytest.mark.parametrize("options", [{}, {"fidelity": 1}, {"inks": 1}, {"overlap": False}], ids=str)
def test_dots_are_half_as_wide_inside_and_little_wider_outside(options):
    even = huedot.stipple(GREY, 6000, **options)
    focused = huedot.stipple(GREY, 6000, focus=disc(30), **options)
    assert len(focused) == len(even)
    assert width(focused, 0, 25) / width(even) == pytest.approx(0.5, abs=0.06)
    assert 0.6 < width(focused, 32, 36) / width(even) < 1
    assert 1 < width(focused, 50) / width(even) < 1.4


@pytest.mark.parametrize("radius", [3, 30, 45, 70, 999])
def test_no_size_of_focus_starves_the_rest(radius):
    crowding = Focus.of(disc(radius).astype(np.float32), (200, 200)).crowding(np.ones((50, 50)))
    widths = np.sqrt(crowding.mean() / crowding)
    assert 0.49 < widths.min() < 1.01
    assert widths.max() < 1.34


def test_inks_keep_their_tone():
    dots = huedot.stipple(GREY, 6000, inks=1, focus=disc(30))
    areas = dots.rx * dots.ry
    inside = areas[between(dots, 0, 25)].sum() / 25**2
    outside = areas[between(dots, 45, 65)].sum() / (65**2 - 45**2)
    assert inside == pytest.approx(outside, rel=0.05)


def test_inks_of_two_sizes_stay_apart():
    dots = huedot.stipple(GREY, 1500, inks=1, overlap=False, focus=disc(30))
    distances = np.hypot(dots.x[:, None] - dots.x, dots.y[:, None] - dots.y)
    np.fill_diagonal(distances, np.inf)
    assert (distances >= dots.rx[:, None] + dots.rx).all()
    assert len(dots) > 1450


def test_a_fade_beside_the_focus_runs_to_its_end():
    faded = np.dstack([GREY, np.linspace(255, 0, 200).astype(np.uint8)[COLUMNS]])
    faded[90:110, 60:80] = 255
    assert huedot.stipple(faded, 6000, focus=disc(30)).x.max() > 184


def test_the_focus_shows_stripes_that_even_dots_lose():
    stripes = np.where((COLUMNS // 3 % 2)[..., None], 220, np.full_like(GREY, 40))

    def contrast(**options):
        dots = huedot.stipple(stripes, 2000, **options)
        inside, on_light = between(dots, 0, 25), dots.x // 3 % 2 == 1
        return dots.color[inside & on_light].mean() - dots.color[inside & ~on_light].mean()

    assert contrast(focus=disc(30), fidelity=1) > contrast(fidelity=1) + 40


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"focus": disc(30)[:100]}, "picture's shape"),
        ({"focus": disc(0)}, "not all zero"),
        ({"focus": disc(30) * 255}, "from 0 to 1"),
        ({"focus": disc(30), "inks": 1, "dot_size": 2}, "dot size"),
    ],
)
def test_an_unusable_focus_is_refused(options, named):
    with pytest.raises(huedot.HuedotError, match=named):
        huedot.stipple(GREY, 100, **options)
