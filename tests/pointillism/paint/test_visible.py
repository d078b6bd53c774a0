import numpy as np
import pytest

from huedot.arrays import floats, ints
from huedot.color.spaces import bytes_to_lab
from huedot.pointillism.ellipses import Ellipses
from huedot.pointillism.paint.visible import Visible

RED = np.full((400, 400, 3), (200, 0, 0), np.uint8)  # 200 cells a side, in four strips


def circles(*rows):
    x, y, radius = floats(rows).T
    return Ellipses(x, y, radius, radius, 0 * radius)


def test_a_dot_across_several_strips_is_counted_once():
    seen = Visible.of(circles((90, 110, 70)), ints([0]), RED, False)
    assert seen.areas[0] == pytest.approx(np.pi * 70**2, 1e-3)
    assert seen.centres[0] == pytest.approx([90, 110], abs=0.02)
    assert seen.lab[0] == pytest.approx(bytes_to_lab(RED[0, 0]), abs=0.01)


@pytest.mark.parametrize(
    ("heights", "areas"), [([1, 0], [100, 300]), ([0, 1], [0, 400]), ([5, 5], [0, 400])]
)
def test_the_higher_dot_hides_the_lower_and_the_later_wins_a_tie(heights, areas):
    seen = Visible.of(circles((50, 50, 10), (52, 50, 20)), ints(heights), RED, False)
    assert seen.areas / np.pi == pytest.approx(areas, 0.01)
    assert seen.centres[0] == pytest.approx([50, 50], abs=0.02)
    assert seen.lab[0] == pytest.approx(bytes_to_lab(RED[0, 0]), abs=0.01)
