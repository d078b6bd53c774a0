"""A short route through points, for a plotter's pen."""

import numpy as np

cimport cython
from libc.math cimport sqrtf

include "../common/checks.pxi"

cdef enum:
    # Set by timing, against the length of the route.
    NEIGHBOURS = 5  # that each stop may be joined to
    CANDIDATES = 8  # the fewest stops that those are chosen from
    CELLS_A_STOP = 2
    LONGEST_RUN = 2  # of stops that are moved together
    LONGEST_TURN = 2000  # of stops that are reversed
    MOST_SWEEPS = 8

cdef float SHORTER = 0.9999  # under 1, so that rounding cannot undo a move


def short_route(const float[:, ::1] points):
    """Return an order for the points, found by 2-opt and Or-opt moves from the order given."""
    require_shape("points", points, (ANY, 2))
    require_within("points", points, -FARTHEST, FARTHEST)
    if points.shape[0] <= CANDIDATES:
        return np.arange(points.shape[0], dtype=np.intc)
    cdef Route route = Route(points)
    with nogil:
        route.shorten()
    return np.asarray(route.stops)


cdef nearest_neighbours(const float[:, ::1] points):
    """For each point, nearly its nearest others, the closest first."""
    cdef int count = points.shape[0]
    x, y = np.asarray(points).T
    width, height = float(np.ptp(x)), float(np.ptp(y))
    cell = max(sqrtf(width * height / count / <int>CELLS_A_STOP), (width + height) / count, 1e-6)
    cdef const int[::1] column_of = ((x - x.min()) / cell).astype(np.intc)
    cdef const int[::1] row_of = ((y - y.min()) / cell).astype(np.intc)
    cdef int columns = np.max(column_of) + 1, rows = np.max(row_of) + 1
    cells = np.asarray(row_of) * columns + column_of
    # The points of a cell are listed[starts[cell]:starts[cell + 1]], and so are those of a run of cells.
    cdef const int[::1] starts = np.bincount(cells + 1, minlength=rows * columns + 1).cumsum(dtype=np.intc)
    cdef const int[::1] listed = np.argsort(cells.astype(np.int64) * count + np.arange(count)).astype(np.intc)
    cdef int[:, ::1] nearest = np.empty((count, NEIGHBOURS), np.intc)
    cdef float[NEIGHBOURS + 1] gaps
    cdef int[NEIGHBOURS + 1] best
    cdef int point, reach, found, left, right, row, i, rank
    cdef float distance
    with nogil:
        for point in range(count):
            reach = found = 0
            while found <= CANDIDATES:
                reach, found = reach + 1 + reach // 2, 0
                left, right = max(column_of[point] - reach, 0), min(column_of[point] + reach + 1, columns)
                for row in range(max(row_of[point] - reach, 0), min(row_of[point] + reach + 1, rows)):
                    found += starts[row * columns + right] - starts[row * columns + left]
            found = 0
            for row in range(max(row_of[point] - reach, 0), min(row_of[point] + reach + 1, rows)):
                for i in range(starts[row * columns + left], starts[row * columns + right]):
                    if listed[i] == point:
                        continue
                    distance, rank = gap(&points[0, 0], point, listed[i]), found
                    while rank > 0 and gaps[rank - 1] > distance:
                        gaps[rank], best[rank] = gaps[rank - 1], best[rank - 1]
                        rank -= 1
                    gaps[rank], best[rank] = distance, listed[i]
                    found = min(found + 1, <int>NEIGHBOURS)
            for rank in range(NEIGHBOURS):
                nearest[point, rank] = best[rank]
    return nearest


cdef inline float gap(const float* points, int a, int b) noexcept nogil:
    cdef float dx = points[2 * a] - points[2 * b], dy = points[2 * a + 1] - points[2 * b + 1]
    return sqrtf(dx * dx + dy * dy)


