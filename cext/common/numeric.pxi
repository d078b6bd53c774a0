# Scalar helpers. The comparisons compile to single instructions, which fminf does not.

cdef inline float lower(float a, float b) noexcept nogil:
    return a if a < b else b


cdef inline float upper(float a, float b) noexcept nogil:
    return a if a > b else b


cdef inline float clamp(float value, float low, float high) noexcept nogil:
    return lower(upper(value, low), high)


cdef inline float interpolate(const float* table, int knots, float position) noexcept nogil:
    """Read a table whose knots are spread evenly over 0..1."""
    cdef float scaled = clamp(position, 0, 1) * (knots - 1)
    cdef int knot = min(<int>scaled, knots - 2)
    return table[knot] + (scaled - knot) * (table[knot + 1] - table[knot])
