# sRGB (0..1), linear light and CIELAB (D65). Curves are tabulated, as pow() would dominate.

cdef enum:
    CURVE_KNOTS = 4096

cdef float DECODE[CURVE_KNOTS]
cdef float ENCODE[CURVE_KNOTS]
cdef float CUBE_ROOT[CURVE_KNOTS]


cdef void tabulate_curves() noexcept:
    cdef int knot
    cdef double t
    for knot in range(CURVE_KNOTS):
        t = knot / (CURVE_KNOTS - 1.0)
        DECODE[knot] = t / 12.92 if t <= 0.04045 else ((t + 0.055) / 1.055) ** 2.4
        ENCODE[knot] = t * 12.92 if t <= 0.0031308 else 1.055 * t ** (1 / 2.4) - 0.055
        CUBE_ROOT[knot] = t ** (1 / 3.0) if t > 216 / 24389.0 else t * 841 / 108.0 + 4 / 29.0


tabulate_curves()

cdef float[9] LINEAR_TO_XYZ = [
    0.433950, 0.376210, 0.189840, 0.212673, 0.715152, 0.072175, 0.017757, 0.109468, 0.872775]


cdef inline void multiply(const float* matrix, const float* vector, float* out) noexcept nogil:
    cdef int i
    for i in range(3):
        out[i] = (matrix[3 * i] * vector[0] + matrix[3 * i + 1] * vector[1]
                  + matrix[3 * i + 2] * vector[2])


cdef inline void apply_curve(const float* curve, const float* values, float* out) noexcept nogil:
    cdef int i
    for i in range(3):
        out[i] = interpolate(curve, CURVE_KNOTS, values[i])


cdef inline void linear_to_lab(const float* linear, float* lab) noexcept nogil:
    cdef float f[3]
    multiply(LINEAR_TO_XYZ, linear, f)
    apply_curve(CUBE_ROOT, f, f)
    lab[0] = 116 * f[1] - 16
    lab[1] = 500 * (f[0] - f[1])
    lab[2] = 200 * (f[1] - f[2])
