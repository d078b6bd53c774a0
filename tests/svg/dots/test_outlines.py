"""In a shared path a dot is one arc, whose place a reader works out from a short chord."""

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from support import render, svg

from huedot.arrays import floats, octets
from huedot.svg import dots_markup

SIDE = 200


@settings(max_examples=60, deadline=None, derandomize=True)
@given(
    typical=st.sampled_from([0.004, 0.06, 0.51, 3, 49, 700]),
    share=st.floats(0.1, 4),
    aspect=st.floats(1 / 6, 6),
    angle=st.floats(-7, 7),
    place=st.tuples(st.floats(-500, 500), st.floats(-500, 500)),
)
def test_a_dot_looks_the_same_as_a_path_and_as_an_ellipse(typical, share, aspect, angle, place):
    """Two dots of the `typical` radius, out of sight, set the rounding."""
    x, y = np.multiply(place, typical)
    least = share * typical
    rx, ry = least * max(aspect, 1), least / min(aspect, 1)
    other = [x + 100 * typical, y, typical, typical, 0]
    geometry = floats([[x, y, rx, ry, angle], other, other])
    reach = 1.3 * max(rx, ry)
    zoom = f"scale({SIDE / 2 / reach}) translate({reach - x} {reach - y})"

    def covered(as_ellipses):
        (dots,) = dots_markup(geometry, octets([[0, 0, 0]] * 3), as_ellipses)
        page = svg(f'<g transform="{zoom}">{dots.decode()}</g>', f'width="{SIDE}" height="{SIDE}"')
        return render(page, SIDE)[..., 3] / 255

    ellipse, path = covered(True), covered(False)
    assert ellipse.sum() > 0.7 * np.pi * rx * ry * (SIDE / 2 / reach) ** 2
    # Rounding may move either by a fiftieth of the typical radius, which uncovers a crescent.
    assert abs(path - ellipse).sum() / ellipse.sum() < 0.02 + 0.03 / share
