"""Multi-class Poisson-disk sampling by dart throwing (Wei 2010), with varying size and mixture."""

import numpy as np

cimport cython
from libc.math cimport sqrtf

include "../common/checks.pxi"
include "../common/numeric.pxi"
include "../common/random.pxi"

cdef enum:
    MOST_CLASSES = 8
    VOLLEY = 256  # darts that are sifted by the mask together, which needs no branches
    # Set by hand: a class may run ahead of its share by LEAD samples, and one more in LEAD_EVERY.
    LEAD = 12
    LEAD_EVERY = 25

cdef struct Sample:
    float x, y
    float density  # one over the square of its spacing
    int kind
    int previous  # the sample that was placed before it in the same cell, or -1


cdef inline void block_disc(unsigned char* blocked, int rows, int columns,
                            float x, float y, float radius) noexcept nogil:
    cdef int row, column
    cdef float half
    for row in range(max(<int>(y - radius + <float>0.5), 0), min(<int>(y + radius + <float>0.5), rows)):
        half = sqrtf(upper(radius * radius - (row + <float>0.5 - y) * (row + <float>0.5 - y), 0))
        for column in range(max(<int>(x - half + <float>0.5), 0), min(<int>(x + half + <float>0.5), columns)):
            blocked[row * columns + column] = 1


cdef inline int least_filled(const float* filled, const float* shares, int classes, int barred) noexcept nogil:
    """The open class that is furthest behind its share; -1 if all of those are well ahead."""
    cdef int kind, best = -1
    cdef float total = 1, lag, most = -1e30
    for kind in range(classes):
        total += filled[kind]
    for kind in range(classes):
        lag = total - filled[kind] / shares[kind]
        if lag > most and not barred >> kind & 1:
            best, most = kind, lag
    return best if most > -LEAD - total / <float>LEAD_EVERY else -1


cdef inline bint crowded(const float* closest, const float* least) noexcept nogil:
    cdef int kind, count = 0
    for kind in range(MOST_CLASSES):
        count += closest[kind] < least[kind]
    return count > 0


