"""How much of each dot stays in view once later dots are painted over it."""

import numpy as np

from libc.math cimport cosf, sinf, sqrtf
from libc.stdint cimport int64_t

include "../common/bricks.pxi"
include "../common/checks.pxi"
include "../common/ellipses.pxi"


cdef void cover_with_brick(int[:, ::1] top, int number, float x, float y, float rx, float ry,
                           float cosine, float sine) noexcept nogil:
    cdef float wide = rx * fabsf(cosine) + ry * fabsf(sine), tall = rx * fabsf(sine) + ry * fabsf(cosine)
    cdef float dx, dy
    cdef int row, column
    for row in range(max(<int>(y - tall + 1), 0), min(<int>(y + tall) + 1, top.shape[0])):
        for column in range(max(<int>(x - wide + 1), 0), min(<int>(x + wide) + 1, top.shape[1])):
            dx, dy = column - x, row - y
            if brick_depth(dx * cosine + dy * sine, dy * cosine - dx * sine, rx, ry) > 0:
                top[row, column] = number


def uncovered(const float[:, ::1] dots, const unsigned char[:, :, ::1] picture, int zoom, bint bricks=False):
    """Return each dot's visible area, the picture's mean sRGB under it, and its visible centre.

    `dots` are in painting order and in the picture's pixels,
    each of which is sampled zoom x zoom times.
    """
    require_shape("picture", picture, (ANY, ANY, 3))
    require_grid("the zoomed picture", picture.shape[0] * zoom, picture.shape[1] * zoom)
    require_ellipses(dots, FARTHEST)
    require_points("dots", dots, picture.shape[1], picture.shape[0])
    cdef int height = picture.shape[0] * zoom, width = picture.shape[1] * zoom
    cdef int[:, ::1] top = np.zeros((height, width), np.intc)
    cdef int64_t[:, ::1] sums = np.zeros((dots.shape[0] + 1, 6), np.int64)
    cdef const int[::1] picture_column = (np.arange(width) // zoom).astype(np.intc)
    cdef int i, row, column, c
    cdef float x, y, rx, ry, cosine, sine, tall, lean, dy, half, middle
    cdef const unsigned char* pixel
    with nogil:
        for i in range(dots.shape[0]):
            x, y = dots[i, X] * zoom - <float>0.5, dots[i, Y] * zoom - <float>0.5
            rx, ry = dots[i, RX] * zoom, dots[i, RY] * zoom
            cosine, sine = cosf(dots[i, ANGLE]), sinf(dots[i, ANGLE])
            if bricks:
                cover_with_brick(top, i + 1, x, y, rx, ry, cosine, sine)
                continue
            tall = rx * rx * sine * sine + ry * ry * cosine * cosine
            lean = (rx * rx - ry * ry) * sine * cosine / tall
            for row in range(max(<int>(y - sqrtf(tall) + 1), 0), min(<int>(y + sqrtf(tall)) + 1, height)):
                dy = row - y
                half = rx * ry / tall * sqrtf(max(tall - dy * dy, <float>0))
                middle = x + lean * dy
                for column in range(max(<int>(middle - half + 1), 0), min(<int>(middle + half + 1), width)):
                    top[row, column] = i + 1
        for row in range(height):
            for column in range(width):
                i = top[row, column]
                pixel = &picture[row // zoom, picture_column[column], 0]
                for c in range(3):
                    sums[i, c] += pixel[c]
                sums[i, 3] += 1
                sums[i, 4] += column
                sums[i, 5] += row
    cdef float[::1] areas = np.empty(dots.shape[0], np.float32)
    cdef float[:, ::1] colors = np.empty((dots.shape[0], 3), np.float32)
    cdef float[:, ::1] centres = np.empty((dots.shape[0], 2), np.float32)
    cdef float seen
    with nogil:
        for i in range(dots.shape[0]):
            seen = sums[i + 1, 3]
            areas[i] = seen / (zoom * zoom)
            # A dot that is wholly buried takes what lies at its centre.
            pixel = &picture[min(<int>dots[i, Y], picture.shape[0] - 1), min(<int>dots[i, X], picture.shape[1] - 1), 0]
            for c in range(3):
                colors[i, c] = (sums[i + 1, c] / seen if seen else pixel[c]) / 255
            for c in range(2):
                centres[i, c] = (sums[i + 1, 4 + c] / seen + <float>0.5) / zoom if seen else dots[i, c]
    return np.asarray(areas), np.asarray(colors), np.asarray(centres)
