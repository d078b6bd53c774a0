"""Dots as SVG text.

Each element has a serial number in `data-dot`, by which a rerun tells it from the user's own.
"""

import numpy as np

from libc.math cimport M_PI, cos, sin, sqrt
from libc.string cimport memcmp, memcpy, strlen

include "../common/checks.pxi"
include "../common/ellipses.pxi"

cdef enum:
    MOST_BYTES_A_DOT = 384  # 12 numbers of up to 21 characters, a serial number and the fixed text

cpdef enum:
    MOST_DECIMALS = 9
    MOST_DIGITS = 18  # of a number with its decimals, so that twice it fits a long long


cdef require_dots(dots, colors, int decimals):
    require_within("decimals", decimals, 0, MOST_DECIMALS)
    require_ellipses(dots, 10.0 ** (MOST_DIGITS - decimals))
    require_shape("colors", colors, (len(dots), 3))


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
    put(out, "-")  # written over unless it is needed, which saves a branch that is hard to predict
    out += units < 0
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


cdef inline char* put_paint(char* out, const unsigned char* rgb) noexcept nogil:
    cdef const char* hexadecimal = "0123456789abcdef"
    cdef int c
    out = put(out, 'style="fill:#')
    for c in range(3):
        out[0], out[1] = hexadecimal[rgb[c] >> 4], hexadecimal[rgb[c] & 15]
        out += 2
    return put(out, ';stroke:none"')


def paths(const float[:, ::1] dots, const unsigned char[:, ::1] colors, int decimals):
    """One <path> a run of one colour. Each dot is two half ellipses, end to end."""
    require_dots(dots, colors, decimals)
    cdef unsigned char[::1] text = np.empty(dots.shape[0] * MOST_BYTES_A_DOT + 1, np.uint8)
    cdef char* start = <char*>&text[0]
    cdef char* out = start
    cdef double unit = 10.0 ** decimals, turn
    cdef long long degrees, dx, dy, rx, ry
    cdef int i, length
    cdef const char* arc
    with nogil:
        for i in range(dots.shape[0]):
            if i == 0 or memcmp(&colors[i, 0], &colors[i - 1, 0], 3):
                out = put(put_paint(put(out, "<path "), &colors[i, 0]), ' data-dot="')
                out = put_number(out, i, 0, '" d="')
            degrees = rounded(dots[i, ANGLE] * 180 / M_PI)
            turn = degrees * M_PI / 180
            dx = rounded(2 * unit * dots[i, RX] * cos(turn))
            dy = rounded(2 * unit * dots[i, RX] * sin(turn))
            # Rounded down: radii a hair too small are scaled to fit, but a hair too large
            # would flatten the dot visibly.
            rx = max(<long long>(sqrt(<double>dx * dx + <double>dy * dy) / 2), 1)
            ry = max(rounded(rx * dots[i, RY] / dots[i, RX]), 1) if dots[i, RX] > 0 else 1
            out = put(out, "M")
            out = put_number(out, rounded(dots[i, X] * unit - dx / 2.0), decimals, " ")
            out = put_number(out, rounded(dots[i, Y] * unit - dy / 2.0), decimals, "")
            arc = out
            out = put(out, "a")
            out = put_number(out, rx, decimals, " ")
            out = put_number(out, ry, decimals, " ")
            out = put_number(out, degrees, 0, " 0 1 ")
            length = out - arc
            out = put_number(out, dx, decimals, " ")
            out = put_number(out, dy, decimals, "")
            memcpy(out, arc, length)
            out = put_number(out + length, -dx, decimals, " ")
            out = put_number(out, -dy, decimals, "z")
            if i + 1 == dots.shape[0] or memcmp(&colors[i, 0], &colors[i + 1, 0], 3):
                out = put(out, '"/>\n')
    return start[:out - start]


def ellipses(const float[:, ::1] dots, const unsigned char[:, ::1] colors, int decimals):
    """One <ellipse> element a dot."""
    require_dots(dots, colors, decimals)
    cdef unsigned char[::1] text = np.empty(dots.shape[0] * MOST_BYTES_A_DOT + 1, np.uint8)
    cdef char* start = <char*>&text[0]
    cdef char* out = start
    cdef double unit = 10.0 ** decimals
    cdef long long x, y
    cdef int i
    with nogil:
        for i in range(dots.shape[0]):
            x, y = rounded(dots[i, X] * unit), rounded(dots[i, Y] * unit)
            out = put(out, '<ellipse cx="')
            out = put_number(out, x, decimals, '" cy="')
            out = put_number(out, y, decimals, '" rx="')
            out = put_number(out, rounded(dots[i, RX] * unit), decimals, '" ry="')
            out = put_number(out, rounded(dots[i, RY] * unit), decimals, '" transform="rotate(')
            out = put_number(out, rounded(dots[i, ANGLE] * 180 / M_PI), 0, " ")
            out = put_number(out, x, decimals, " ")
            out = put_number(out, y, decimals, ')" ')
            out = put(put_paint(out, &colors[i, 0]), ' data-dot="')
            out = put_number(out, i, 0, '"/>')
    return start[:out - start]
