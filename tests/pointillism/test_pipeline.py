import io

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from scipy.ndimage import gaussian_filter
from scipy.spatial import KDTree
from support import photo, quadrants, render

from huedot import HuedotError, stipple, threads, to_png, to_svg
from huedot.color.spaces import bytes_to_lab, linear_to_srgb, srgb_to_lab, srgb_to_linear

PHOTO = photo()
EDGE = np.repeat(np.array([[[70] * 3, [190] * 3]], np.uint8), 100, 1).repeat(200, 0)


def shown(dots, **settings):
    return np.asarray(Image.open(io.BytesIO(to_png(dots, **settings))).convert("RGBA"))


def fused_error(dots, pixels=PHOTO, linear=False):
    def fused(rgb):
        if linear:
            return srgb_to_lab(
                linear_to_srgb(gaussian_filter(srgb_to_linear(rgb / 255), (5, 5, 0)))
            )
        return bytes_to_lab(gaussian_filter(rgb.astype(float), (4, 4, 0)))

    made = np.asarray(Image.open(io.BytesIO(to_png(dots, 4 * pixels.shape[1]))))[..., :3]
    small = srgb_to_linear(made / 255).reshape(len(pixels), 4, -1, 4, 3).mean((1, 3))
    made = (
        linear_to_srgb(small) * 255
        if linear
        else made.reshape(len(pixels), 4, -1, 4, 3).mean((1, 3))
    )
    return np.linalg.norm(fused(made) - fused(pixels), axis=2).mean()


def chroma_spread(dots):
    return np.sqrt(bytes_to_lab(dots.color)[:, 1:].var(0).sum())


def test_from_a_distance_it_is_the_photo():
    dots = stipple(PHOTO, fidelity=1)
    assert len(dots) == 60_000
    assert fused_error(dots) < 1.5 < fused_error(stipple(PHOTO, fidelity=0))
    assert shown(dots, ground="none")[..., 3].mean() > 0.95 * 255
    assert render(to_svg(dots), 640)[..., 3].min() == 255


@pytest.mark.parametrize(("level", "least"), [(0, 3), (128, 9), (255, 3)])
def test_up_close_even_greys_are_divided(level, least):
    grey = np.full((50, 50, 3), level, np.uint8)
    none, usual, strong = (
        chroma_spread(stipple(grey, 4000, division=amount)) for amount in (0, 0.5, 1)
    )
    assert none < 1 < least < usual < strong


def test_dots_on_a_contour_are_small_follow_it_and_lie_on_top():
    dots = stipple(EDGE, 5000)
    near, far = abs(dots.x - 100) < 3, abs(dots.x - 100) > 30
    assert (dots.rx * dots.ry)[near].mean() < 0.6 * (dots.rx * dots.ry)[far].mean()
    assert abs(np.sin(dots.angle[near])).mean() > 0.95
    assert np.flatnonzero(near).mean() > 0.7 * len(dots)


def test_halos_heighten_both_sides():
    plain, haloed = (
        shown(stipple(EDGE, 5000, halo=amount))[..., :3].mean((0, 2)) for amount in (0, 1)
    )
    assert haloed[90:97].mean() < plain[90:97].mean() - 8
    assert haloed[103:110].mean() > plain[103:110].mean() + 8
    assert haloed[:50].mean() == pytest.approx(plain[:50].mean(), abs=1)


@pytest.mark.parametrize("inks", [None, 3])
def test_size_and_proportions(inks):
    dots = stipple(quadrants(200, 300), dot_size=4, aspect=3, inks=inks)
    assert np.median(2 * np.sqrt(dots.rx * dots.ry)) == pytest.approx(4, rel=0.15)
    assert np.median(dots.rx / dots.ry) == pytest.approx(3, rel=0.05)


def test_each_painter_has_a_shape_of_their_own():
    aspects = [
        np.median((d := stipple(EDGE, 2000, style=name)).rx / d.ry)
        for name in ("seurat", "signac", "cross")
    ]
    assert (np.diff(aspects) > 0.2).all()


@pytest.mark.parametrize("ground", ["auto", "ivory"])
def test_transparent_parts_stay_empty(ground):
    pixels = np.dstack([quadrants(100, 100), np.tile(np.repeat([255, 0], 50), (100, 1))]).astype(
        np.uint8
    )
    alpha = render(to_svg(stipple(pixels, 4000), ground=ground))[..., 3]
    assert alpha[:, :45].min() == 255
    assert not alpha[:, 53:].any()


def test_png_and_svg_agree():
    dots = stipple(PHOTO, 3000)
    assert abs(shown(dots, width=640).astype(int) - render(to_svg(dots), 640)).mean() < 1


def test_a_seed_gives_one_result_at_any_thread_count(monkeypatch):
    usual = to_svg(stipple(PHOTO, 3000, seed=4))
    monkeypatch.setattr(threads, "THREADS", 5)
    assert to_svg(stipple(PHOTO, 3000, seed=4)) == usual != to_svg(stipple(PHOTO, 3000, seed=5))


def test_inks_mix_in_linear_light():
    dots = stipple(PHOTO, inks=6)
    assert len(dots.runs) - 1 == len(np.unique(dots.color, axis=0)) == 6
    assert fused_error(dots, linear=True) < 4.5


def test_one_ink_gives_tone_by_density_along_a_short_route():
    ramp = np.dstack([np.tile(np.arange(256, dtype=np.uint8), (256, 1))] * 3)
    dots = stipple(ramp, 5000, inks=["navy"])
    assert (dots.color == [0, 0, 128]).all()
    assert (np.diff(np.histogram(dots.x, 6)[0]) < 0).all()
    points = np.c_[dots.x, dots.y]
    nearest = KDTree(points).query(points, 2)[0][:, 1].sum()
    assert np.linalg.norm(np.diff(points, axis=0), axis=1).sum() < 1.4 * nearest


@pytest.mark.parametrize("inks", [None, 1, 4])
def test_no_overlap(inks):
    dots = stipple(PHOTO, 5000, inks=inks, overlap=False)
    points = np.c_[dots.x, dots.y]
    first, second = KDTree(points).query_pairs(2 * dots.rx.max(), output_type="ndarray").T
    assert (
        np.linalg.norm(points[first] - points[second], axis=1) >= dots.rx[first] + dots.rx[second]
    ).all()
    assert len(dots) > 4750


@given(
    st.integers(1, 70),
    st.integers(1, 70),
    st.sampled_from([3, 4]),
    st.integers(1, 900),
    st.sampled_from([None, 1, 3]),
    st.booleans(),
)
def test_any_picture_gets_its_dots(height, width, channels, count, inks, overlap):
    pixels = np.random.default_rng(count).integers(
        1, 200, size=(height, width, channels), dtype=np.uint8
    )
    dots = stipple(pixels, count, inks=inks, overlap=overlap)
    assert len(dots) == count or (inks and not overlap and 0 < len(dots) < count)
    assert np.isfinite(dots.geometry).all()
    assert (
        (dots.x >= 0) & (dots.x <= width) & (dots.y >= 0) & (dots.y <= height) & (dots.ry > 0)
    ).all()


@pytest.mark.parametrize(
    "choices",
    [
        {"dots": 0},
        {"dots": 10**8},
        {"dot_size": 1e-4},
        {"halo": 2},
        {"inks": 0},
        {"inks": ["white"]},
    ],
)
def test_bad_choices_are_refused(choices):
    with pytest.raises(HuedotError):
        stipple(PHOTO, **choices)
