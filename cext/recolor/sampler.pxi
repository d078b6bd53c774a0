# Parallel-tempered Metropolis-Hastings over colourings (Lin et al. 8.1).

cdef enum:
    MOST_CHAINS = 8
    STEPS_BETWEEN_EXCHANGES = 10


cdef inline float normal(uint64_t* rng) noexcept nogil:
    cdef float x, y, radius
    while True:
        x, y = 2 * uniform(rng) - 1, 2 * uniform(rng) - 1
        radius = x * x + y * y
        if 0 < radius < 1:
            return x * sqrtf(-2 * logf(radius) / radius)


@cython.final
cdef class Sampler:
    """Moves the `free` groups: anywhere in RGB or, if `palette` has rows, among its colours.

    Unless `may_repeat`, a move leaves as many of those colours in use as there were.
    """

    cdef Energy energy
    cdef const int[::1] free
    cdef const unsigned char[:, ::1] palette
    cdef const float[::1] temperatures
    cdef int chains
    cdef bint may_repeat
    cdef float step_size[MOST_CHAINS]
    cdef float swap_chance[MOST_CHAINS]
    cdef float log_mass[MOST_CHAINS][256]  # of each step's normal that lies inside 0..255

    def __init__(self, Energy energy not None, const int[::1] free, const unsigned char[:, ::1] palette,
                 const float[::1] temperatures, bint may_repeat=False):
        require_shape("free", free, (ANY,))
        require_within("free", free, 0, energy.groups - 1)
        require_shape("palette", palette, (ANY, 3))
        require_shape("temperatures", temperatures, (ANY,))
        require((np.asarray(temperatures) > 0).all(), "temperatures must be positive")
        if not 0 < temperatures.shape[0] <= MOST_CHAINS or not free.shape[0]:
            raise ValueError(f"a sampler needs 1 to {<int>MOST_CHAINS} temperatures and a free group")
        self.energy, self.free, self.palette, self.temperatures = energy, free, palette, temperatures
        self.chains, self.may_repeat = temperatures.shape[0], may_repeat
        cdef int chain, level
        cdef double scale
        for chain in range(self.chains):
            self.step_size[chain] = 6 + 24 * lower(temperatures[chain], 4)
            self.swap_chance[chain] = 0.4 if palette.shape[0] else lower(0.1 + 0.2 * temperatures[chain], 0.5)
            scale = self.step_size[chain] * sqrt(2)
            for level in range(256):
                self.log_mass[chain][level] = log(erf((255.5 - level) / scale) + erf((level + 0.5) / scale))

    cdef float perturb(self, int chain, const unsigned char* old, unsigned char* new, uint64_t* rng) noexcept nogil:
        """Draw from the truncated normal, and return the log of the Hastings ratio."""
        cdef float ratio = 0
        cdef int c, level
        for c in range(3):
            level = -1
            while not 0 <= level <= 255:
                level = <int>floorf(old[c] + self.step_size[chain] * normal(rng) + <float>0.5)
            new[c] = level
            ratio += self.log_mass[chain][old[c]] - self.log_mass[chain][level]
        return ratio

    cdef int uses(self, const State* state, const unsigned char* rgb) noexcept nogil:
        cdef int i, count = 0
        for i in range(self.free.shape[0]):
            count += memcmp(state.nodes[self.free[i]].color.rgb, rgb, 3) == 0
        return count

    cdef void step(self, int chain, State* state, State* trial, uint64_t* rng) noexcept nogil:
        cdef int count = self.free.shape[0], first = below(rng, count)
        cdef int a = self.free[first], b = a
        cdef const unsigned char* old = state.nodes[a].color.rgb
        cdef const unsigned char* new
        cdef unsigned char drawn[3]
        cdef float hastings = 0
        if count > 1 and uniform(rng) < self.swap_chance[chain]:
            b = self.free[(first + 1 + below(rng, count - 1)) % count]
            new = state.nodes[b].color.rgb
        elif self.palette.shape[0]:
            new = &self.palette[below(rng, self.palette.shape[0]), 0]
            if not self.may_repeat and self.uses(state, old) == 1 and self.uses(state, new):
                return
        else:
            hastings = self.perturb(chain, old, drawn, rng)
            new = drawn
        self.energy.try_move(state, trial, a, b, new, old)
        if logf(uniform(rng)) < hastings + (trial.totals.score - state.totals.score) / self.temperatures[chain]:
            self.energy.accept_move(state, trial, a, b)

    cdef void exchange(self, State** chains, uint64_t* rng) noexcept nogil:
        cdef int i
        cdef float gain
        for i in range(self.chains - 1):
            gain = ((chains[i].totals.score - chains[i + 1].totals.score)
                    * (1 / self.temperatures[i + 1] - 1 / self.temperatures[i]))
            if logf(uniform(rng)) < gain:
                chains[i], chains[i + 1] = chains[i + 1], chains[i]

    def run(self, const unsigned char[:, :, ::1] starts, const uint64_t[::1] seeds, int steps):
        """Run a set of chains from each start.

        Returns their last states (runs, chains, groups, 3), and the score that each has kept up.
        """
        require_shape("starts", starts, (ANY, self.energy.groups, 3))
        require_shape("seeds", seeds, (starts.shape[0],))
        cdef float[:, ::1] scores = np.empty((starts.shape[0], self.chains), np.float32)
        cdef int groups = self.energy.groups, chain, g, done
        cdef unsigned char[:, :, :, ::1] out = np.empty((starts.shape[0], self.chains, groups, 3), np.uint8)
        cdef State states[MOST_CHAINS + 1]
        cdef State* chains[MOST_CHAINS]
        cdef uint64_t rng
        cdef Py_ssize_t i
        memory = self.energy.allocate(states, self.chains + 1)
        with nogil:
            for i in range(starts.shape[0]):
                rng = seeds[i]
                for chain in range(self.chains):
                    chains[chain] = &states[chain]
                    self.energy.load(chains[chain], &starts[i, 0, 0])
                for done in range(1, steps + 1):
                    for chain in range(self.chains):
                        self.step(chain, chains[chain], &states[self.chains], &rng)
                    if done % STEPS_BETWEEN_EXCHANGES == 0:
                        self.exchange(chains, &rng)
                for chain in range(self.chains):
                    scores[i, chain] = chains[chain].totals.score
                    for g in range(groups):
                        memcpy(&out[i, chain, g, 0], chains[chain].nodes[g].color.rgb, 3)
        return np.asarray(out), np.asarray(scores)
