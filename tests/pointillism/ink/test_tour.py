import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from huedot.arrays import floats
from huedot.kernels.hilbert import hilbert_walk
from huedot.kernels.tour import short_route


def length(points):
    return np.hypot(*np.diff(points, axis=0).T).sum()


@given(st.integers(0, 600), st.sampled_from([(1000, 1000), (3, 3), (1000, 1), (1, 1)]))
def test_a_route_keeps_every_stop_and_never_grows(count, places):
    points = floats(np.random.default_rng(count).integers(places, size=(count, 2)))
    route = short_route(points)
    assert sorted(route) == list(range(count))
    assert length(points[route]) <= length(points)


def test_a_route_through_scattered_stops_is_near_the_shortest():
    side, count = 256, 1000
    rng = np.random.default_rng(0)
    cells = hilbert_walk(side, side)[np.sort(rng.choice(side**2, count, replace=False))]
    points = floats(np.c_[np.divmod(cells, side)])
    # The shortest is about 0.73 of this, and the Hilbert curve's 0.98.
    assert length(points[short_route(points)]) < 0.81 * side * count**0.5
