"""Multi-class Poisson-disk sampling by dart throwing (Wei 2010), with varying size and mixture."""

import numpy as np

from libc.math cimport sqrtf

include "../common/checks.pxi"
include "../common/numeric.pxi"
include "../common/random.pxi"

cdef enum:
    MOST_CLASSES = 8
    # Set by hand: a class may run ahead of its share by LEAD samples, and one more in LEAD_EVERY.
    LEAD = 12
    LEAD_EVERY = 25

cdef struct Sample:
    float x, y, spacing
    int kind
    int previous  # the sample that was placed before it in the same cell, or -1


cdef inline void block_disc(unsigned char[:, ::1] blocked, float x, float y, float radius) noexcept nogil:
    cdef int row, column
    cdef float half
    for row in range(max(<int>(y - radius + <float>0.5), 0), min(<int>(y + radius + <float>0.5), blocked.shape[0])):
        half = sqrtf(upper(radius * radius - (row + <float>0.5 - y) * (row + <float>0.5 - y), 0))
        for column in range(max(<int>(x - half + <float>0.5), 0), min(<int>(x + half + <float>0.5), blocked.shape[1])):
            blocked[row, column] = 1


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


def throw_darts(const float[:, ::1] spacing, const int[:, ::1] mixture, const float[:, ::1] shares,
                const float[:, :, ::1] distances, const float[:, ::1] aims, int wanted, int rounds,
                float cell, float grain, float calm, uint64_t seed):
    """Return x, y and class of up to `wanted` samples.

    Two samples are at least distances[mixture, class, other class] times the lesser of their
    spacings apart; spacing 0 takes none. Each round throws one dart near each of `aims`
    (x, y, scatter). `cell` sizes the search grid, and `grain` a mask that turns most doomed
    darts away with one look-up. A sample masks no more than one of spacing `calm` would, or a
    sparse one would leave a hole among dense neighbours.
    """
    require_grid("spacing", spacing.shape[0], spacing.shape[1])
    require_within("spacing", spacing, 0, FARTHEST)
    require_shape("shares", shares, (SOME, SOME))
    require(shares.shape[1] <= MOST_CLASSES, "too many classes")
    require_shape("mixture", mixture, np.shape(spacing))
    require_within("mixture", mixture, 0, shares.shape[0] - 1)
    require_shape("distances", distances, (shares.shape[0], shares.shape[1], shares.shape[1]))
    require_within("distances", distances, 0, FARTHEST)
    require_shape("aims", aims, (ANY, 3))
    require(wanted > 0, "wanted must be positive")
    require_within("calm", calm, 0, FARTHEST)
    require_grid("the grid of cells", spacing.shape[0] / cell, spacing.shape[1] / cell)
    require_grid("the grid of grains", spacing.shape[0] / grain, spacing.shape[1] / grain)
    cdef float height = spacing.shape[0], width = spacing.shape[1]
    cdef float per_cell = 1 / cell, per_grain = 1 / grain
    cdef int classes = shares.shape[1]
    cdef int[:, ::1] latest = np.full((<int>(height * per_cell) + 1, <int>(width * per_cell) + 1), -1, np.intc)
    cdef unsigned char[:, ::1] blocked = np.zeros((<int>(height * per_grain) + 1, <int>(width * per_grain) + 1), np.uint8)
    cdef float[:, ::1] filled = np.zeros((shares.shape[0], classes), np.float32)
    cdef const float[::1] widest = np.max(distances, axis=(1, 2)), narrowest = np.min(distances, axis=(1, 2))
    cdef const float[:, :, ::1] squared = np.square(distances)
    records = np.empty((wanted, sizeof(Sample) // sizeof(float)), np.float32)
    cdef float[:, ::1] memory = records
    cdef Sample* samples = <Sample*>&memory[0, 0]
    cdef const Sample* other
    cdef float closest[MOST_CLASSES]
    cdef float x, y, own, reach, scale
    cdef int rows = latest.shape[0], columns = latest.shape[1]
    cdef int placed = 0, throw, aim, m, row, column, i, j, barred, kind
    cdef uint64_t bits
    with nogil:
        for throw in range(rounds):
            for aim in range(aims.shape[0]):
                if placed == wanted:
                    break
                bits = random_bits(&seed)
                x = aims[aim, 0] + aims[aim, 2] * (<int>bits * <float>(0.5**31))
                y = aims[aim, 1] + aims[aim, 2] * (<int>(bits >> 32) * <float>(0.5**31))
                if not (0 <= x < width and 0 <= y < height) or blocked[<int>(y * per_grain), <int>(x * per_grain)]:
                    continue
                own, m = spacing[<int>y, <int>x], mixture[<int>y, <int>x]
                if own <= 0:
                    continue
                reach = own * widest[m]
                for i in range(MOST_CLASSES):
                    closest[i] = 1e30
                for row in range(max(<int>((y - reach) * per_cell), 0), min(<int>((y + reach) * per_cell) + 1, rows)):
                    for column in range(max(<int>((x - reach) * per_cell), 0), min(<int>((x + reach) * per_cell) + 1, columns)):
                        i = latest[row, column]
                        while i >= 0:
                            other = samples + i
                            scale = lower(own, other.spacing)
                            closest[other.kind] = lower(closest[other.kind], (
                                (other.x - x) * (other.x - x) + (other.y - y) * (other.y - y)) / (scale * scale))
                            i = other.previous
                barred = 0
                for i in range(classes):
                    for j in range(classes):
                        barred |= (closest[j] < squared[m, i, j]) << i
                kind = least_filled(&filled[m, 0], &shares[m, 0], classes, barred)
                if kind < 0:
                    if barred == (1 << classes) - 1:
                        blocked[<int>(y * per_grain), <int>(x * per_grain)] = 1
                    continue
                row, column = <int>(y * per_cell), <int>(x * per_cell)
                samples[placed] = Sample(x, y, own, kind, latest[row, column])
                latest[row, column] = placed
                filled[m, kind] += 1
                placed += 1
                block_disc(blocked, x * per_grain, y * per_grain, lower(own, calm) * narrowest[m] * per_grain)
    return records[:placed, 0].copy(), records[:placed, 1].copy(), records[:placed, 3].view(np.intc).copy()
