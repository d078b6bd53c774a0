import io
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image
from support import quadrants, render

from huedot import HuedotError, stipple, to_png, to_svg

COUNT = 200


@pytest.fixture(scope="module", params=[None, 2], ids=["paint", "ink"])
def dots(request):
    return stipple(quadrants(), COUNT, inks=request.param)


@pytest.mark.parametrize("write", [to_svg, to_png])
@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("color", np.zeros((3, 3), np.uint8)),
        ("color", np.zeros((COUNT, 2), np.uint8)),
        ("color", np.full((COUNT, 3), 300)),
        ("color", "red"),
        ("x", np.full(COUNT, np.nan)),
        ("x", np.full(COUNT, 1e30)),
        ("y", np.zeros(3)),
        ("rx", np.full(COUNT, -1)),
        ("ry", np.full(COUNT, np.inf)),
        ("angle", np.zeros((COUNT, 1))),
        ("ground", np.zeros((2, 2, 3), np.uint8)),
        ("ground", np.zeros((0, 2, 4), np.uint8)),
        ("size", (0, 10)),
        ("size", (10, np.nan)),
        ("opacity", 2),
    ],
)
def test_wrong_dots_are_refused(dots, write, field, value):
    wrong = replace(dots, **{field: value})
    with pytest.raises(HuedotError):
        write(wrong)


def test_other_types_of_number_give_the_same_picture(dots):
    edited = replace(dots, x=dots.x.astype(float), color=dots.color.astype(int))
    assert to_svg(edited) == to_svg(dots)
    assert to_png(edited) == to_png(dots)


def test_no_dots_draw_nothing(dots):
    assert not render(to_svg(dots.subset(np.arange(0)), ground="none")).any()


def test_a_notebook_shows_them(dots):
    width, height = Image.open(io.BytesIO(dots._repr_png_())).size
    assert width / height == pytest.approx(60 / 40, rel=0.01)
