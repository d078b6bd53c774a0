"""Multi-class Poisson-disk sampling by dart throwing (Wei 2010), with varying size and mixture."""

import numpy as np

cimport cython
from libc.math cimport sqrtf

include "../common/checks.pxi"
include "../common/numeric.pxi"
include "../common/random.pxi"

cdef extern from *:
    void prefetch "__builtin_prefetch"(const void* address) noexcept nogil  # a hint, which any address may be given

cdef enum:
    MOST_CLASSES = 8
    VOLLEY = 256  # darts that the mask sifts together
    WIDEST_MASK = 30  # grains; a disc of this radius fits in a word
    # Set by hand: a class may run ahead of its share by LEAD samples, and one more in LEAD_EVERY.
    LEAD = 12
    LEAD_EVERY = 25

cdef struct Sample:
    float x, y
    float density  # one over the square of its spacing
    int kind
    int previous  # the sample that was placed before it in the same cell, or -1


@cython.final
cdef class Board:
    """Where darts land.

    Two samples are at least distances[mixture, class, other class] times the lesser of their
    spacings apart; spacing 0 takes none. `cell` sizes the search grid, and `grain` a mask that
    turns most doomed darts away with one look-up. A sample masks no more than one of spacing
    `calm` would, or a sparse one would leave a hole among dense neighbours.

    What a dart meets is random, so the loops count and select where they could branch.
    """

    cdef const float[:, ::1] spacing, shares
    cdef const int[:, ::1] mixture
    cdef const float[::1] widest, narrowest
    cdef float[:, :, ::1] squared  # by mixture, the neighbour's class and the dart's
    cdef float[:, ::1] filled, records
    cdef int[:, ::1] latest
    cdef int[::1] neighbours
    cdef uint64_t[:, ::1] mask  # a bit for each grain, and words to spare after each row
    cdef float per_cell, per_grain, calm
    cdef int placed

    def __cinit__(self, const float[:, ::1] spacing, const int[:, ::1] mixture, const float[:, ::1] shares,
                  const float[:, :, ::1] distances, int wanted, float cell, float grain, float calm):
        require_grid("spacing", spacing.shape[0], spacing.shape[1])
        require_within("spacing", spacing, 0, FARTHEST)
        require_shape("shares", shares, (SOME, SOME))
        require(shares.shape[1] <= MOST_CLASSES, "too many classes")
        require_shape("mixture", mixture, np.shape(spacing))
        require_within("mixture", mixture, 0, shares.shape[0] - 1)
        require_shape("distances", distances, (shares.shape[0], shares.shape[1], shares.shape[1]))
        require_within("distances", distances, 0, FARTHEST)
        require_within("wanted", wanted, 1, MOST_CELLS)
        require_within("calm", calm, 0, FARTHEST)
        require_grid("the grid of cells", spacing.shape[0] / cell, spacing.shape[1] / cell)
        require_grid("the grid of grains", spacing.shape[0] / grain, spacing.shape[1] / grain)
        cdef float height = spacing.shape[0], width = spacing.shape[1]
        self.spacing, self.mixture, self.shares, self.calm = spacing, mixture, shares, calm
        self.per_cell, self.per_grain = 1 / cell, 1 / grain
        self.widest, self.narrowest = np.max(distances, axis=(1, 2)), np.min(distances, axis=(1, 2))
        squared = np.zeros((shares.shape[0], MOST_CLASSES, MOST_CLASSES), np.float32)
        squared[:, :shares.shape[1], :shares.shape[1]] = np.square(distances).swapaxes(1, 2)
        self.squared = squared
        self.filled = np.zeros(np.shape(shares), np.float32)
        self.records = np.empty((wanted, sizeof(Sample) // sizeof(float)), np.float32)
        self.neighbours = np.empty(wanted + 1, np.intc)
        self.latest = np.full((<int>(height * self.per_cell) + 1, <int>(width * self.per_cell) + 1), -1, np.intc)
        self.mask = np.zeros((<int>(height * self.per_grain) + 1, <int>(width * self.per_grain) // 64 + 3), np.uint64)

    def fill(self, const float[:, ::1] aims, int rounds, uint64_t seed):
        """Return x, y and class of up to `wanted` samples, cell by cell, which later steps read fastest.

        Each round throws one dart near each of `aims` (x, y, scatter).
        """
        require_shape("aims", aims, (ANY, 3))
        cdef Py_ssize_t first
        cdef int throw
        with nogil:
            for throw in range(rounds):
                first = 0
                while first < aims.shape[0] and self.placed < self.records.shape[0]:
                    self.throw_volley(&aims[first, 0], min(aims.shape[0] - first, <int>VOLLEY), &seed)
                    first += VOLLEY
        records = np.asarray(self.records).take(self.by_cell(), axis=0)
        return records[:, 0].copy(), records[:, 1].copy(), records[:, 3].view(np.intc).copy()

    cdef by_cell(self):
        cdef int[::1] order = np.empty(self.placed, np.intc)
        cdef int row, column, i, listed = 0
        for row in range(self.latest.shape[0]):
            for column in range(self.latest.shape[1]):
                i = self.latest[row, column]
                while i >= 0:
                    order[listed] = i
                    listed += 1
                    i = (<Sample*>&self.records[i, 0]).previous
        return order

    cdef inline void throw_volley(self, const float* aims, int count, uint64_t* seed) noexcept nogil:
        cdef float height = self.spacing.shape[0], width = self.spacing.shape[1], x, y
        cdef float[VOLLEY] xs, ys
        cdef int[VOLLEY] masked, hopeful
        cdef int i, left = 0
        cdef uint64_t bits, state = seed[0]
        for i in range(count):
            bits = random_bits(&state)
            x = xs[i] = aims[3 * i] + aims[3 * i + 2] * (<int>bits * <float>(0.5**31))
            y = ys[i] = aims[3 * i + 1] + aims[3 * i + 2] * (<int>(bits >> 32) * <float>(0.5**31))
            masked[i] = self.is_masked(x, y) if 0 <= x < width and 0 <= y < height else 1
        seed[0] = state
        for i in range(count):
            hopeful[left] = i
            left += 1 - masked[i]
        for i in range(left):
            x, y = xs[hopeful[i]], ys[hopeful[i]]
            prefetch(&self.spacing[<int>y, <int>x])
            prefetch(&self.mixture[<int>y, <int>x])
            prefetch(&self.latest[min(<int>(y * self.per_cell) + 2, self.latest.shape[0] - 1), <int>(x * self.per_cell)])
        for i in range(left):
            x, y = xs[hopeful[i]], ys[hopeful[i]]
            if self.placed < self.records.shape[0] and not self.is_masked(x, y):
                self.try_dart(x, y)

    cdef inline void try_dart(self, float x, float y) noexcept nogil:
        cdef float own = self.spacing[<int>y, <int>x]
        if own <= 0:
            return
        cdef int m = self.mixture[<int>y, <int>x], classes = self.shares.shape[1]
        cdef int barred = self.barred_classes(x, y, own, m)
        if barred == (1 << classes) - 1:
            self.mask_span(<int>(y * self.per_grain), <int>(x * self.per_grain), 1)
            return
        cdef int kind = least_filled(&self.filled[m, 0], &self.shares[m, 0], classes, barred)
        if kind < 0:
            return
        cdef int* latest = &self.latest[<int>(y * self.per_cell), <int>(x * self.per_cell)]
        (<Sample*>&self.records[self.placed, 0])[0] = Sample(x, y, 1 / (own * own), kind, latest[0])
        latest[0] = self.placed
        self.placed += 1
        self.filled[m, kind] += 1
        self.mask_disc(x * self.per_grain, y * self.per_grain,
                       lower(lower(own, self.calm) * self.narrowest[m] * self.per_grain, WIDEST_MASK))

    cdef inline int barred_classes(self, float x, float y, float own, int m) noexcept nogil:
        """A bit for each class that has a neighbour too close to this place."""
        cdef const Sample* samples = <Sample*>&self.records[0, 0]
        cdef const Sample* other
        cdef const float* squared = &self.squared[m, 0, 0]
        cdef int* neighbours = &self.neighbours[0]
        cdef int found = self.last_in_each_cell(x, y, own * self.widest[m], neighbours), i = 0, kind, barred = 0
        cdef float gap, density = 1 / (own * own)
        cdef float[MOST_CLASSES] slack
        for kind in range(MOST_CLASSES):
            slack[kind] = 0
        while i < found:
            other = samples + neighbours[i]
            gap = ((other.x - x) * (other.x - x) + (other.y - y) * (other.y - y)) * upper(density, other.density)
            for kind in range(MOST_CLASSES):
                slack[kind] = lower(slack[kind], gap - squared[other.kind * MOST_CLASSES + kind])
            neighbours[found] = other.previous
            prefetch(samples + other.previous)
            found += other.previous >= 0
            i += 1
        for kind in range(MOST_CLASSES):
            barred |= (slack[kind] < 0) << kind
        return barred

    cdef inline int last_in_each_cell(self, float x, float y, float reach, int* out) noexcept nogil:
        """List them for the cells within reach, and return how many there are."""
        cdef int left = max(<int>((x - reach) * self.per_cell), 0), top = max(<int>((y - reach) * self.per_cell), 0)
        cdef int right = min(<int>((x + reach) * self.per_cell) + 1, self.latest.shape[1])
        cdef int bottom = min(<int>((y + reach) * self.per_cell) + 1, self.latest.shape[0])
        cdef int row, column, last, found = 0
        cdef const Sample* samples = <Sample*>&self.records[0, 0]
        cdef const int* cells
        for row in range(top, bottom):
            cells = &self.latest[row, 0]
            for column in range(left, right):
                last = cells[column]
                out[found] = last
                prefetch(samples + last)
                found += last >= 0
        return found

    cdef inline int is_masked(self, float x, float y) noexcept nogil:
        cdef int column = <int>(x * self.per_grain)
        return self.mask[<int>(y * self.per_grain), column >> 6] >> (column & 63) & 1

    cdef inline void mask_disc(self, float x, float y, float radius) noexcept nogil:
        cdef int row, left
        cdef float half
        for row in range(max(<int>(y - radius + <float>0.5), 0), min(<int>(y + radius + <float>0.5), self.mask.shape[0])):
            half = sqrtf(upper(radius * radius - (row + <float>0.5 - y) * (row + <float>0.5 - y), 0))
            left = max(<int>(x - half + <float>0.5), 0)
            self.mask_span(row, left, <int>(x + half + <float>0.5) - left)

    cdef inline void mask_span(self, int row, int left, int length) noexcept nogil:
        cdef uint64_t bits = (<uint64_t>1 << length) - 1
        cdef uint64_t* words = &self.mask[row, left >> 6]
        words[0] |= bits << (left & 63)
        words[1] |= bits >> 1 >> (63 - (left & 63))


cdef inline int least_filled(const float* filled, const float* shares, int classes, int barred) noexcept nogil:
    """The open class that is furthest behind its share; -1 if all of those are well ahead."""
    cdef int kind, best = -1
    cdef float total = 1, progress, least = 1e30
    for kind in range(classes):
        total += filled[kind]
        progress = filled[kind] / shares[kind] + (barred >> kind & 1) * <float>1e30
        best += (kind - best) & -<int>(progress < least)
        least = lower(progress, least)
    return best if least - total < <float>LEAD + total / <float>LEAD_EVERY else -1
