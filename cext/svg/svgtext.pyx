"""Dots as SVG text.

Each element has a serial number in `data-dot`, by which a rerun tells it from the user's own.
"""

import numpy as np

from libc.math cimport M_PI, cos, cosf, sin, sinf, sqrt
from libc.string cimport memcmp, memcpy, strlen

include "../common/bricks.pxi"
include "../common/checks.pxi"
include "../common/ellipses.pxi"

cdef enum:
    MOST_BYTES_A_DOT = 640  # 24 numbers of up to 21 characters, a serial number and the fixed text

cdef double CHORD = 0.25  # radii; it cuts less than a hundredth of one from the dot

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


cdef char* put_digits(char* out, long long units, int decimals) noexcept nogil:
    cdef unsigned long long left = -units if units < 0 else units, beyond = 10
    cdef int count = 1, place
    out[0] = b"-"  # written over unless it is needed, which saves a branch that is hard to predict
    out += units < 0
    while left >= beyond:
        count, beyond = count + 1, beyond * 10
    cdef int whole = max(count - decimals, 1)
    out[whole] = b"."
    for place in range(whole + decimals, whole, -1):
        out[place], left = 48 + left % 10, left // 10
    for place in range(whole - 1, -1, -1):
        out[place], left = 48 + left % 10, left // 10
    return out + whole + decimals + (decimals > 0)


cdef inline char* put_number(char* out, long long units, int decimals, const char* after) noexcept nogil:
    """Write units / 10**decimals."""
    return put(put_digits(out, units, decimals), after)


cdef inline char* put_paint(char* out, const unsigned char* rgb) noexcept nogil:
    cdef const char* hexadecimal = "0123456789abcdef"
    cdef int c
    out = put(out, 'style="fill:#')
    for c in range(3):
        out[0], out[1] = hexadecimal[rgb[c] >> 4], hexadecimal[rgb[c] & 15]
        out += 2
    return put(out, ';stroke:none"')


cdef inline char* put_pair(char* out, long long x, long long y, int decimals, const char* after) noexcept nogil:
    return put_number(put_number(out, x, decimals, " "), y, decimals, after)


cdef inline char* put_ellipse_outline(char* out, const float* dot, double unit, int decimals) noexcept nogil:
    """One arc nearly all round, closed by a level chord at the bottom. Two would cost Inkscape twice as much."""
    cdef long long degrees = rounded(dot[<int>ANGLE] * 180 / M_PI)
    cdef long long rx = max(rounded(dot[<int>RX] * unit), 1), ry = max(rounded(dot[<int>RY] * unit), 1)
    cdef double cosine = cosf(degrees % 360 * M_PI / 180), sine = sinf(degrees % 360 * M_PI / 180)
    cdef double along = <double>rx * rx, across = <double>ry * ry
    # Half its height, half its width through the centre, and how far its lowest point is to the right.
    cdef double tall = sqrt(along * sine * sine + across * cosine * cosine), wide = <double>rx * ry / tall
    cdef double lean = (along - across) * sine * cosine / tall
    # The start follows from the rounded numbers, so that a reader finds the true centre.
    cdef long long chord = max(rounded(CHORD * wide), 1)
    cdef double depth = sqrt(1 - (chord / wide) * (chord / wide) / 4)
    out = put_pair(put(out, "M"), rounded(dot[<int>X] * unit + depth * lean - chord / 2.0),
                   rounded(dot[<int>Y] * unit + depth * tall), decimals, "a")
    out = put_number(put_pair(out, rx, ry, decimals, " "), degrees, 0, " 1 1 ")
    return put_number(out, chord, decimals, " 0z")


cdef inline char* put_brick_outline(char* out, const float* dot, double unit, int decimals) noexcept nogil:
    """Four corners, each a quadratic curve, and the sides between them."""
    cdef double dx = unit * cos(dot[<int>ANGLE]), dy = unit * sin(dot[<int>ANGLE])
    cdef double ahead = dot[<int>RX], aside = dot[<int>RY], corner = corner_radius(dot[<int>RX], dot[<int>RY])
    cdef long long x, y, last_x = 0, last_y = 0, step_x, step_y
    cdef int side
    for side in range(4):
        # Steps are between rounded places, so that errors do not add up.
        x = rounded(dot[<int>X] * unit + (ahead - corner) * dx + aside * dy)
        y = rounded(dot[<int>Y] * unit + (ahead - corner) * dy - aside * dx)
        step_x, step_y = rounded(corner * (dx - dy)), rounded(corner * (dy + dx))
        out = put_pair(put(out, "l") if side else put(out, "M"), x - last_x, y - last_y, decimals, "q")
        out = put_pair(out, rounded(corner * dx), rounded(corner * dy), decimals, " ")
        out = put_pair(out, step_x, step_y, decimals, "")
        last_x, last_y = x + step_x, y + step_y
        dx, dy, ahead, aside = -dy, dx, aside, ahead
    return put(out, "z")


