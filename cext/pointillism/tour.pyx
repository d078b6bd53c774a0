"""A short route through points, for a plotter's pen."""

import numpy as np

from libc.math cimport sqrtf

include "../common/checks.pxi"

cdef enum:
    # Set by timing: a window is EFFORT over the number of stops, so short routes are searched further.
    LEAST_WINDOW = 24
    MOST_WINDOW = 400
    EFFORT = 500_000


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
    """Shorten the route in place by 2-opt moves and by moving single stops, among those that are close along it."""
    require_shape("points", points, (ANY, 2))
    require_shape("route", route, (ANY,))
    require_within("route", route, 0, points.shape[0] - 1)
    cdef int count = route.shape[0], window = min(max(<int>EFFORT // max(count, 1), <int>LEAST_WINDOW), <int>MOST_WINDOW)
    cdef int sweep, i, j
    cdef float leg, new_leg
    with nogil:
        for sweep in range(2):
            for i in range(count - 3):
                leg = gap(points, route[i], route[i + 1])
                for j in range(i + 2, min(i + window, count - 1)):
                    new_leg = gap(points, route[i], route[j])
                    if (new_leg + gap(points, route[i + 1], route[j + 1])
                            < leg + gap(points, route[j], route[j + 1])):
                        reverse(&route[i + 1], &route[j])
                        leg = new_leg
            for i in range(1, count - 1):
                move_stop(points, route, i, window)


cdef inline void reverse(int* first, int* last) noexcept nogil:
    while first < last:
        first[0], last[0] = last[0], first[0]
        first, last = first + 1, last - 1


cdef inline void move_stop(const float[:, ::1] points, int[::1] route, int i, int window) noexcept nogil:
    """To the leg nearby where it makes the least detour."""
    cdef int stop = route[i], best = i, j
    cdef float least = (gap(points, route[i - 1], stop) + gap(points, stop, route[i + 1])
                        - gap(points, route[i - 1], route[i + 1]))
    cdef int first = max(i - window, 0)
    cdef float there, back = gap(points, stop, route[first]), detour
    for j in range(first, min(i + window, route.shape[0] - 1)):
        there, back = back, gap(points, stop, route[j + 1])
        if j == i or j == i - 1:
            continue
        detour = there + back - gap(points, route[j], route[j + 1])
        if detour < least:
            least, best = detour, j + (j < i)
    while i != best:
        j = i + 1 if best > i else i - 1
        route[i], route[j] = route[j], route[i]
        i = j
