import io
from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from support import photo, render

from huedot import HuedotError, stipple, to_png, to_svg
from huedot.color.spaces import bytes_to_lab, linear_to_srgb, srgb_to_lab, srgb_to_linear
from huedot.pointillism.ink.multiplying import separate_multiplied
from huedot.pointillism.ink.neugebauer import absorption_of, fused_light

PURE, PROCESS = "#00ffff,#ff00ff,#ffff00", "#00aeef,#ec008c,#fff200"
PINK_AND_BLUE = "#ff48b0,#0078bf"
BLACK, RED, GREEN, GREY, WHITE = (0, 0, 0), (220, 30, 40), (0, 160, 60), (128,) * 3, (255,) * 3
PATCHES = [BLACK, RED, GREEN, GREY, WHITE]


def patches(colors):
    return np.array([colors], np.uint8).repeat(60, 0).repeat(60, 1)


def shown(dots, width, **settings):
    return np.asarray(Image.open(io.BytesIO(to_png(dots, width, **settings))).convert("RGB"))


def fused(dots, count):
    """The Lab colour of the middle of each patch, fused in linear light."""
    linear = srgb_to_linear(shown(dots, 600 * count) / 255).reshape(600, count, 600, 3)
    return srgb_to_lab(linear_to_srgb(linear[100:500, :, 100:500].mean((0, 2), dtype=float)))


def errors(colors, **options):
    dots = stipple(patches(colors), overprint=True, **options)
    return np.linalg.norm(fused(dots, len(colors)) - bytes_to_lab(colors), axis=1)


@pytest.mark.parametrize("inks", [PURE, PROCESS])
@pytest.mark.parametrize(
    "sizing", [{"dots": 15_000}, {"dot_size": 2}, {"pen": 2}, {"dot_size": (1.5, 3)}]
)
def test_patches_fuse_near_their_colours(inks, sizing):
    black, red, green, grey, white = errors(PATCHES, inks=inks, **sizing)
    assert max(black, white) < 1
    assert max(red, green, grey) < 6


@pytest.mark.parametrize("inks", [PURE, PROCESS])
def test_a_zoomed_out_screen_shows_tints_darker_but_in_their_hues(inks):
    dots = stipple(patches(PATCHES), 15_000, inks=inks, overprint=True)
    middles = shown(dots, 3000).reshape(600, 5, 600, 3)[100:500, :, 100:500]
    black, red, green, grey, _ = srgb_to_lab(middles.mean((0, 2)) / 255)
    assert np.linalg.norm(black) < 1
    for seen, wanted in zip((red, green), bytes_to_lab([RED, GREEN]), strict=True):
        assert abs(np.degrees(np.angle(complex(*seen[1:]) / complex(*wanted[1:])))) < 15
    assert 20 < grey[0] < bytes_to_lab(GREY)[0]
    assert np.hypot(*grey[1:]) < 10


def test_chosen_inks_multiply_to_more_colours_than_there_are_inks():
    colors = [BLACK, RED, GREEN, (40, 50, 150), (250, 230, 20), (0, 170, 230)]
    assert errors(colors, inks=3, dots=20_000).max() < 8


def test_tinted_paper_is_bare_in_the_whites_and_allowed_for_in_the_greys():
    cream = (243, 230, 200)
    dots = stipple(patches([WHITE, (90,) * 3]), 8000, inks=PURE, paper=cream, overprint=True)
    white, grey = fused(dots, 2)
    assert np.allclose(white, bytes_to_lab(cream), atol=0.5)
    assert np.hypot(*grey[1:]) < 6


def test_inks_with_no_black_keep_the_darks_apart():
    greys = [(level,) * 3 for level in (0, 40, 80, 130, 190, 255)]
    dots = stipple(patches(greys), 15_000, inks=PINK_AND_BLUE, overprint=True)
    lightness = fused(dots, len(greys))[:, 0]
    assert lightness[0] < 22
    assert np.diff(lightness).min() > 8


def test_plates_are_unrelated_and_of_one_dot_size():
    dots = stipple(patches([(190,) * 3]), 9000, inks=PURE, overprint=True)
    plates = shown(dots, 600).reshape(-1, 3).T
    assert abs(np.corrcoef(plates) - np.eye(3)).max() < 0.06
    assert (len(dots), len(dots.runs), np.ptp(dots.rx)) == (9000, 4, 0)


def test_a_ceiling_is_for_all_the_inks_together():
    dots = stipple(patches(PATCHES), 2000, inks=PURE, pen=2, overprint=True)
    assert (len(dots), len(dots.runs)) == (2000, 4)


@pytest.mark.parametrize("inks", [1, 2, 32, "#0078bf"])
@pytest.mark.parametrize("count", [1, 500])
def test_any_number_of_inks_and_dots(inks, count):
    dots = stipple(photo(), count, inks=inks, overprint=True)
    assert len(dots) == count
    assert len(dots.runs) - 1 == len(np.unique(dots.color, axis=0))


def test_an_ink_multiplies_others_but_not_itself():
    dots = stipple(patches([GREY]), 3, inks=PURE, overprint=True)
    middle, radius = np.full(3, 30.0), np.full(3, 10.0)
    colors = np.array([[255, 128, 200], [255, 128, 200], [100, 255, 128]], np.uint8)
    dots = replace(dots, x=middle, y=middle, rx=radius, ry=radius, color=colors)
    for ground in ("none", "#ffffff"):
        assert shown(dots, 60, ground=ground)[30, 30].tolist() == [100, 128, 100]
    assert shown(dots, 60, ground="#808080")[30, 30].tolist() == [50, 64, 50]


def test_the_svg_looks_like_the_png():
    dots = stipple(patches(PATCHES), 1500, inks=PROCESS, overprint=True)
    drawn = render(to_svg(dots, ground="#f3e6c8"), 1500)[..., :3]
    assert abs(drawn.astype(int) - shown(dots, 1500, ground="#f3e6c8")).mean() < 2


@given(st.integers(0, 999), st.integers(1, 5))
def test_the_product_is_neugebauers_sum(seed, count):
    rng = np.random.default_rng(seed)
    inks, covers, paper = rng.random((count, 3)), rng.random(count), rng.random(3)
    total = np.zeros(3)
    for printed in map(np.array, product([False, True], repeat=count)):
        total += np.where(printed, covers, 1 - covers).prod() * paper * inks[printed].prod(0)
    assert np.allclose(fused_light(covers[None], absorption_of(inks), paper), total, atol=1e-3)


def test_a_spot_colour_is_printed_in_its_own_ink_alone():
    inks = np.array([[0, 174, 239], [236, 0, 140], [255, 242, 0], [230, 90, 20], BLACK], np.uint8)
    lab = bytes_to_lab(inks)
    covers = separate_multiplied(lab, inks, np.array(WHITE, np.uint8), lab)
    assert np.allclose(covers, np.eye(5), atol=0.02)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({}, "Only inks"),
        ({"inks": PURE, "gap": 1}, "kept apart"),
        ({"inks": PURE, "overlap": False}, "kept apart"),
        ({"inks": PURE, "paper": "black"}, "only darken"),
        ({"inks": "white,black", "paper": "#d8b88a"}, "#ffffff would not show"),
        ({"inks": 3, "paper": "navy"}, "dark already"),
    ],
)
def test_refusals(options, cause):
    with pytest.raises(HuedotError, match=cause):
        stipple(patches(PATCHES), 100, overprint=True, **options)
