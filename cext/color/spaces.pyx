"""Colour space conversions over rows of three floats."""

include "../common/checks.pxi"
include "../common/numeric.pxi"
include "../common/lab.pxi"

cdef float[9] XYZ_TO_LINEAR = [
    3.079955, -1.537139, -0.542816, -0.921258, 1.876011, 0.045247, 0.052887, -0.204026, 1.151139]


cdef require_colors(colors, out):
    require_shape("colors", colors, (ANY, 3))
    require_shape("out", out, np.shape(colors))


def srgb_to_linear(const float[:, ::1] srgb, float[:, ::1] out):
    require_colors(srgb, out)
    cdef Py_ssize_t i
    with nogil:
        for i in range(srgb.shape[0]):
            apply_curve(DECODE, &srgb[i, 0], &out[i, 0])


def linear_to_srgb(const float[:, ::1] linear, float[:, ::1] out):
    require_colors(linear, out)
    cdef Py_ssize_t i
    with nogil:
        for i in range(linear.shape[0]):
            apply_curve(ENCODE, &linear[i, 0], &out[i, 0])


def srgb_to_lab(const float[:, ::1] srgb, float[:, ::1] out):
    require_colors(srgb, out)
    cdef Py_ssize_t i
    cdef float linear[3]
    with nogil:
        for i in range(srgb.shape[0]):
            apply_curve(DECODE, &srgb[i, 0], linear)
            linear_to_lab(linear, &out[i, 0])


def lab_to_srgb(const float[:, ::1] lab, float[:, ::1] out):
    require_colors(lab, out)
    cdef Py_ssize_t i
    cdef int c
    cdef float f[3]
    cdef float linear[3]
    with nogil:
        for i in range(lab.shape[0]):
            f[1] = (lab[i, 0] + 16) / 116
            f[0] = f[1] + lab[i, 1] / 500
            f[2] = f[1] - lab[i, 2] / 200
            for c in range(3):
                f[c] = f[c] * f[c] * f[c] if f[c] * 29 > 6 else (f[c] * 29 - 4) * 108 / 24389
            multiply(XYZ_TO_LINEAR, f, linear)
            apply_curve(ENCODE, linear, &out[i, 0])
