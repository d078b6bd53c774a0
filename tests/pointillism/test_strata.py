import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from huedot.pointillism.strata import one_in_each_part


@given(st.integers(1, 300), st.integers(1, 300))
def test_each_point_is_where_a_search_of_the_running_total_finds_it(cells, count):
    rng = np.random.default_rng([cells, count])
    density = rng.random(cells, np.float32) * rng.integers(2, size=cells)
    density[cells // 2] = 1
    offsets = rng.random(count)
    running = density.cumsum(dtype=float)
    searched = running.searchsorted((np.arange(count) + offsets) * running[-1] / count)
    assert one_in_each_part(density, offsets).tolist() == searched.tolist()
