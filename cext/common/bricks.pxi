# A brick is a rectangle with eased corners. rx and ry are half its sides.

from libc.math cimport fabsf, sqrtf


cdef inline float corner_radius(float rx, float ry) noexcept nogil:
    """Set by eye, to look like the mark of a flat brush."""
    return <float>0.6 * min(rx, ry)


cdef inline float brick_depth(float u, float v, float rx, float ry) noexcept nogil:
    """How far inside the outline a point is, that lies `u` along the brick and `v` across it."""
    cdef float corner = corner_radius(rx, ry)
    u, v = fabsf(u) - rx + corner, fabsf(v) - ry + corner
    return corner - (sqrtf(u * u + v * v) if u > 0 and v > 0 else max(u, v))
