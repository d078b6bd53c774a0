# Inputs and layers of the composition factor, a small network over the whole colouring.

cdef enum:
    INPUTS = 16
    WIDTH = 32
    POOLS = 3


cdef inline void tone_inputs(const Color* color, float* out) noexcept nogil:
    out[0] = (color.lab[0] - 60) / 25
    out[1] = color.lab[1] / 25
    out[2] = (color.lab[2] - 10) / 25
    out[3] = (color.chroma - 30) / 20


cdef inline void group_inputs(const Color* color, float* out) noexcept nogil:
    cdef int i
    tone_inputs(color, out)
    out[4] = 4 * color.unary[1] - 2
    out[5] = 5 * color.unary[2] - 2
    out[6] = 4 * color.hsv[1] - 2
    out[7] = 4 * color.hsv[2] - 3
    out[8] = 2 * color.lab[1] / (color.chroma + 8)
    out[9] = 2 * color.lab[2] / (color.chroma + 8)
    for i in range(INPUTS - 10):
        out[10 + i] = 3 * color.name[i]


cdef inline void pair_inputs(const Color* a, const Color* b, const float* pairwise, float* out) noexcept nogil:
    tone_inputs(a, out)
    tone_inputs(b, out + 4)
    out[8] = 7 * pairwise[0] - 2
    out[9] = 5 * pairwise[1] - <float>1.5
    out[10] = 5 * pairwise[2] - <float>1.5
    out[11] = 3 * pairwise[3] - 2
    out[12] = 3 * pairwise[4] - 1
    out[13] = 5 / (1 + 15 * pairwise[0]) - <float>1.2
    out[14] = fabsf(a.chroma - b.chroma) / 15 - <float>1.3
    out[15] = 2 * (a.lab[1] * b.lab[1] + a.lab[2] * b.lab[2]) / ((a.chroma + 5) * (b.chroma + 5))


cdef inline void layer(const float* inputs, int count, const float* weights, const float* bias,
                       float* out) noexcept nogil:
    cdef float total[WIDTH]
    cdef int i, j
    for j in range(WIDTH):
        total[j] = bias[j]
    for i in range(count):
        for j in range(WIDTH):
            total[j] += inputs[i] * weights[i * WIDTH + j]
    for j in range(WIDTH):
        out[j] = upper(total[j], 0)


cdef inline void add_to_pools(float* pools, const float* shares, const float* units, float sign) noexcept nogil:
    cdef float scaled[WIDTH]
    cdef float share
    cdef int i, j
    for j in range(WIDTH):
        scaled[j] = sign * units[j]
    for i in range(POOLS):
        share = shares[i]
        for j in range(WIDTH):
            pools[i * WIDTH + j] += share * scaled[j]
