"""Separable convolution of a float picture, with its border repeated."""

import numpy as np

include "../common/checks.pxi"


def convolve(const float[:, :, ::1] picture, const float[::1] taps):
    """`taps` run from the centre outwards, and serve both sides."""
    require_shape("picture", picture, (SOME, SOME, SOME))
    require_shape("taps", taps, (SOME,))
    require((picture.shape[1] + 2 * taps.shape[0]) * picture.shape[2] <= MOST_CELLS, "picture is too wide")
    cdef int height = picture.shape[0], channels = picture.shape[2], reach = taps.shape[0] - 1
    cdef int length = picture.shape[1] * channels, margin = reach * channels, y, t, i
    cdef float[:, :, ::1] out = np.empty((height, picture.shape[1], channels), np.float32)
    cdef float[::1] padded = np.empty(length + 2 * margin, np.float32)
    cdef float* row = &padded[margin]
    with nogil:
        for y in range(height):
            begin(row, &picture[y, 0, 0], taps[0], length)
            for t in range(1, reach + 1):
                add_pair(row, &picture[max(y - t, 0), 0, 0], &picture[min(y + t, height - 1), 0, 0], taps[t], length)
            for i in range(margin):
                row[-1 - i] = row[channels - 1 - i]
                row[length + i] = row[length + i - channels]
            begin(&out[y, 0, 0], row, taps[0], length)
            for t in range(1, reach + 1):
                add_pair(&out[y, 0, 0], row - t * channels, row + t * channels, taps[t], length)
    return np.asarray(out)


cdef inline void begin(float* total, const float* values, float weight, Py_ssize_t length) noexcept nogil:
    cdef Py_ssize_t i
    for i in range(length):
        total[i] = weight * values[i]


cdef inline void add_pair(float* total, const float* before, const float* after, float weight,
                          Py_ssize_t length) noexcept nogil:
    cdef Py_ssize_t i
    for i in range(length):
        total[i] += weight * (before[i] + after[i])
