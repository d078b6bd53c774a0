"""A short route through points, for a plotter's pen."""

import numpy as np

from libc.math cimport sqrtf

include "../common/checks.pxi"

cdef enum:
    WINDOW = 24


def hilbert_walk(int height, int width):
    """The flat indices of a grid's cells, in the order of a Hilbert curve."""
    require_grid("the grid", height, width)
    cdef int[::1] cells = np.empty(height * width, np.intc)
    cdef int side = 1
    while side < max(height, width):
        side *= 2
    walk_square(&cells[0], 0, 0, 1, 0, 0, 1, side, height, width)
    return np.asarray(cells)


cdef int* walk_square(int* out, int x, int y, int ax, int ay, int bx, int by, int side,
                      int height, int width) noexcept nogil:
    """From corner (x, y), along unit axes a and b, ending at the far end of a."""
    cdef int half = side // 2
    if min(x, x + (ax + bx) * (side - 1)) >= width or min(y, y + (ay + by) * (side - 1)) >= height:
        return out
    if side == 1:
        out[0] = y * width + x
        return out + 1
    out = walk_square(out, x, y, bx, by, ax, ay, half, height, width)
    out = walk_square(out, x + bx * half, y + by * half, ax, ay, bx, by, half, height, width)
    out = walk_square(out, x + (ax + bx) * half, y + (ay + by) * half, ax, ay, bx, by, half, height, width)
    return walk_square(out, x + ax * (side - 1) + bx * (half - 1), y + ay * (side - 1) + by * (half - 1),
                       -bx, -by, -ax, -ay, half, height, width)


cdef inline float gap(const float[:, ::1] points, int a, int b) noexcept nogil:
    cdef float dx = points[a, 0] - points[b, 0], dy = points[a, 1] - points[b, 1]
    return sqrtf(dx * dx + dy * dy)


def uncross(const float[:, ::1] points, int[::1] route):
    """Shorten the route in place by 2-opt moves among stops that are close along it."""
    require_shape("points", points, (ANY, 2))
    require_shape("route", route, (ANY,))
    require_within("route", route, 0, points.shape[0] - 1)
    cdef int sweep, i, j, a, b
    cdef float leg, new_leg
    with nogil:
        for sweep in range(2):
            for i in range(route.shape[0] - 3):
                leg = gap(points, route[i], route[i + 1])
                for j in range(i + 2, min(i + WINDOW, route.shape[0] - 1)):
                    new_leg = gap(points, route[i], route[j])
                    if (new_leg + gap(points, route[i + 1], route[j + 1])
                            < leg + gap(points, route[j], route[j + 1])):
                        a, b = i + 1, j
                        while a < b:
                            route[a], route[b] = route[b], route[a]
                            a, b = a + 1, b - 1
                        leg = new_leg
