# Nearest of a list of 3-D centres, which are stored channel by channel so that the loops vectorise.

from libc.string cimport memcpy


cdef inline int nearest_centre(const float* centres, int count, const float* point, int* bits) noexcept nogil:
    cdef int i, best = 0x7FFFFFFF
    cdef float a, b, c, squared
    cdef float x = point[0], y = point[1], z = point[2]
    for i in range(count):
        a, b, c = centres[i] - x, centres[count + i] - y, centres[2 * count + i] - z
        squared = a * a + b * b + c * c
        memcpy(bits + i, &squared, 4)
    # Non-negative floats order as their bits do, and an integer minimum vectorises.
    for i in range(count):
        best = min(best, bits[i])
    for i in range(count):
        if bits[i] == best:
            return i
    return 0
