import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from huedot.arrays import floats, ints
from huedot.kernels import tour


def length(points):
    return np.hypot(*np.diff(points, axis=0).T).sum()


@given(st.integers(0, 600))
def test_a_route_keeps_every_stop_and_never_grows(count):
    points, route = floats(np.random.default_rng(count).random((count, 2))), ints(range(count))
    tour.uncross(points, route)
    assert sorted(route) == list(range(count))
    assert length(points[route]) <= length(points) + 1e-4


def test_a_route_through_scattered_stops_is_near_the_shortest():
    side, count = 256, 1000
    rng = np.random.default_rng(0)
    cells = tour.hilbert_walk(side, side)[np.sort(rng.choice(side**2, count, replace=False))]
    points, route = floats(np.c_[np.divmod(cells, side)]), ints(range(count))
    tour.uncross(points, route)
    # The shortest is about 0.73 of this, and the Hilbert curve's 0.98.
    assert length(points[route]) < 0.83 * side * count**0.5
