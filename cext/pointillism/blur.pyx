"""Separable convolution of a float picture, with its border repeated."""

import numpy as np

include "../common/checks.pxi"


def convolve(const float[:, :, ::1] picture, const float[::1] taps):
    require_shape("picture", picture, (SOME, SOME, SOME))
    require(taps.shape[0] % 2 == 1, "taps must be odd in number")
    require((picture.shape[1] + taps.shape[0]) * picture.shape[2] <= MOST_CELLS, "picture is too wide")
    cdef int height = picture.shape[0], channels = picture.shape[2], reach = taps.shape[0] // 2
    cdef int length = picture.shape[1] * channels, margin = reach * channels, y, t, i
    cdef float[:, :, ::1] out = np.zeros((height, picture.shape[1], channels), np.float32)
    cdef float[::1] padded = np.empty(length + 2 * margin, np.float32)
    cdef float* row = &padded[margin]
    with nogil:
        for y in range(height):
            for i in range(length):
                row[i] = 0
            for t in range(taps.shape[0]):
                accumulate(row, &picture[min(max(y + t - reach, 0), height - 1), 0, 0], taps[t], length)
            for i in range(margin):
                row[-1 - i] = row[channels - 1 - i]
                row[length + i] = row[length + i - channels]
            for t in range(taps.shape[0]):
                accumulate(&out[y, 0, 0], &padded[t * channels], taps[t], length)
    return np.asarray(out)


cdef inline void accumulate(float* total, const float* values, float weight, int length) noexcept nogil:
    cdef int i
    for i in range(length):
        total[i] += weight * values[i]
