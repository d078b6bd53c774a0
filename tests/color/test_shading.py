"""Shades following their colour, and neighbours that a palette gives one colour."""

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from huedot.arrays import octets
from huedot.color.separation import lifts_apart
from huedot.color.shading import Shading, follow
from huedot.color.spaces import bytes_to_lab, srgb_to_oklab

# A red, with a purplish shadow and an orange highlight.
SHADES = octets([[140, 30, 70], [200, 50, 50], [240, 130, 80]])
RED = SHADES[1]
colors = st.tuples(*[st.integers(0, 255)] * 3).map(octets)


def tinges(rgb):
    oklab = srgb_to_oklab(rgb / 255)
    return oklab[..., 1] + 1j * oklab[..., 2]


def test_oklab_has_its_published_values():
    assert np.allclose(srgb_to_oklab([1, 0, 0]), [0.628, 0.2249, 0.1258], atol=1e-3)


@given(colors)
def test_rich_shades_have_the_new_hue(new):
    if (new != RED).any():
        moved, wanted = tinges(follow(SHADES, RED, new)), tinges(new)
        visible = (abs(moved) > 0.04) & (bytes_to_lab(follow(SHADES, RED, new))[:, 0] > 10)
        assert (abs(np.angle(moved * wanted.conjugate(), deg=True))[visible] < 4).all()


@given(colors)
def test_tints_are_mixes_with_black_or_white(new):
    if (new != RED).any():
        shadow, own, highlight = follow(SHADES, RED, new, Shading.TINTS)
        share = np.linspace(0, 1, 1000)[:, None]
        assert (own == new).all()
        assert abs(share * new - shadow).max(1).min() < 1
        assert abs(share * new + (1 - share) * 255 - highlight).max(1).min() < 1


def test_steps_in_lightness_keep_their_size():
    drawn = np.diff(bytes_to_lab(SHADES)[:, 0])
    for shading in (Shading.RICH, Shading.TINTS):
        moved = follow(SHADES, RED, octets([0, 0, 255]), shading)
        assert np.allclose(np.diff(bytes_to_lab(moved)[:, 0]), drawn, atol=0.6)


def test_only_a_gradient_keeps_some_change_of_hue():
    new = octets([40, 140, 150])
    moved = tinges(follow(SHADES, RED, new, travel=np.array([0.6, 0, 0])))
    shadow, _, highlight = np.angle(moved / tinges(new), deg=True)
    assert -20 < shadow < -8
    assert abs(highlight) < 2


def test_an_unchanged_colour_keeps_its_shades_unless_flat():
    assert (follow(SHADES, RED, RED) == SHADES).all()
    assert (follow(SHADES, RED, RED, Shading.TINTS) == SHADES).all()
    assert (follow(SHADES, RED, RED, Shading.FLAT) == RED).all()


def test_the_lesser_neighbour_moves_the_way_it_was_drawn():
    drawn = octets([[120] * 3, [170] * 3, [70] * 3, [20] * 3])
    touching = np.zeros((4, 4), bool)
    touching[0, 1:3] = touching[1:3, 0] = True
    lifts = lifts_apart(drawn, octets([RED] * 4), touching, fixed=[])
    assert np.allclose(lifts, [0, 19, -21, 0], atol=1)
    lifts = lifts_apart(drawn, octets([RED] * 4), touching, fixed=[1])
    assert lifts[1] == 0
    assert lifts[0] < -12


def test_a_neighbour_with_no_room_to_lighten_darkens():
    drawn, white = octets([[120] * 3, [170] * 3]), octets([[255] * 3] * 2)
    assert lifts_apart(drawn, white, ~np.eye(2, dtype=bool), fixed=[])[1] <= -5.9
