# The factors that keep a drawing readable. recolor/guides.py builds their tables, in which a
# weight of 0 leaves a group or a pair alone.

cpdef enum:
    STEP_KNOTS = 81  # of each table over a signed difference in lightness, from -100 to 100

cdef enum:
    HUE_RADIUS = 25  # the chroma at which a hue counts in full
    SOFTNESS = 10  # the Lab distance past a limit that costs 1

cdef struct GroupGuide:
    float anchor_weight, darkest, lightest, least_chroma, most_chroma
    float change_weight, wholly_new  # the latter is a Lab distance from `present`
    float present[3]

cdef struct PairGuide:
    float order[STEP_KNOTS]
    float overlay[STEP_KNOTS]
    float edges[STEP_KNOTS]
    float shading_weight, widest_tint_gap
    float kinship_weight, widest_hue_gap
    float clash_weight
    float least_contrast


cdef inline float excess(float value, float limit) noexcept nogil:
    return upper(value - limit, 0) / SOFTNESS


cdef inline void guide_node(const GroupGuide* guide, const Color* color, float* terms) noexcept nogil:
    cdef float lightness = color.lab[0]
    cdef float moved = squared_distance(color.lab, guide.present) / upper(guide.wholly_new * guide.wholly_new, 1)
    terms[ANCHORS_TERM] = -guide.anchor_weight * (
        excess(guide.darkest, lightness) + excess(lightness, guide.lightest)
        + excess(guide.least_chroma, color.chroma) + excess(color.chroma, guide.most_chroma))
    terms[CHANGE_TERM] = -guide.change_weight * upper(1 - moved, 0) * upper(1 - moved, 0)


cdef inline float tint_gap(const Color* a, const Color* b) noexcept nogil:
    """The distance in hue and chroma, with strong chromas drawn together."""
    cdef float first = 60 / (40 + a.chroma), second = 60 / (40 + b.chroma)
    cdef float da = first * a.lab[1] - second * b.lab[1], db = first * a.lab[2] - second * b.lab[2]
    return sqrtf(da * da + db * db)


cdef inline float hue_gap(const Color* a, const Color* b) noexcept nogil:
    """The chord between two hues, on a circle that shrinks as the duller colour nears grey."""
    cdef float cosine = (a.lab[1] * b.lab[1] + a.lab[2] * b.lab[2]) / (a.chroma * b.chroma + <float>1e-3)
    return lower(lower(a.chroma, b.chroma), HUE_RADIUS) * sqrtf(upper(2 - 2 * cosine, 0))


cdef inline float contrast_ratio(const Color* a, const Color* b) noexcept nogil:
    """As WCAG 2 defines it."""
    cdef float first = 0.05, second = 0.05
    cdef int i
    for i in range(3):
        first += LINEAR_TO_XYZ[3 + i] * a.linear[i]
        second += LINEAR_TO_XYZ[3 + i] * b.linear[i]
    return upper(first, second) / lower(first, second)


cdef inline void guide_edge(const PairGuide* guide, const Color* a, const Color* b, float* terms) noexcept nogil:
    cdef float step = (a.lab[0] - b.lab[0] + 100) / 200
    terms[ORDER_TERM] = interpolate(guide.order, STEP_KNOTS, step)
    terms[OVERLAYS_TERM] = interpolate(guide.overlay, STEP_KNOTS, step)
    terms[EDGES_TERM] = interpolate(guide.edges, STEP_KNOTS, step)
    terms[SHADING_TERM] = terms[KINSHIP_TERM] = terms[CLASH_TERM] = terms[TEXT_TERM] = 0
    if guide.kinship_weight:
        terms[KINSHIP_TERM] = -guide.kinship_weight * excess(hue_gap(a, b), guide.widest_hue_gap)
    if guide.clash_weight:
        # Two hues fight most when neither is clearly the lighter.
        terms[CLASH_TERM] = -guide.clash_weight * excess(hue_gap(a, b), 15) * (
            1 - <float>0.75 * lower(fabsf(a.lab[0] - b.lab[0]) / 35, 1))
    if guide.shading_weight:
        terms[SHADING_TERM] = -guide.shading_weight * excess(tint_gap(a, b), guide.widest_tint_gap)
    if guide.least_contrast:
        terms[TEXT_TERM] = lower(logf(contrast_ratio(a, b) / guide.least_contrast), 0)


# Cython checks these against the structs, on entry.
GROUP_GUIDE = np.dtype([
    ("anchor_weight", "f4"), ("darkest", "f4"), ("lightest", "f4"), ("least_chroma", "f4"),
    ("most_chroma", "f4"), ("change_weight", "f4"), ("wholly_new", "f4"), ("present", "f4", 3)])
PAIR_GUIDE = np.dtype([
    ("order", "f4", STEP_KNOTS), ("overlay", "f4", STEP_KNOTS), ("edges", "f4", STEP_KNOTS),
    ("shading_weight", "f4"), ("widest_tint_gap", "f4"),
    ("kinship_weight", "f4"), ("widest_hue_gap", "f4"), ("clash_weight", "f4"), ("least_contrast", "f4")])
