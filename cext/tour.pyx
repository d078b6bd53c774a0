# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
"""A short route through points, for a plotter's pen."""

import numpy as np

from libc.math cimport sqrtf

cdef enum:
    SIDE = 32768
    WINDOW = 24


def hilbert_positions(const float[:, ::1] points):
    """Where along a Hilbert curve each point of the unit square lies."""
    cdef int[::1] out = np.zeros(points.shape[0], np.intc)
    cdef int i, x, y, half, right, up
    with nogil:
        for i in range(points.shape[0]):
            x, y = <int>(points[i, 0] * (SIDE - 1)), <int>(points[i, 1] * (SIDE - 1))
            half = SIDE // 2
            while half:
                right, up = (x & half) > 0, (y & half) > 0
                out[i] += half * half * ((3 * right) ^ up)
                if not up:
                    x, y = y, x
                    if right:
                        x, y = SIDE - 1 - x, SIDE - 1 - y
                half //= 2
    return np.asarray(out)


cdef inline float gap(const float[:, ::1] points, int a, int b) noexcept nogil:
    cdef float dx = points[a, 0] - points[b, 0], dy = points[a, 1] - points[b, 1]
    return sqrtf(dx * dx + dy * dy)


def uncross(const float[:, ::1] points, int[::1] route):
    """Shorten the route in place by 2-opt moves among stops that are close along it."""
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
