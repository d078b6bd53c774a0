# SplitMix64: one word of state, so each run owns a stream whatever thread it is on.

from libc.stdint cimport uint64_t


cdef inline uint64_t random_bits(uint64_t* state) noexcept nogil:
    state[0] += 0x9E3779B97F4A7C15ULL
    cdef uint64_t bits = state[0]
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9ULL
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBULL
    return bits ^ (bits >> 31)


cdef inline float uniform(uint64_t* state) noexcept nogil:
    """In [0, 1)."""
    return <int>(random_bits(state) >> 40) * <float>(1.0 / 16777216)


cdef inline int below(uint64_t* state, int count) noexcept nogil:
    return <int>(((random_bits(state) >> 32) * <uint64_t>count) >> 32)
