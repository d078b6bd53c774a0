"""Antialiased ellipses and bricks on a premultiplied RGBA canvas."""

from libc.math cimport cosf, sinf, sqrtf

include "../common/bricks.pxi"
include "../common/checks.pxi"
include "../common/ellipses.pxi"
include "../common/numeric.pxi"

cdef double THINNEST = 0.7  # radius: half a pixel's diagonal, so that a dot always reaches a pixel


cdef inline float ellipse_depth(float u, float v, float rx, float ry) noexcept nogil:
    """About how far inside the outline a point is."""
    if rx == ry:
        return rx - sqrtf(u * u + v * v)
    u, v = u / rx, v / ry
    cdef float radius = sqrtf(u * u + v * v) + <float>1e-6
    cdef float slope = sqrtf(u * u / (rx * rx) + v * v / (ry * ry)) + <float>1e-9
    return (1 - radius) * radius / slope


def draw_dots(const float[:, ::1] dots, const unsigned char[:, ::1] colors, int first, int last,
              unsigned char[:, :, ::1] canvas, bint bricks=False):
    """Paint rows first..last. `dots` are in pixels."""
    require_ellipses(dots, FARTHEST)
    require_shape("colors", colors, (dots.shape[0], 3))
    require_shape("canvas", canvas, (SOME, SOME, 4))
    require_rows(first, last, canvas.shape[0])
    cdef int i, row, column, c, level
    cdef float x, y, rx, ry, reach, cosine, sine, u, v, depth, faintness, cover
    cdef unsigned char* pixel
    with nogil:
        for i in range(dots.shape[0]):
            x, y = dots[i, X] - <float>0.5, dots[i, Y] - <float>0.5
            # A dot thinner than a pixel is drawn wider and fainter, with the same amount of paint.
            rx, ry = upper(dots[i, RX], THINNEST), upper(dots[i, RY], THINNEST)
            faintness = dots[i, RX] * dots[i, RY] / (rx * ry + <float>(1 / 12.0))
            if dots[i, RY] > THINNEST:
                faintness *= 1 + <float>(1 / 12.0) / (rx * ry)
            reach = (sqrtf(rx * rx + ry * ry) if bricks else upper(rx, ry)) + <float>0.5
            if y + reach < first or y - reach > last:
                continue
            cosine, sine = cosf(dots[i, ANGLE]), sinf(dots[i, ANGLE])
            for row in range(max(<int>(y - reach + 1), first), min(<int>(y + reach) + 1, last)):
                for column in range(max(<int>(x - reach + 1), 0), min(<int>(x + reach) + 1, canvas.shape[1])):
                    u = (column - x) * cosine + (row - y) * sine
                    v = (row - y) * cosine - (column - x) * sine
                    depth = brick_depth(u, v, rx, ry) if bricks else ellipse_depth(u, v, rx, ry)
                    cover = faintness * lower(<float>0.5 + depth, 1)
                    if cover > 0:
                        pixel = &canvas[row, column, 0]
                        for c in range(4):
                            level = colors[i, c] if c < 3 else 255
                            pixel[c] = <unsigned char>(pixel[c] + cover * (level - pixel[c]) + <float>0.5)


def print_plate(unsigned char[:, :, ::1] plate, int first, int last, unsigned char[:, :, ::1] canvas):
    """Multiply rows first..last of the canvas by the plate's, as CSS does, and wipe the plate's."""
    require_shape("canvas", canvas, (SOME, SOME, 4))
    require_shape("plate", plate, (canvas.shape[0], canvas.shape[1], 4))
    require_rows(first, last, canvas.shape[0])
    cdef int row, column, c, bare, unpainted
    cdef unsigned char* ink
    cdef unsigned char* pixel
    with nogil:
        for row in range(first, last):
            for column in range(canvas.shape[1]):
                ink, pixel = &plate[row, column, 0], &canvas[row, column, 0]
                if ink[3] == 0:
                    continue
                bare, unpainted = 255 - ink[3], 255 - pixel[3]
                for c in range(4):
                    pixel[c] = (ink[c] * (pixel[c] + unpainted) + pixel[c] * bare + 127) // 255
                    ink[c] = 0
