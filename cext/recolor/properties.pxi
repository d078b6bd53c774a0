# Properties of one colour (Lin et al. 5.1) and of a pair (6.1), each scaled to 0..1.

cpdef enum:
    GRID = 13  # knots a side of the tables over the RGB cube
    NAME_RANK = 16

cdef enum:
    UNARY = 3
    PAIRWISE = 5
    THEME_CHANNELS = 12
    DEFICIENCIES = 3

# Machado, Oliveira and Fernandes 2009, at full severity: protan, deutan, tritan.
cdef float[27] DEFICIENCY_MATRICES = [
    0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998,
    0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.011820, 0.042940, 0.968881,
    1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.303900]

cdef struct Color:
    unsigned char rgb[3]
    float linear[3]
    float lab[3]
    float hsv[3]
    float chroma
    float unary[UNARY]  # lightness, saturation, name saliency
    float name[NAME_RANK]  # unit vector; dot products are name similarities
    int corner[8]  # where the colour lies in tables over the RGB cube
    float corner_weight[8]
    float theme[THEME_CHANNELS]
    float simulated[DEFICIENCIES][3]


cdef inline float squared_distance(const float* a, const float* b) noexcept nogil:
    return (a[0] - b[0]) * (a[0] - b[0]) + (a[1] - b[1]) * (a[1] - b[1]) + (a[2] - b[2]) * (a[2] - b[2])


cdef inline void to_hsv(const float* rgb, float* hsv) noexcept nogil:
    cdef float high = upper(upper(rgb[0], rgb[1]), rgb[2])
    cdef float span = high - lower(lower(rgb[0], rgb[1]), rgb[2])
    cdef float sixths = 0
    if span > 0:
        if high == rgb[0]:
            sixths = (rgb[1] - rgb[2]) / span
        elif high == rgb[1]:
            sixths = 2 + (rgb[2] - rgb[0]) / span
        else:
            sixths = 4 + (rgb[0] - rgb[1]) / span
    hsv[0] = (sixths + 6 if sixths < 0 else sixths) / 6
    hsv[1] = span / high if high > 0 else 0
    hsv[2] = high


cdef inline void locate(const float* srgb, Color* color) noexcept nogil:
    cdef int cell[3]
    cdef float side[3][2]
    cdef int i
    for i in range(3):
        cell[i] = min(<int>(srgb[i] * (GRID - 1)), GRID - 2)
        side[i][1] = srgb[i] * (GRID - 1) - cell[i]
        side[i][0] = 1 - side[i][1]
    for i in range(8):
        color.corner[i] = (((cell[0] + (i >> 2)) * GRID + cell[1] + (i >> 1 & 1)) * GRID
                           + cell[2] + (i & 1))
        color.corner_weight[i] = side[0][i >> 2] * side[1][i >> 1 & 1] * side[2][i & 1]


cdef inline void read_cube(const float* table, int width, const Color* color, float* out) noexcept nogil:
    cdef int i, j
    for j in range(width):
        out[j] = 0
    for i in range(8):
        for j in range(width):
            out[j] += color.corner_weight[i] * table[color.corner[i] * width + j]


cdef void describe(const unsigned char* rgb, const float* names, Color* color) noexcept nogil:
    cdef float srgb[3]
    cdef float naming[NAME_RANK + 1]
    cdef float length = 1e-12
    cdef int i
    for i in range(3):
        color.rgb[i] = rgb[i]
        srgb[i] = rgb[i] / <float>255
    apply_curve(DECODE, srgb, color.linear)
    linear_to_lab(color.linear, color.lab)
    to_hsv(srgb, color.hsv)
    locate(srgb, color)
    read_cube(names, NAME_RANK + 1, color, naming)
    for i in range(NAME_RANK):
        length += naming[i] * naming[i]
    length = 1 / sqrtf(length)
    for i in range(NAME_RANK):
        color.name[i] = naming[i] * length
    color.chroma = sqrtf(color.lab[1] * color.lab[1] + color.lab[2] * color.lab[2])
    color.unary[0] = color.lab[0] / 100
    color.unary[1] = color.chroma / sqrtf(
        color.chroma * color.chroma + color.lab[0] * color.lab[0] + <float>0.01)
    color.unary[2] = naming[NAME_RANK]


cdef void simulate_deficiencies(Color* color) noexcept nogil:
    cdef float seen[3]
    cdef int kind, i
    for kind in range(DEFICIENCIES):
        multiply(&DEFICIENCY_MATRICES[9 * kind], color.linear, seen)
        for i in range(3):
            seen[i] = clamp(seen[i], 0, 1)
        linear_to_lab(seen, color.simulated[kind])


cdef inline void describe_pair(const Color* a, const Color* b, float* out) noexcept nogil:
    """Perceptual difference, relative lightness and saturation, chromatic difference, name similarity."""
    cdef float squared = squared_distance(a.lab, b.lab)
    cdef float lightness = a.lab[0] - b.lab[0]
    cdef float similarity = 0
    cdef int i
    for i in range(NAME_RANK):
        similarity += a.name[i] * b.name[i]
    out[0] = lower(sqrtf(squared) / 200, 1)
    out[1] = fabsf(lightness) / 100
    out[2] = fabsf(a.unary[1] - b.unary[1])
    out[3] = upper(squared - lightness * lightness, 0) / (squared + <float>1e-4)
    out[4] = clamp(similarity, 0, 1)