cdef inline char* put_ellipse(char* out, const float* dot, double unit, int decimals) noexcept nogil:
    out = put_number(put(out, '<ellipse cx="'), rounded(dot[<int>X] * unit), decimals, '" cy="')
    out = put_number(out, rounded(dot[<int>Y] * unit), decimals, '" rx="')
    out = put_number(out, rounded(dot[<int>RX] * unit), decimals, '" ry="')
    return put_number(out, rounded(dot[<int>RY] * unit), decimals, '"')


cdef inline char* put_rect(char* out, const float* dot, double unit, int decimals) noexcept nogil:
    cdef long long rx = rounded(dot[<int>RX] * unit), ry = rounded(dot[<int>RY] * unit)
    out = put_number(put(out, '<rect x="'), rounded(dot[<int>X] * unit) - rx, decimals, '" y="')
    out = put_number(out, rounded(dot[<int>Y] * unit) - ry, decimals, '" width="')
    out = put_number(out, 2 * rx, decimals, '" height="')
    out = put_number(out, 2 * ry, decimals, '" ry="')
    return put_number(out, rounded(corner_radius(dot[<int>RX], dot[<int>RY]) * unit), decimals, '"')


def paths(const float[:, ::1] dots, const unsigned char[:, ::1] colors, int decimals, bint bricks=False):
    """One <path> a run of one colour."""
    require_dots(dots, colors, decimals)
    cdef unsigned char[::1] text = np.empty(dots.shape[0] * MOST_BYTES_A_DOT + 1, np.uint8)
    cdef char* start = <char*>&text[0]
    cdef char* out = start
    cdef double unit = 10.0 ** decimals
    cdef int i
    with nogil:
        for i in range(dots.shape[0]):
            if i == 0 or memcmp(&colors[i, 0], &colors[i - 1, 0], 3):
                out = put(put_paint(put(out, "<path "), &colors[i, 0]), ' data-dot="')
                out = put_number(out, i, 0, '" d="')
            if bricks:
                out = put_brick_outline(out, &dots[i, 0], unit, decimals)
            else:
                out = put_ellipse_outline(out, &dots[i, 0], unit, decimals)
            if i + 1 == dots.shape[0] or memcmp(&colors[i, 0], &colors[i + 1, 0], 3):
                out = put(out, '"/>\n')
    return start[:out - start]


def strokes(const double[:, ::1] starts, list lines, int decimals):
    """Path data: a move to each start, and then the text that is given for it."""
    require_within("decimals", decimals, 0, MOST_DECIMALS)
    require_shape("starts", starts, (len(lines), 2))
    cdef double unit = 10.0 ** decimals
    require_within("starts", starts, -10.0 ** <int>MOST_DIGITS / unit, 10.0 ** <int>MOST_DIGITS / unit)
    cdef bytes line
    cdef unsigned char[::1] text = np.empty(len(lines) * MOST_BYTES_A_DOT + sum(map(len, lines)) + 1, np.uint8)
    cdef char* start = <char*>&text[0]
    cdef char* out = start
    cdef int i
    for i, line in enumerate(lines):
        out = put_pair(put(out, "M"), rounded(starts[i, 0] * unit), rounded(starts[i, 1] * unit), decimals, line)
    return start[:out - start]


def elements(const float[:, ::1] dots, const unsigned char[:, ::1] colors, int decimals, bint bricks=False):
    """One <ellipse> or <rect> element a dot."""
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
            if bricks:
                out = put_rect(out, &dots[i, 0], unit, decimals)
            else:
                out = put_ellipse(out, &dots[i, 0], unit, decimals)
            out = put(out, ' transform="rotate(')
            out = put_number(out, rounded(dots[i, ANGLE] * 180 / M_PI), 0, " ")
            out = put_number(out, x, decimals, " ")
            out = put_number(out, y, decimals, ')" ')
            out = put(put_paint(out, &colors[i, 0]), ' data-dot="')
            out = put_number(out, i, 0, '"/>')
    return start[:out - start]
