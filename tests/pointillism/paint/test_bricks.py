import io
from dataclasses import replace

import numpy as np
import pytest
import resvg_py
from lxml import etree
from PIL import Image

import huedot
from huedot.kernels.visibility import sum_visible
from huedot.pointillism.dots import Dots
from huedot.pointillism.style import PainterStyle

PAINTERS = pytest.mark.parametrize("style", ["signac", "cross"])
WIDTH, HEIGHT = 240, 160


def plain(color):
    return np.full((HEIGHT, WIDTH, len(color)), color, np.uint8)


def disc():
    y, x = np.indices((HEIGHT, WIDTH))
    return np.hypot(x - WIDTH / 2, y - HEIGHT / 2) < 55


def dark_disc():
    return np.where(disc()[..., None], plain([40, 50, 120]), plain([220, 200, 150]))


def decoded(png):
    return np.asarray(Image.open(io.BytesIO(bytes(png))).convert("RGBA")).astype(float)


def cover(dots):
    return decoded(huedot.to_png(dots, 4 * WIDTH, ground="none"))[..., 3].mean() / 255


def shown_shares(dots):
    white = plain([255, 255, 255])
    heights = np.arange(len(dots), dtype=np.intc)
    areas, unhidden = (
        sum_visible(dots.geometry, order, white, 8, True)[:, 0]
        for order in (heights, heights[::-1].copy())
    )
    return areas / np.maximum(areas, unhidden)


@PAINTERS
@pytest.mark.parametrize("count", [1, 2, 7, 100, 1501])
@pytest.mark.parametrize("shape", [(HEIGHT, WIDTH), (1, 1), (1, 900), (900, 2)])
def test_the_count_is_exact(style, count, shape):
    pixels = np.random.default_rng(0).integers(0, 256, (*shape, 3), np.uint8)
    dots = huedot.stipple(pixels, count, style=style)
    dots.check()
    assert len(dots) == count
    assert dots.rx.min() > 0


def test_only_some_painters_paint_is_bricks():
    pixels = dark_disc()
    assert huedot.stipple(pixels, 300, style="signac").bricks
    assert not huedot.stipple(pixels, 300, style="seurat").bricks
    assert not huedot.stipple(pixels, 300, style="signac", inks=2).bricks


def test_a_style_that_states_no_touch_scatters_ellipses(tmp_path):
    signac = PainterStyle.load("signac")
    arrays = {k: v for k, v in signac.arrays.items() if k not in ("bricks", "usual_dots")}
    replace(signac, arrays=arrays).save(tmp_path / "earlier.npz")
    earlier = PainterStyle.load(tmp_path / "earlier.npz")
    assert not earlier.lays_bricks
    assert earlier.usual_dots == 38_000 > signac.usual_dots


def test_cross_is_longer_than_signac_unless_an_aspect_is_given():
    def aspect(**options):
        dots = huedot.stipple(plain([150, 170, 200]), 1500, **options)
        return np.median(dots.rx / dots.ry)

    assert aspect(style="cross") > 1.8 * aspect(style="signac")
    assert aspect(style="cross", aspect=2) == pytest.approx(2, rel=0.15)
    assert aspect(style="signac", aspect=5) == pytest.approx(5, rel=0.15)


@PAINTERS
def test_calm_areas_have_level_rows(style):
    dots = huedot.stipple(plain([150, 170, 200]), 1500, style=style)
    assert np.median(abs(np.sin(dots.angle))) < 0.1
    ahead = np.hypot(dots.x[:, None] + 2 * dots.rx[:, None] - dots.x, dots.y[:, None] - dots.y)
    steps = abs(dots.y[ahead.argmin(1)] - dots.y)
    assert np.median(steps / dots.ry) < 0.3


@PAINTERS
def test_bricks_follow_a_contour_and_are_smaller_there(style):
    dots = huedot.stipple(dark_disc(), 3000, style=style)
    outward = (dots.x - WIDTH / 2) + 1j * (dots.y - HEIGHT / 2)
    on_rim = abs(abs(outward) - 55) < 3
    assert np.median(abs(np.cos(dots.angle - np.angle(outward)))[on_rim]) < 0.2
    areas = dots.rx * dots.ry
    assert np.median(areas[on_rim]) < 0.7 * np.median(areas[abs(outward) > 80])


def test_canvas_shows_in_the_lights_and_not_in_the_darks():
    light, dark = (
        huedot.stipple(plain(color), 1500, style="signac", fidelity=1)
        for color in ([150, 170, 200], [15, 20, 50])
    )
    assert 0.7 < cover(light) < 0.85 < 0.9 < cover(dark)
    assert light.ground[..., :3].min() > 200
    assert dark.ground[..., :3].max() < 60


@PAINTERS
@pytest.mark.parametrize("color", [(150, 170, 200), (90, 110, 80), (20, 25, 60), (230, 40, 30)])
def test_bricks_and_canvas_fuse_to_the_photo(style, color):
    dots = huedot.stipple(plain(color), 3000, style=style, fidelity=1)
    fused = decoded(huedot.to_png(dots, 4 * WIDTH))[..., :3].mean((0, 1))
    assert fused == pytest.approx(color, abs=3)


@PAINTERS
def test_no_overlap_hides_nothing(style):
    assert shown_shares(huedot.stipple(dark_disc(), 900, style=style)).min() < 1
    apart = huedot.stipple(dark_disc(), 900, style=style, overlap=False)
    assert shown_shares(apart).min() == 1
    assert cover(apart) > 0.5


@PAINTERS
@pytest.mark.parametrize("overlap", [True, False])
def test_a_dot_size_is_that_of_a_disc_of_the_same_area(style, overlap):
    dots = huedot.stipple(plain([150, 170, 200]), style=style, dot_size=5, overlap=overlap)
    assert np.median(4 * np.sqrt(dots.rx * dots.ry / np.pi)) == pytest.approx(5, rel=0.1)


@PAINTERS
def test_a_cutout_keeps_its_outline(style):
    pixels = np.dstack([plain([200, 120, 90]), disc() * np.uint8(255)])
    dots = huedot.stipple(pixels, 1000, style=style)
    assert len(dots) == 1000
    assert np.hypot(dots.x - WIDTH / 2, dots.y - HEIGHT / 2).max() < 57


def test_a_seed_fixes_the_rows():
    first, again, other = (huedot.stipple(dark_disc(), 500, s, style="cross") for s in (1, 1, 2))
    assert huedot.to_svg(first) == huedot.to_svg(again) != huedot.to_svg(other)


@pytest.mark.parametrize("shapes", ["ellipses", "paths"])
def test_svg_and_png_draw_the_same_brick(shapes):
    x, y, rx, ry, angle = np.array([[50], [50], [40], [15], [np.radians(30)]], np.float32)
    black, bare = np.zeros((1, 3), np.uint8), np.zeros((1, 1, 4), np.uint8)
    brick = Dots(x, y, rx, ry, angle, black, (100, 100), bare, bricks=True)
    svg = huedot.to_svg(brick, shapes=shapes)
    (marked,) = etree.fromstring(svg).xpath("//*[@data-dot]")
    assert etree.QName(marked).localname == {"ellipses": "rect", "paths": "path"}[shapes]
    drawn = decoded(resvg_py.svg_to_bytes(svg_string=svg.decode(), width=100))[..., 3] / 255
    painted = decoded(huedot.to_png(brick, 100))[..., 3] / 255
    assert 0.96 < painted.sum() / (80 * 30) < 0.99
    assert abs(drawn - painted).sum() < 0.02 * painted.sum()
