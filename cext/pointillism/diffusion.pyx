"""Error diffusion over scattered dots: what one dot gets wrong, its neighbours make up."""

import numpy as np

include "../common/checks.pxi"
include "../common/numeric.pxi"
include "../common/nearest.pxi"

cdef enum:
    LEVELS = 48  # a side of the RGB cube in which nearest paints are remembered
    MOST_PAINTS = 32767  # that a short can number


cdef class Sweep:
    """Visits dots cell by cell, to and fro, carrying errors on by Floyd and Steinberg's weights."""

    cdef int channels
    cdef int[:, ::1] first
    cdef int[::1] following
    cdef float[:, :, ::1] carried

    def __cinit__(self, const int[::1] rows, const int[::1] columns, int channels):
        require_shape("rows", rows, (SOME,))
        require_shape("columns", columns, (rows.shape[0],))
        require_within("rows", rows, 0, FARTHEST)
        require_within("columns", columns, 0, FARTHEST)
        require(channels > 0, "channels must be positive")
        shape = (np.max(rows) + 1, np.max(columns) + 1)
        require_grid("the grid", shape[0], shape[1])
        self.channels = channels
        self.first = np.full(shape, -1, np.intc)
        self.following = np.empty(rows.shape[0], np.intc)
        self.carried = np.zeros((2, shape[1] + 2, channels), np.float32)
        cdef int i
        for i in range(rows.shape[0]):
            self.following[i] = self.first[rows[i], columns[i]]
            self.first[rows[i], columns[i]] = i

    cdef void settle(self, int dot, float* error) noexcept nogil:
        pass

    cdef void run(self) noexcept nogil:
        cdef int width = self.first.shape[1], row, step, ahead, column, dot, c
        cdef float* error
        cdef float* under
        for row in range(self.first.shape[0]):
            ahead = -self.channels if row & 1 else self.channels
            for step in range(width):
                column = width - 1 - step if row & 1 else step
                error = &self.carried[row & 1, column + 1, 0]
                under = &self.carried[1 - (row & 1), column + 1, 0]
                dot = self.first[row, column]
                while dot >= 0:
                    self.settle(dot, error)
                    dot = self.following[dot]
                for c in range(self.channels):
                    error[ahead + c] += error[c] * <float>(7 / 16.0)
                    under[c - ahead] += error[c] * <float>(3 / 16.0)
                    under[c] += error[c] * <float>(5 / 16.0)
                    under[c + ahead] += error[c] * <float>(1 / 16.0)
                    error[c] = 0


cdef class PaintSweep(Sweep):
    """Gives each dot a paint near its own colour, so that together they lose nothing."""

    cdef const float[:, ::1] colors, paints
    cdef const float[::1] areas
    cdef int[::1] chosen, scratch
    cdef short[::1] known  # nearest paint of each cell of the RGB cube, found on first need
    cdef float gain, most_error

    cdef void settle(self, int dot, float* error) noexcept nogil:
        cdef float centre[3]
        cdef int c, level, cell = 0
        for c in range(3):
            level = <int>(clamp(self.colors[dot, c] + self.gain * error[c], 0, 1) * (LEVELS - 1) + <float>0.5)
            centre[c] = level / <float>(LEVELS - 1)
            cell = cell * LEVELS + level
        if self.known[cell] < 0:
            self.known[cell] = nearest_centre(&self.paints[0, 0], self.paints.shape[1], centre, &self.scratch[0])
        self.chosen[dot] = self.known[cell]
        for c in range(3):
            # The bound keeps an error that no paint can make up from smearing down the picture.
            error[c] = clamp(
                error[c] + self.areas[dot] * (self.colors[dot, c] - self.paints[c, self.chosen[dot]]),
                -self.most_error, self.most_error)

    def choose(self, colors, areas, paints, float gain, float most_error):
        """`paints` is (3, count). A dot takes up `gain` of the error that reaches it."""
        require(self.channels == 3, "paints need three channels")
        require_shape("colors", colors, (self.following.shape[0], 3))
        require_shape("areas", areas, (self.following.shape[0],))
        require_shape("paints", paints, (3, SOME))
        require(paints.shape[1] <= MOST_PAINTS, "too many paints")
        self.colors, self.areas, self.paints = colors, areas, paints
        self.gain, self.most_error = gain, most_error
        self.chosen = np.empty(len(colors), np.intc)
        self.scratch = np.empty(paints.shape[1], np.intc)
        self.known = np.full(LEVELS * LEVELS * LEVELS, -1, np.int16)
        with nogil:
            self.run()
        return np.asarray(self.chosen)


cdef class InkSweep(Sweep):
    """Gives each dot one ink, so that each ink gets its local share of the dots."""

    cdef const float[:, ::1] shares
    cdef int[::1] chosen

    cdef void settle(self, int dot, float* error) noexcept nogil:
        cdef int ink, best = -1
        for ink in range(self.channels):
            error[ink] += self.shares[dot, ink]
            if self.shares[dot, ink] > 0 and (best < 0 or error[ink] > error[best]):
                best = ink
        best = max(best, 0)
        error[best] -= 1
        self.chosen[dot] = best

    def choose(self, shares):
        require_shape("shares", shares, (self.following.shape[0], self.channels))
        self.shares = shares
        self.chosen = np.empty(len(shares), np.intc)
        with nogil:
            self.run()
        return np.asarray(self.chosen)
