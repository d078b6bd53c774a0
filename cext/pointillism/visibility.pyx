"""How much of each dot stays in view once higher dots are painted over it."""

import numpy as np

from libc.math cimport cosf, sinf, sqrtf
from libc.stdint cimport int64_t

include "../common/bricks.pxi"
include "../common/checks.pxi"
include "../common/ellipses.pxi"
include "../common/numeric.pxi"

cdef enum:
    NUMBER_BITS = 31  # a sample holds the topmost dot's height and, in these low bits, its number


cdef inline void cover_with_ellipse(int64_t[:, ::1] top, int64_t mark, float x, float y, float rx, float ry,
                                    float cosine, float sine) noexcept nogil:
    cdef float tall = rx * rx * sine * sine + ry * ry * cosine * cosine
    cdef float lean = (rx * rx - ry * ry) * sine * cosine / tall, breadth = rx * ry / tall
    cdef float dy, half, middle
    cdef int row, column
    cdef int64_t* samples
    for row in range(max(<int>(y - sqrtf(tall) + 1), 0), min(<int>(y + sqrtf(tall)) + 1, top.shape[0])):
        dy, samples = row - y, &top[row, 0]
        half, middle = breadth * sqrtf(upper(tall - dy * dy, 0)), x + lean * dy
        for column in range(max(<int>(middle - half + 1), 0), min(<int>(middle + half + 1), top.shape[1])):
            samples[column] = max(samples[column], mark)


cdef inline void cover_with_brick(int64_t[:, ::1] top, int64_t mark, float x, float y, float rx, float ry,
                                  float cosine, float sine) noexcept nogil:
    cdef float wide = rx * fabsf(cosine) + ry * fabsf(sine), tall = rx * fabsf(sine) + ry * fabsf(cosine)
    cdef float dx, dy
    cdef int row, column
    for row in range(max(<int>(y - tall + 1), 0), min(<int>(y + tall) + 1, top.shape[0])):
        for column in range(max(<int>(x - wide + 1), 0), min(<int>(x + wide) + 1, top.shape[1])):
            dx, dy = column - x, row - y
            if brick_depth(dx * cosine + dy * sine, dy * cosine - dx * sine, rx, ry) > 0:
                top[row, column] = max(top[row, column], mark)


def sum_visible(const float[:, ::1] dots, const int[::1] heights, const unsigned char[:, :, ::1] picture,
                int zoom, bint bricks):
    """For each dot, sum over the samples where it is on top: 1, the column, the row, red, green and blue.

    `dots` are in the picture's pixels, each of which is sampled zoom x zoom times. Of two
    that are equally high, the later is on top.
    """
    require_shape("picture", picture, (ANY, ANY, 3))
    require_grid("the zoomed picture", picture.shape[0] * zoom, picture.shape[1] * zoom)
    require_ellipses(dots, FARTHEST // zoom)
    require_shape("heights", heights, (dots.shape[0],))
    require_within("heights", heights, 0, MOST_CELLS)
    cdef int height = picture.shape[0] * zoom, width = picture.shape[1] * zoom
    cdef int64_t[:, ::1] top = np.zeros((height, width), np.int64)
    cdef int64_t[:, ::1] sums = np.zeros((dots.shape[0] + 1, 6), np.int64)  # the first is the ground's
    cdef const int[::1] picture_column = (np.arange(width) // zoom).astype(np.intc)
    cdef int i, row, column, c
    cdef float x, y, rx, ry, cosine, sine
    cdef int64_t mark
    cdef int64_t* own
    cdef const unsigned char* pixels
    with nogil:
        for i in range(dots.shape[0]):
            x, y = dots[i, X] * zoom - <float>0.5, dots[i, Y] * zoom - <float>0.5
            rx, ry = dots[i, RX] * zoom, dots[i, RY] * zoom
            cosine, sine = cosf(dots[i, ANGLE]), sinf(dots[i, ANGLE])
            mark = (<int64_t>heights[i] << NUMBER_BITS) + i + 1
            if bricks:
                cover_with_brick(top, mark, x, y, rx, ry, cosine, sine)
            else:
                cover_with_ellipse(top, mark, x, y, rx, ry, cosine, sine)
        for row in range(height):
            pixels = &picture[row // zoom, 0, 0]
            for column in range(width):
                own = &sums[top[row, column] & ((<int64_t>1 << NUMBER_BITS) - 1), 0]
                own[0] += 1
                own[1] += column
                own[2] += row
                for c in range(3):
                    own[3 + c] += pixels[3 * picture_column[column] + c]
    return np.asarray(sums)[1:]
