# The factor graph of one template, scored incrementally: a move recomputes only the nodes
# and edges that it touches.

cpdef enum:
    KNOTS = 33  # of each table over a property's range
    CUBES = 5  # tables over the RGB cube, in the order that `set_node` reads them

# In Lab units: how far apart neighbours, any two groups, and neighbours as the colour-blind see
# them should be; and the range of lightness and the strongest chroma that a palette should have.
cdef enum:
    VISIBLE = 15
    SEPARATE = 24
    COLOR_VISIBLE = 24
    LIGHTNESS_RANGE = 50
    ACCENT_CHROMA = 42

cdef struct Node:
    Color color
    float units[WIDTH]
    float terms[TERMS]

cdef struct Edge:
    float units[WIDTH]
    float terms[TERMS]

cdef struct Totals:
    float pools[2 * POOLS * WIDTH]
    float terms[TERMS]
    float tone[4]  # L, a, b and chroma, averaged by area
    float score

cdef struct State:
    Node* nodes
    Edge* edges
    Totals totals


cdef inline float square(float value) noexcept nogil:
    return value * value


cdef inline float shortfall(float distance, float wanted) noexcept nogil:
    cdef float missing = upper(1 - distance / wanted, 0)
    return -missing * (1 + missing) / 2


cdef inline float dullness(const Color** theme) noexcept nogil:
    """The likeliest palettes are grey and flat, though artists' palettes seldom are."""
    cdef float darkest = 100, lightest = 0, chroma = 0
    cdef int i
    for i in range(5):
        darkest, lightest = lower(darkest, theme[i].lab[0]), upper(lightest, theme[i].lab[0])
        chroma = upper(chroma, theme[i].chroma)
    return shortfall(lightest - darkest, LIGHTNESS_RANGE) + shortfall(chroma, ACCENT_CHROMA)


cdef inline void add_terms(Totals* totals, const float* terms, float sign) noexcept nogil:
    cdef int i
    for i in range(TERMS):
        totals.terms[i] += sign * terms[i]