@cython.final
cdef class Board:
    """Samples, placed by bands. Threads may throw at once at bands that are beyond each other's reach.

    Two samples are at least distances[mixture, class, other class] times the lesser of their
    spacings apart; spacing 0 takes none. Each band has `room` for so many. `cell` sizes the search
    grid, and `grain` a mask that turns most doomed darts away with one look-up. A sample masks no
    more than one of spacing `calm` would, or a sparse one would leave a hole among dense neighbours.
    """

    cdef const float[:, ::1] spacing, shares
    cdef const int[:, ::1] mixture
    cdef const float[::1] widest, narrowest
    cdef const float[:, :, ::1] squared  # by mixture, the dart's class and the neighbour's
    cdef float[:, :, ::1] filled, records  # by band
    cdef int[::1] counts
    cdef int[:, ::1] latest
    cdef unsigned char[:, ::1] blocked
    cdef float per_cell, per_grain, calm

    def __init__(self, const float[:, ::1] spacing, const int[:, ::1] mixture, const float[:, ::1] shares,
                 const float[:, :, ::1] distances, int bands, int room, float cell, float grain, float calm):
        require_grid("spacing", spacing.shape[0], spacing.shape[1])
        require_within("spacing", spacing, 0, FARTHEST)
        require_shape("shares", shares, (SOME, SOME))
        require(shares.shape[1] <= MOST_CLASSES, "too many classes")
        require_shape("mixture", mixture, np.shape(spacing))
        require_within("mixture", mixture, 0, shares.shape[0] - 1)
        require_shape("distances", distances, (shares.shape[0], shares.shape[1], shares.shape[1]))
        require_within("distances", distances, 0, FARTHEST)
        require_grid("the room in the bands", bands, room)
        require_within("calm", calm, 0, FARTHEST)
        require_grid("the grid of cells", spacing.shape[0] / cell, spacing.shape[1] / cell)
        require_grid("the grid of grains", spacing.shape[0] / grain, spacing.shape[1] / grain)
        cdef float height = spacing.shape[0], width = spacing.shape[1]
        self.spacing, self.mixture, self.shares, self.calm = spacing, mixture, shares, calm
        self.per_cell, self.per_grain = 1 / cell, 1 / grain
        self.latest = np.full((<int>(height * self.per_cell) + 1, <int>(width * self.per_cell) + 1), -1, np.intc)
        self.blocked = np.zeros((<int>(height * self.per_grain) + 1, <int>(width * self.per_grain) + 1), np.uint8)
        self.widest, self.narrowest = np.max(distances, axis=(1, 2)), np.min(distances, axis=(1, 2))
        squared = np.zeros((shares.shape[0], shares.shape[1], MOST_CLASSES), np.float32)
        squared[..., :shares.shape[1]] = np.square(distances)
        self.squared = squared
        self.filled = np.zeros((bands, shares.shape[0], shares.shape[1]), np.float32)
        self.records = np.empty((bands, room, sizeof(Sample) // sizeof(float)), np.float32)
        self.counts = np.zeros(bands, np.intc)

    def throw(self, int band, const float[:, ::1] aims, int most, uint64_t seed):
        """Throw one dart near each of `aims` (x, y, scatter), until `most` stick. Return how many did."""
        require_within("band", band, 0, self.counts.shape[0] - 1)
        require_shape("aims", aims, (ANY, 3))
        cdef float height = self.spacing.shape[0], width = self.spacing.shape[1], x, y
        cdef float xs[VOLLEY]
        cdef float ys[VOLLEY]
        cdef int before = self.counts[band], placed = before, hopeful, i
        cdef int limit = before + max(min(most, self.records.shape[1] - before), 0)
        cdef Py_ssize_t first = 0, aim
        cdef uint64_t bits
        with nogil:
            while first < aims.shape[0] and placed < limit:
                hopeful = 0
                for aim in range(first, min(first + <int>VOLLEY, aims.shape[0])):
                    bits = random_bits(&seed)
                    x = aims[aim, 0] + aims[aim, 2] * (<int>bits * <float>(0.5**31))
                    y = aims[aim, 1] + aims[aim, 2] * (<int>(bits >> 32) * <float>(0.5**31))
                    if 0 <= x < width and 0 <= y < height:
                        xs[hopeful], ys[hopeful] = x, y
                        hopeful += 1 - self.blocked[<int>(y * self.per_grain), <int>(x * self.per_grain)]
                for i in range(hopeful):
                    if placed < limit:
                        placed += self.sticks(band, placed, xs[i], ys[i])
                first += VOLLEY
        self.counts[band] = placed
        return placed - before

    def samples(self):
        """Return x, y and class."""
        records = np.concatenate([band[:count] for band, count in zip(np.asarray(self.records), self.counts)])
        return records[:, 0].copy(), records[:, 1].copy(), records[:, 3].view(np.intc).copy()

    cdef inline bint sticks(self, int band, int number, float x, float y) noexcept nogil:
        """Make the dart that band's sample of that number, if some class has room for it."""
        cdef unsigned char* mask = &self.blocked[<int>(y * self.per_grain), <int>(x * self.per_grain)]
        cdef float own = self.spacing[<int>y, <int>x]
        if mask[0] or own <= 0:
            return False
        cdef int m = self.mixture[<int>y, <int>x], classes = self.shares.shape[1]
        cdef int barred = self.barred_classes(x, y, own, m)
        if barred == (1 << classes) - 1:
            mask[0] = 1
            return False
        cdef int kind = least_filled(&self.filled[band, m, 0], &self.shares[m, 0], classes, barred)
        if kind < 0:
            return False
        cdef int* latest = &self.latest[<int>(y * self.per_cell), <int>(x * self.per_cell)]
        (<Sample*>&self.records[band, number, 0])[0] = Sample(x, y, 1 / (own * own), kind, latest[0])
        latest[0] = band * self.records.shape[1] + number
        self.filled[band, m, kind] += 1
        block_disc(&self.blocked[0, 0], self.blocked.shape[0], self.blocked.shape[1], x * self.per_grain,
                   y * self.per_grain, lower(own, self.calm) * self.narrowest[m] * self.per_grain)
        return True

    cdef inline int barred_classes(self, float x, float y, float own, int m) noexcept nogil:
        """A bit for each class that has a neighbour too close to this place."""
        cdef const Sample* samples = <Sample*>&self.records[0, 0, 0]
        cdef const Sample* other
        cdef const float* squared = &self.squared[m, 0, 0]
        cdef float reach = own * self.widest[m], density = 1 / (own * own), per_cell = self.per_cell, gap
        cdef float closest[MOST_CLASSES]
        cdef int row, column, i, kind, barred = 0
        cdef int left = max(<int>((x - reach) * per_cell), 0)
        cdef int right = min(<int>((x + reach) * per_cell) + 1, self.latest.shape[1])
        for kind in range(MOST_CLASSES):
            closest[kind] = 1e30
        for row in range(max(<int>((y - reach) * per_cell), 0), min(<int>((y + reach) * per_cell) + 1, self.latest.shape[0])):
            for column in range(left, right):
                i = self.latest[row, column]
                while i >= 0:
                    other = samples + i
                    gap = ((other.x - x) * (other.x - x) + (other.y - y) * (other.y - y)) * upper(density, other.density)
                    closest[other.kind] = lower(closest[other.kind], gap)
                    i = other.previous
        for kind in range(self.shares.shape[1]):
            barred |= crowded(closest, squared + kind * MOST_CLASSES) << kind
        return barred
