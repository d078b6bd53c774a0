# Inputs and layers of the composition factor, a small network over the whole colouring.

cpdef enum:
    INPUTS = 16
    WIDTH = 32
    POOLS = 3

cdef struct Spread:
    double centre
    double width

cdef struct Scaling:
    double gain
    float offset

# Round numbers, set by hand, that bring each input near a mean of 0 and a deviation of 1.
# Every stored style's layers were fitted to them, so a change needs a new style format.
cdef Spread LIGHTNESS = Spread(60, 25)
cdef Spread GREEN_RED = Spread(0, 25)
cdef Spread BLUE_YELLOW = Spread(10, 25)
cdef Spread CHROMA = Spread(30, 20)
cdef Scaling SATURATION = Scaling(4, -2)
cdef Scaling NAME_SALIENCY = Scaling(5, -2)
cdef Scaling HSV_SATURATION = Scaling(4, -2)
cdef Scaling HSV_VALUE = Scaling(4, -3)
cdef Scaling HUE_DIRECTION = Scaling(2, 0)
cdef Scaling NAME_VECTOR = Scaling(3, 0)
cdef Scaling DIFFERENCE = Scaling(7, -2)
cdef Scaling LIGHTNESS_STEP = Scaling(5, -1.5)
cdef Scaling SATURATION_STEP = Scaling(5, -1.5)
cdef Scaling CHROMATIC_SHARE = Scaling(3, -2)
cdef Scaling NAME_SIMILARITY = Scaling(3, -1)
cdef Scaling CLOSENESS = Scaling(5, -1.2)
cdef Scaling CHROMA_STEP = Scaling(1.0 / 15, -1.3)
cdef Scaling HUE_AGREEMENT = Scaling(2, 0)

cdef enum:
    # Added to chroma, so that the hue of a near-grey counts for little: alone, and in a pair.
    GREY_CHROMA = 8
    PAIR_GREY_CHROMA = 5
    CLOSENESS_FALL = 15  # closeness halves at a difference of one over this


cdef inline float standardised(float value, Spread spread) noexcept nogil:
    return (value - spread.centre) / spread.width


cdef inline float rescaled(double value, Scaling scaling) noexcept nogil:
    return scaling.gain * value + scaling.offset


cdef inline void tone_inputs(const Color* color, float* out) noexcept nogil:
    out[0] = standardised(color.lab[0], LIGHTNESS)
    out[1] = standardised(color.lab[1], GREEN_RED)
    out[2] = standardised(color.lab[2], BLUE_YELLOW)
    out[3] = standardised(color.chroma, CHROMA)


cdef inline void group_inputs(const Color* color, float* out) noexcept nogil:
    cdef double padded_chroma = <double>color.chroma + <int>GREY_CHROMA
    cdef int i
    tone_inputs(color, out)
    out[4] = rescaled(color.unary[1], SATURATION)
    out[5] = rescaled(color.unary[2], NAME_SALIENCY)
    out[6] = rescaled(color.hsv[1], HSV_SATURATION)
    out[7] = rescaled(color.hsv[2], HSV_VALUE)
    out[8] = rescaled(color.lab[1] / padded_chroma, HUE_DIRECTION)
    out[9] = rescaled(color.lab[2] / padded_chroma, HUE_DIRECTION)
    for i in range(INPUTS - 10):
        out[10 + i] = rescaled(color.name[i], NAME_VECTOR)


cdef inline void pair_inputs(const Color* a, const Color* b, const float* pairwise, float* out) noexcept nogil:
    cdef double padded_chromas = ((<double>a.chroma + <int>PAIR_GREY_CHROMA)
                                  * (<double>b.chroma + <int>PAIR_GREY_CHROMA))
    tone_inputs(a, out)
    tone_inputs(b, out + 4)
    out[8] = rescaled(pairwise[0], DIFFERENCE)
    out[9] = rescaled(pairwise[1], LIGHTNESS_STEP)
    out[10] = rescaled(pairwise[2], SATURATION_STEP)
    out[11] = rescaled(pairwise[3], CHROMATIC_SHARE)
    out[12] = rescaled(pairwise[4], NAME_SIMILARITY)
    out[13] = rescaled(1 / (1 + <int>CLOSENESS_FALL * <double>pairwise[0]), CLOSENESS)
    out[14] = rescaled(fabsf(a.chroma - b.chroma), CHROMA_STEP)
    out[15] = rescaled((a.lab[1] * b.lab[1] + a.lab[2] * b.lab[2]) / padded_chromas, HUE_AGREEMENT)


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