@cython.final
cdef class Energy:
    """Holds the tables that recolor/factor_graph.py builds, and scores colourings by them."""

    cdef Describer describer
    cdef int groups, pair_count
    cdef const int[:, ::1] pairs
    cdef const int[::1] theme
    cdef const float[:, :, ::1] unary, cube, pairwise
    cdef const float[:, ::1] near, group_bias, pair_bias, group_pools, pair_pools
    cdef const float[:, ::1] group_layer, pair_layer, head_layer, tone
    cdef const float[::1] weights, compatibility, contact, head_bias, head_output, tone_areas
    cdef const GroupGuide[::1] group_guides
    cdef const PairGuide[::1] pair_guides

    def __init__(self, *, Describer describer not None,
                 weights, pairs, theme, unary, cube, pairwise, near, contact,
                 compatibility, group_layer, group_bias, group_pools, pair_layer, pair_bias,
                 pair_pools, head_layer, head_bias, head_output, tone, tone_areas,
                 group_guides, pair_guides):
        self.describer, self.weights, self.pairs, self.theme = describer, weights, pairs, theme
        self.unary, self.cube, self.pairwise = unary, cube, pairwise
        self.near, self.contact, self.compatibility = near, contact, compatibility
        self.group_layer, self.group_bias, self.group_pools = group_layer, group_bias, group_pools
        self.pair_layer, self.pair_bias, self.pair_pools = pair_layer, pair_bias, pair_pools
        self.head_layer, self.head_bias, self.head_output = head_layer, head_bias, head_output
        self.tone, self.tone_areas = tone, tone_areas
        self.group_guides, self.pair_guides = group_guides, pair_guides
        self.groups, self.pair_count = len(unary), len(pairs)
        self.check_tables()

    cdef check_tables(self):
        groups, pairs = self.groups, self.pair_count
        require_shape("weights", self.weights, (TERMS,))
        require_shape("pairs", self.pairs, (pairs, 2))
        require_within("pairs", self.pairs, 0, groups - 1)
        require_shape("theme", self.theme, (5,))
        require_within("theme", self.theme, 0, groups - 1)
        require_shape("unary", self.unary, (groups, 2 * UNARY, KNOTS))
        require_shape("cube", self.cube, (groups, GRID * GRID * GRID, CUBES))
        require_shape("pairwise", self.pairwise, (pairs, PAIRWISE, KNOTS))
        require_shape("near", self.near, (groups, 4))
        require_shape("contact", self.contact, (pairs,))
        require_shape("compatibility", self.compatibility, (THEME_FEATURES + 1,))
        require_shape("group_layer", self.group_layer, (INPUTS, WIDTH))
        require_shape("group_bias", self.group_bias, (groups, WIDTH))
        require_shape("group_pools", self.group_pools, (groups, POOLS))
        require_shape("pair_layer", self.pair_layer, (INPUTS, WIDTH))
        require_shape("pair_bias", self.pair_bias, (pairs, WIDTH))
        require_shape("pair_pools", self.pair_pools, (pairs, POOLS))
        require_shape("head_layer", self.head_layer, (2 * POOLS * WIDTH, WIDTH))
        require_shape("head_bias", self.head_bias, (WIDTH,))
        require_shape("head_output", self.head_output, (WIDTH,))
        require_shape("tone", self.tone, (2, 4))
        require_shape("tone_areas", self.tone_areas, (groups,))
        require(len(self.group_guides) == groups, "group_guides must have a row for each group")
        require(len(self.pair_guides) == pairs, "pair_guides must have a row for each pair")

    cdef object allocate(self, State* states, int count):
        """Point the states at fresh memory, which lives as long as the returned array."""
        cdef Py_ssize_t size = self.groups * sizeof(Node) + self.pair_count * sizeof(Edge), i
        cdef unsigned char[:, ::1] memory = np.zeros((count, size), np.uint8)
        for i in range(count):
            states[i].nodes = <Node*>&memory[i, 0]
            states[i].edges = <Edge*>(states[i].nodes + self.groups)
        return memory

    cdef void set_node(self, int g, const unsigned char* rgb, Node* node) noexcept nogil:
        cdef float inputs[INPUTS]
        cdef float cube[CUBES]
        cdef int i
        self.describer.fill(rgb, &node.color)
        for i in range(UNARY):
            node.terms[GROUP_LIGHTNESS_TERM + i] = interpolate(&self.unary[g, i, 0], KNOTS, node.color.unary[i])
            node.terms[SEGMENT_LIGHTNESS_TERM + i] = interpolate(
                &self.unary[g, UNARY + i, 0], KNOTS, node.color.unary[i])
        read_cube(&self.cube[g, 0, 0], CUBES, &node.color, cube)
        node.terms[GROUP_NAMES_TERM] = cube[0]
        node.terms[SEGMENT_NAMES_TERM] = cube[1]
        node.terms[MATCH_TERM] = cube[2]
        node.terms[RESTRAINT_TERM] = cube[3]
        node.terms[GROUND_TERM] = cube[4]
        guide_node(&self.group_guides[g], &node.color, node.terms)
        node.terms[NEAR_TERM] = -self.near[g, 3] * squared_distance(node.color.lab, &self.near[g, 0])
        if self.weights[COLOR_VISION_TERM]:
            simulate_deficiencies(&node.color)
        group_inputs(&node.color, inputs)
        layer(inputs, INPUTS, &self.group_layer[0, 0], &self.group_bias[g, 0], node.units)

    cdef void set_edge(self, int p, const Color* a, const Color* b, Edge* edge) noexcept nogil:
        cdef float pairwise[PAIRWISE]
        cdef float inputs[INPUTS]
        cdef float apart, closest
        cdef int i
        describe_pair(a, b, pairwise)
        for i in range(PAIRWISE):
            edge.terms[PAIR_DIFFERENCE_TERM + i] = interpolate(&self.pairwise[p, i, 0], KNOTS, pairwise[i])
        # An edge that differs in hue alone is harder to see than its Lab distance says.
        apart = 200 * pairwise[0] * sqrtf(1 - <float>0.9 * pairwise[3])
        # So is one between two deep shades, which glare washes out.
        apart *= lower(<float>0.45 + upper(a.lab[0], b.lab[0]) / 80, 1)
        edge.terms[VISIBILITY_TERM] = self.contact[p] * shortfall(apart, VISIBLE)
        edge.terms[SEPARATION_TERM] = shortfall(apart, SEPARATE) * 2 / (self.groups - 1)
        if self.weights[COLOR_VISION_TERM]:
            closest = squared_distance(a.lab, b.lab)
            for i in range(DEFICIENCIES):
                closest = lower(closest, squared_distance(a.simulated[i], b.simulated[i]))
            edge.terms[COLOR_VISION_TERM] = self.contact[p] * shortfall(sqrtf(closest), COLOR_VISIBLE)
        guide_edge(&self.pair_guides[p], a, b, edge.terms)
        pair_inputs(a, b, pairwise, inputs)
        layer(inputs, INPUTS, &self.pair_layer[0, 0], &self.pair_bias[p, 0], edge.units)

    cdef inline void count_node(self, Totals* totals, int g, const Node* node, float sign) noexcept nogil:
        cdef int i
        add_terms(totals, node.terms, sign)
        for i in range(3):
            totals.tone[i] += sign * self.tone_areas[g] * node.color.lab[i]
        totals.tone[3] += sign * self.tone_areas[g] * node.color.chroma
        add_to_pools(totals.pools, &self.group_pools[g, 0], node.units, sign)

    cdef inline void count_edge(self, Totals* totals, int p, const Edge* edge, float sign) noexcept nogil:
        add_terms(totals, edge.terms, sign)
        add_to_pools(totals.pools + POOLS * WIDTH, &self.pair_pools[p, 0], edge.units, sign)

    cdef float log_rating(self, const Color** theme) noexcept nogil:
        """Section 7: the predicted rating over 5, as a log probability."""
        cdef float features[THEME_FEATURES]
        cdef float lanes[THEME_CHANNELS]
        cdef const float* weights = &self.compatibility[0]
        cdef float rating = weights[THEME_FEATURES]
        cdef int i, c
        theme_features(&self.describer.hues, theme, features)
        memset(lanes, 0, sizeof(lanes))
        for i in range(THEME_FEATURES // THEME_CHANNELS):
            for c in range(THEME_CHANNELS):
                lanes[c] += features[i * THEME_CHANNELS + c] * weights[i * THEME_CHANNELS + c]
        for c in range(THEME_CHANNELS):
            rating += lanes[c]
        return logf(clamp(rating, 0.5, 5) / 5)

    cdef void finish(self, Totals* totals, const Color** theme) noexcept nogil:
        """Add the global factors and weigh the terms."""
        cdef float hidden[WIDTH]
        cdef float total = 0
        cdef int i
        totals.terms[COMPATIBILITY_TERM] = self.log_rating(theme)
        totals.terms[RANGE_TERM] = dullness(theme) if self.groups > 1 else 0
        totals.terms[TONE_TERM] = 0
        for i in range(4):
            totals.terms[TONE_TERM] -= square((totals.tone[i] - self.tone[0, i]) * self.tone[1, i]) / 2
        layer(totals.pools, 2 * POOLS * WIDTH, &self.head_layer[0, 0], &self.head_bias[0], hidden)
        for i in range(WIDTH):
            total += hidden[i] * self.head_output[i]
        totals.terms[COMPOSITION_TERM] = total
        total = 0
        for i in range(TERMS):
            total += self.weights[i] * totals.terms[i]
        totals.score = total

    cdef void load(self, State* state, const unsigned char* coloring) noexcept nogil:
        cdef const Color* theme[5]
        cdef int i
        memset(&state.totals, 0, sizeof(Totals))
        for i in range(self.groups):
            self.set_node(i, coloring + 3 * i, state.nodes + i)
            self.count_node(&state.totals, i, state.nodes + i, 1)
        for i in range(self.pair_count):
            self.set_edge(i, &state.nodes[self.pairs[i, 0]].color,
                          &state.nodes[self.pairs[i, 1]].color, state.edges + i)
            self.count_edge(&state.totals, i, state.edges + i, 1)
        for i in range(5):
            theme[i] = &state.nodes[self.theme[i]].color
        self.finish(&state.totals, theme)

    cdef void try_move(self, const State* state, State* trial, int a, int b,
                       const unsigned char* rgb_a, const unsigned char* rgb_b) noexcept nogil:
        """Score `state` with groups a and b (which may be one) recoloured, into `trial`."""
        cdef const Color* theme[5]
        cdef int i, g, h
        trial.totals = state.totals
        for i in range(1 if a == b else 2):
            g = b if i else a
            self.set_node(g, rgb_b if i else rgb_a, trial.nodes + g)
            self.count_node(&trial.totals, g, state.nodes + g, -1)
            self.count_node(&trial.totals, g, trial.nodes + g, 1)
        for i in range(self.pair_count):
            g, h = self.pairs[i, 0], self.pairs[i, 1]
            if g == a or g == b or h == a or h == b:
                self.set_edge(i, color_after(state, trial, a, b, g),
                              color_after(state, trial, a, b, h), trial.edges + i)
                self.count_edge(&trial.totals, i, state.edges + i, -1)
                self.count_edge(&trial.totals, i, trial.edges + i, 1)
        for i in range(5):
            theme[i] = color_after(state, trial, a, b, self.theme[i])
        self.finish(&trial.totals, theme)

    cdef void accept_move(self, State* state, const State* trial, int a, int b) noexcept nogil:
        cdef int i, g, h
        state.totals = trial.totals
        state.nodes[a] = trial.nodes[a]
        state.nodes[b] = trial.nodes[b]
        for i in range(self.pair_count):
            g, h = self.pairs[i, 0], self.pairs[i, 1]
            if g == a or g == b or h == a or h == b:
                state.edges[i] = trial.edges[i]

    def terms(self, const unsigned char[:, :, ::1] colorings):
        """Each factor's unweighted log value, for each colouring."""
        require_shape("colorings", colorings, (ANY, self.groups, 3))
        cdef float[:, ::1] out = np.empty((colorings.shape[0], TERMS), np.float32)
        cdef State state
        cdef Py_ssize_t i
        memory = self.allocate(&state, 1)
        with nogil:
            for i in range(colorings.shape[0]):
                self.load(&state, &colorings[i, 0, 0])
                memcpy(&out[i, 0], state.totals.terms, sizeof(state.totals.terms))
        return np.asarray(out)


cdef inline const Color* color_after(const State* state, const State* trial, int a, int b, int g) noexcept nogil:
    return &(trial if g == a or g == b else state).nodes[g].color
