"""The assignment step of k-means, for colours."""

import numpy as np

include "../common/checks.pxi"
include "../common/nearest.pxi"


def nearest(const float[:, ::1] points, const float[:, ::1] channels):
    """For each point, the index of the nearest centre; `channels` is (3, centres)."""
    require_shape("points", points, (ANY, 3))
    require_shape("channels", channels, (3, SOME))
    cdef int[::1] out = np.empty(points.shape[0], np.intc)
    cdef int[::1] scratch = np.empty(channels.shape[1], np.intc)
    cdef Py_ssize_t i
    with nogil:
        for i in range(points.shape[0]):
            out[i] = nearest_centre(&channels[0, 0], channels.shape[1], &points[i, 0], &scratch[0])
    return np.asarray(out)
