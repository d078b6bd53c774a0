import re

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from lxml import etree
from scipy.spatial import KDTree
from support import photo

from huedot import HuedotError, stipple, to_svg

PHOTO = photo()[::4, ::4]
BLACK = np.zeros((50, 50, 3), np.uint8)
ROWS, COLUMNS = np.indices(PHOTO.shape[:2])
RING = (abs(np.hypot(ROWS - 53, COLUMNS - 80) - 35) < 20) & (COLUMNS != 80)
CUTOUT = np.dstack([PHOTO, 255 * RING]).astype(np.uint8)
KINDS = {
    "one size": {"inks": 3, "dot_size": 1.5},
    "long": {"inks": 1, "dot_size": 1.5, "aspect": 2},
    "range": {"dot_size": (0.6, 2.4)},
    "pen": {"pen": 0.8},
    "pen's range": {"pen": 0.5, "dot_size": (0.5, 3), "dots": 150},
    "count": {"inks": 2, "dots": 300},
    "focus": {"inks": 1, "dots": 200, "focus": COLUMNS < 60},
    "nothing else": {"inks": 1},
    "painting": {"dot_size": 2},
    "bricks": {"style": "signac", "dots": 200},
}


def thinnest_web(points, reach):
    pairs = KDTree(points).query_pairs(2 * reach.max() + 2, output_type="ndarray")
    first, second = pairs.T
    distances = np.linalg.norm(points[first] - points[second], axis=1)
    return (distances - reach[first] - reach[second]).min(initial=np.inf)


@settings(max_examples=120)
@given(
    st.sampled_from(list(KINDS)),
    st.sampled_from([0.05, 0.3, 0.7]),
    st.tuples(st.integers(70, 130), st.integers(70, 130)),
    st.booleans(),
    st.booleans(),
    st.integers(0, 99),
)
def test_no_web_is_under_the_gap(kind, gap, size, cut_out, whole_dots, seed):
    assume(kind != "focus" or gap < 0.7)
    pixels = CUTOUT if cut_out else PHOTO
    dots = stipple(pixels, gap=gap, size=size, whole_dots=whole_dots, seed=seed, **KINDS[kind])
    points = np.c_[dots.x, dots.y].astype(float)
    reach = np.hypot(dots.rx, dots.ry) if dots.bricks else dots.rx
    assert len(dots) > 80
    assert thinnest_web(points, reach) >= gap
    assert (np.minimum(points, size - points).min(1) - reach).min() >= gap / 2


def written_circles(dots, shapes):
    root = etree.fromstring(to_svg(dots, shapes=shapes, ground="none"))
    if shapes == "ellipses":
        rows = [[each.get(name) for name in ("cx", "cy", "rx")] for each in root.iter("{*}ellipse")]
        circles = np.array(rows, float)
        return circles[:, :2], circles[:, 2]
    outlines = "".join(path.get("d") for path in root.iter("{*}path"))
    x, y, radius, chord = np.array(
        re.findall(r"M(\S+) (\S+)a(\S+) \S+ \S+ 1 1 (\S+) 0z", outlines), float
    ).T
    return np.c_[x + chord / 2, y - np.sqrt(radius**2 - chord**2 / 4)], radius


@pytest.mark.parametrize("shapes", ["ellipses", "paths"])
@pytest.mark.parametrize("dot_size", [1.01, (0.9, 1.3), (0.6, 2.4)])
def test_the_gap_survives_rounding(shapes, dot_size):
    dots = stipple(PHOTO, inks=1, dot_size=dot_size, gap=0.5)
    points, radius = written_circles(dots, shapes)
    assert len(points) == len(dots)
    assert 0.5 <= thinnest_web(points, radius) < 0.6


@pytest.mark.parametrize(("dot_size", "least"), [(2, 0.7), ((0.5, 2), 0.75)])
def test_darks_pack_well(dot_size, least):
    dots = stipple(BLACK, inks=1, dot_size=dot_size, gap=0.5, size=(100, 100))
    assert (np.pi * (dots.rx + 0.25) ** 2).sum() / 100**2 > least


@pytest.mark.parametrize("choices", [{"pen": 2}, {"dot_size": (1, 4), "gap": 0.5}])
def test_no_dot_reaches_outside_a_cutout(choices):
    dots = stipple(CUTOUT, **choices)
    empty = np.c_[COLUMNS[~RING], ROWS[~RING]] + 0.5
    distances, _ = KDTree(empty).query(np.c_[dots.x, dots.y])
    assert 0.5 <= (distances - dots.rx).min() < 1.5


@pytest.mark.parametrize("choices", [{"inks": 1, "dots": 5000}, {"dots": 5000}, {"pen": 49}])
def test_a_gap_that_leaves_no_room_is_refused(choices):
    with pytest.raises(HuedotError, match="smaller"):
        stipple(BLACK, gap=2, **choices)