@cython.final
cdef class Route:
    """Its two ends stay where they are."""

    cdef const float[:, ::1] points
    cdef const int[:, ::1] nearest
    cdef int[::1] stops, places  # each is the other's inverse
    cdef unsigned char[::1] untried  # stops whose legs are new

    def __cinit__(self, const float[:, ::1] points):
        self.points, self.nearest = points, nearest_neighbours(points)
        self.stops = np.arange(points.shape[0], dtype=np.intc)
        self.places = np.arange(points.shape[0], dtype=np.intc)
        self.untried = np.ones(points.shape[0], np.uint8)

    cdef void shorten(self) noexcept nogil:
        cdef int sweep, stop
        for sweep in range(MOST_SWEEPS):
            for stop in range(self.stops.shape[0]):
                while self.untried[stop]:
                    self.untried[stop] = self.replace_leg(stop, 1) or self.replace_leg(stop, -1)

    cdef inline bint replace_leg(self, int stop, int step) noexcept nogil:
        """Join the stop to a neighbour in place of the one `step` along, if that is shorter."""
        cdef int here = self.places[stop], there, rank
        if not self.holds(here + step):
            return False
        cdef float leg = self.between(here, here + step), new_leg
        for rank in range(NEIGHBOURS):
            new_leg = gap(&self.points[0, 0], stop, self.nearest[stop, rank])
            if new_leg >= leg:
                break
            there = self.places[self.nearest[stop, rank]]
            if abs(there - here) <= LONGEST_TURN and (
                    self.uncross(here, there, step, leg, new_leg)
                    or self.bring_run(here, there, step, 1, leg, new_leg)
                    or self.bring_run(here, there, step, -1, leg, new_leg)):
                return True
        return False

    cdef inline bint uncross(self, int here, int there, int step, float leg, float new_leg) noexcept nogil:
        if not self.holds(there + step):
            return False
        if new_leg + self.between(here + step, there + step) >= SHORTER * (leg + self.between(there, there + step)):
            return False
        self.reverse(min(here, there) + (step > 0), max(here, there) - (step < 0))
        return True

    cdef inline bint bring_run(self, int here, int there, int step, int way, float leg, float new_leg) noexcept nogil:
        """Move into the leg a few stops, which begin `there` and go on that `way`."""
        cdef int stop = self.stops[here], neighbour = self.stops[there], before = min(here, here + step)
        cdef int length, end, first, last
        for length in range(1, LONGEST_RUN + 1):
            end = there + way * (length - 1)
            first, last = min(there, end), max(there, end)
            if not (self.holds(first - 1) and self.holds(last + 1)) or first - 1 <= before <= last:
                return False
            if new_leg + self.between(end, here + step) + self.between(first - 1, last + 1) >= SHORTER * (
                    leg + self.between(first - 1, first) + self.between(last, last + 1)):
                continue
            if before > last:
                self.reverse(first, before)
                self.reverse(first, before - length)
                first = before - length + 1
            else:
                self.reverse(before + 1, last)
                self.reverse(before + 1 + length, last)
                first = before + 1
            if abs(self.places[neighbour] - self.places[stop]) > 1:
                self.reverse(first, first + length - 1)
            return True
        return False

    cdef inline void reverse(self, int first, int last) noexcept nogil:
        """Those places, and all between. Neither is an end."""
        cdef int* stops = &self.stops[0]
        self.untried[stops[first - 1]] = self.untried[stops[first]] = True
        self.untried[stops[last + 1]] = self.untried[stops[last]] = True
        while first < last:
            stops[first], stops[last] = stops[last], stops[first]
            self.places[stops[first]], self.places[stops[last]] = first, last
            first, last = first + 1, last - 1

    cdef inline bint holds(self, int place) noexcept nogil:
        return 0 <= place < self.stops.shape[0]

    cdef inline float between(self, int place, int other) noexcept nogil:
        return gap(&self.points[0, 0], self.stops[place], self.stops[other])
