# cython: language_level=3, boundscheck=False, wraparound=False, cdivision=True, initializedcheck=False
"""Dots as SVG text. Rows of `dots` are x, y, rx, ry and angle in radians."""

import numpy as np

from libc.math cimport M_PI, cos, sin, sqrt
from libc.string cimport memcpy, strlen

cdef enum:
    MOST_BYTES_A_DOT = 256


cdef inline long long rounded(double value) noexcept nogil:
    return <long long>(value + (0.5 if value >= 0 else -0.5))


cdef inline char* put(char* out, const char* text) noexcept nogil:
    memcpy(out, text, strlen(text))
    return out + strlen(text)


cdef inline char* put_number(char* out, long long units, int decimals, const char* after) noexcept nogil:
    """Write units / 10**decimals."""
    cdef char digits[24]
    cdef int count = 0
    cdef unsigned long long left = -units if units < 0 else units
    if units < 0:
        out = put(out, "-")
    while left or count <= decimals:
        digits[count] = 48 + left % 10
        left //= 10
        count += 1
    while count:
        if count == decimals:
            out = put(out, ".")
        count -= 1
        out[0] = digits[count]
        out += 1
    return put(out, after)


def arcs(const float[:, ::1] dots, int decimals):
    """Path data: each dot is two half ellipses between the ends of its long axis."""
    cdef unsigned char[::1] text = np.empty(dots.shape[0] * MOST_BYTES_A_DOT + 1, np.uint8)
    cdef char* start = <char*>&text[0]
    cdef char* out = start
    cdef double unit = 10.0 ** decimals, turn
    cdef long long degrees, dx, dy, rx, ry
    cdef int i, half
    with nogil:
        for i in range(dots.shape[0]):
            degrees = rounded(dots[i, 4] * 180 / M_PI)
            turn = degrees * M_PI / 180
            dx = rounded(2 * unit * dots[i, 2] * cos(turn))
            dy = rounded(2 * unit * dots[i, 2] * sin(turn))
            # Rounded down: radii a hair too small are scaled to fit, but a hair too large
            # would flatten the dot visibly.
            rx = max(<long long>(sqrt(<double>(dx * dx + dy * dy)) / 2), 1)
            ry = max(rounded(rx * dots[i, 3] / dots[i, 2]), 1)
            out = put(out, "M")
            out = put_number(out, rounded(dots[i, 0] * unit - dx / 2.0), decimals, " ")
            out = put_number(out, rounded(dots[i, 1] * unit - dy / 2.0), decimals, "")
            for half in range(2):
                out = put(out, "a")
                out = put_number(out, rx, decimals, " ")
                out = put_number(out, ry, decimals, " ")
                out = put_number(out, degrees, 0, " 0 1 ")
                out = put_number(out, -dx if half else dx, decimals, " ")
                out = put_number(out, -dy if half else dy, decimals, "")
            out = put(out, "z")
    return start[:out - start]


def ellipses(const float[:, ::1] dots, const unsigned char[:, ::1] colors, int decimals):
    """One <ellipse> element a dot."""
    cdef unsigned char[::1] text = np.empty(dots.shape[0] * MOST_BYTES_A_DOT + 1, np.uint8)
    cdef char* start = <char*>&text[0]
    cdef char* out = start
    cdef const char* hexadecimal = "0123456789abcdef"
    cdef double unit = 10.0 ** decimals
    cdef long long x, y
    cdef int i, c
    with nogil:
        for i in range(dots.shape[0]):
            x, y = rounded(dots[i, 0] * unit), rounded(dots[i, 1] * unit)
            out = put(out, '<ellipse cx="')
            out = put_number(out, x, decimals, '" cy="')
            out = put_number(out, y, decimals, '" rx="')
            out = put_number(out, rounded(dots[i, 2] * unit), decimals, '" ry="')
            out = put_number(out, rounded(dots[i, 3] * unit), decimals, '" transform="rotate(')
            out = put_number(out, rounded(dots[i, 4] * 180 / M_PI), 0, " ")
            out = put_number(out, x, decimals, " ")
            out = put_number(out, y, decimals, ')" style="fill:#')
            for c in range(3):
                out[0], out[1] = hexadecimal[colors[i, c] >> 4], hexadecimal[colors[i, c] & 15]
                out += 2
            out = put(out, ';stroke:none"/>')
    return start[:out - start]
