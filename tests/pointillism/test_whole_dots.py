import io
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

import huedot

PIXELS = np.full((160, 240, 3), (90, 110, 160), np.uint8)
MARGIN = 60


def alpha(dots, **options):
    png = huedot.to_png(dots, 4 * int(dots.size[0]), **options)
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGBA"))[..., 3]


def paint_off_the_page(dots):
    size = tuple(side + 2 * MARGIN for side in dots.size)
    framed = alpha(replace(dots, x=dots.x + MARGIN, y=dots.y + MARGIN, size=size), ground="none")
    page = np.s_[4 * MARGIN : -4 * MARGIN]
    return int(framed.sum()) - int(framed[page, page].sum())


@pytest.mark.parametrize(
    "options", [{}, {"style": "signac"}, {"style": "cross"}, {"overlap": False}]
)
@pytest.mark.parametrize("count", [30, 1200])
def test_no_dot_is_lost_or_crosses_the_edge(options, count):
    assert paint_off_the_page(huedot.stipple(PIXELS, count, **options)) > 0
    whole = huedot.stipple(PIXELS, count, whole_dots=True, **options)
    assert len(whole) == count
    assert paint_off_the_page(whole) == 0


@pytest.mark.parametrize("style", ["seurat", "signac"])
def test_the_ground_ends_beneath_the_dots(style):
    dots = huedot.stipple(PIXELS, 3000, style=style, whole_dots=True)
    grounded, bare = alpha(dots), alpha(dots, ground="none")
    rim = np.ones(bare.shape, bool)
    rim[16:-16, 16:-16] = False
    assert (grounded[rim] == bare[rim]).all()
    assert grounded[80:-80, 80:-80].min() == 255
