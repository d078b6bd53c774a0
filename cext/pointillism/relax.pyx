"""Evening out points, in place."""

import numpy as np

from libc.math cimport sqrtf
from libc.string cimport memcpy

include "../common/checks.pxi"
include "../common/numeric.pxi"

cdef float OVERSHOOT = 1.04  # set by hand: pairs are parted by a little more than the gap
cdef float FAR = 1e30

cdef enum:
    LANES = 4  # columns at a time: a loop of fixed length becomes one vector operation


cdef inline void claim(int point, float x, float y, float reach, float* nearest, int* owner,
                       int width, int height) noexcept nogil:
    """Give it the pixels within reach that have no nearer point. Rows have LANES to spare."""
    cdef int top = max(<int>(y - reach + 1), 0), bottom = min(<int>(y + reach) + 1, height)
    cdef int column = max(<int>(x - reach + 1), 0), right = min(<int>(x + reach) + 1, width)
    cdef int row, lane
    cdef float[LANES] across, gaps
    cdef int[LANES] owners
    cdef float down, squared
    cdef Py_ssize_t start
    while column < right:
        for lane in range(LANES):
            squared = (column + lane - x) * (column + lane - x)
            across[lane] = squared if column + lane < right else FAR
        for row in range(top, bottom):
            start, down = <Py_ssize_t>row * (width + LANES) + column, (row - y) * (row - y)
            memcpy(gaps, nearest + start, sizeof(gaps))
            memcpy(owners, owner + start, sizeof(owners))
            for lane in range(LANES):
                squared = across[lane] + down
                # Becomes the point if that is nearer, with no branch.
                owners[lane] ^= (owners[lane] ^ point) & -<int>(squared < gaps[lane])
                gaps[lane] = lower(gaps[lane], squared)
            memcpy(nearest + start, gaps, sizeof(gaps))
            memcpy(owner + start, owners, sizeof(owners))
        column += LANES


def cell_moments(const float[:, ::1] points, const float[::1] reach, const float[:, ::1] weight, int top):
    """For each point, over the pixels within `reach` that are nearest it: the sums of weight times x, y and 1.

    `weight` is a strip of the picture, which starts at row `top`.
    """
    require_grid("weight", weight.shape[0], weight.shape[1])
    require_shape("points", points, (ANY, 2))
    require_within("points", points, 0, FARTHEST)
    require_shape("reach", reach, (points.shape[0],))
    require_within("reach", reach, 0, FARTHEST)
    require_within("top", top, 0, FARTHEST)
    cdef int height = weight.shape[0], width = weight.shape[1], count = points.shape[0], i, row, column
    cdef float[:, ::1] nearest = np.full((height, width + LANES), FAR, np.float32)
    # Pixels that no point reaches belong to one more.
    cdef int[:, ::1] owner = np.full((height, width + LANES), count, np.intc)
    cdef double[:, ::1] sums = np.zeros((count + 1, 3))
    cdef double share
    cdef double* own
    with nogil:
        for i in range(count):
            claim(i, points[i, 0] - <float>0.5, points[i, 1] - top - <float>0.5, reach[i],
                  &nearest[0, 0], &owner[0, 0], width, height)
        for row in range(height):
            for column in range(width):
                own, share = &sums[owner[row, column], 0], weight[row, column]
                own[0] += share * (column + 0.5)
                own[1] += share * (top + row + 0.5)
                own[2] += share
    return np.asarray(sums)[:count]


def move_to_centres(float[:, ::1] points, const double[:, ::1] moments, const float[:, ::1] weight):
    """Each to its cell's centre of weight, unless nothing weighs there."""
    require_grid("weight", weight.shape[0], weight.shape[1])
    require_shape("points", points, (ANY, 2))
    require_shape("moments", moments, (points.shape[0], 3))
    cdef Py_ssize_t i
    cdef float x, y
    with nogil:
        for i in range(points.shape[0]):
            if moments[i, 2] > 0:
                x, y = moments[i, 0] / moments[i, 2], moments[i, 1] / moments[i, 2]
                if weight[<int>clamp(y, 0, weight.shape[0] - 1), <int>clamp(x, 0, weight.shape[1] - 1)] > 0:
                    points[i, 0], points[i, 1] = x, y


def push_apart(float[:, ::1] points, gaps, float width, float height, int rounds, bint inside=False):
    """Part the points that are too close; return which to keep so that none still is.

    `gaps` has one for each point, or one for all. Two points keep the mean of theirs.
    If `inside`, each also keeps half of its own from the edges.
    """
    require_shape("points", points, (SOME, 2))
    require_within("points", points, -FARTHEST, FARTHEST)
    require_within("gaps", gaps, 0, FARTHEST)
    require_within("width and height", (width, height), 1, FARTHEST)
    cdef float[::1] own = np.full(points.shape[0], gaps, np.float32)
    cdef float per_cell = 1 / upper(np.max(own), sqrtf(width * height / points.shape[0] / 2))
    cdef int rows = <int>(height * per_cell) + 3, columns = <int>(width * per_cell) + 3
    cdef int[:, ::1] latest = np.empty((rows, columns), np.intc)
    cdef int[::1] previous = np.empty(points.shape[0], np.intc)
    cdef unsigned char[::1] kept = np.ones(points.shape[0], np.uint8)
    cdef int i, j, row, column, u, v, step
    cdef float dx, dy, squared, push, gap, margin
    with nogil:
        for step in range(rounds + 1):
            latest[:, :] = -1
            for i in range(points.shape[0]):
                margin = lower(own[i], lower(width, height)) / 2 if inside else 0
                points[i, 0] = clamp(points[i, 0], margin, width - upper(margin, 0.01))
                points[i, 1] = clamp(points[i, 1], margin, height - upper(margin, 0.01))
                row, column = <int>(points[i, 1] * per_cell) + 1, <int>(points[i, 0] * per_cell) + 1
                for v in range(row - 1, row + 2):
                    for u in range(column - 1, column + 2):
                        j = latest[v, u]
                        while j >= 0:
                            dx, dy = points[i, 0] - points[j, 0], points[i, 1] - points[j, 1]
                            squared = dx * dx + dy * dy
                            gap = (own[i] + own[j]) / 2
                            if squared < gap * gap and step == rounds:
                                kept[i] = 0
                            elif squared < gap * gap:
                                push = (OVERSHOOT * gap / sqrtf(squared + <float>1e-6) - 1) / 2
                                points[i, 0] += push * dx
                                points[i, 1] += push * dy
                                points[j, 0] -= push * dx
                                points[j, 1] -= push * dy
                            j = previous[j]
                if kept[i]:
                    previous[i], latest[row, column] = latest[row, column], i
    return np.asarray(kept).view(bool)


def room(const float[:, ::1] points, const float[::1] widths, float width, float height):
    """What to multiply each disc's width by, at most 1, so that no two overlap."""
    require_shape("points", points, (SOME, 2))
    require_within("points", points, -FARTHEST, FARTHEST)
    require_shape("widths", widths, (points.shape[0],))
    require_within("widths", widths, 0, FARTHEST)
    require_within("width and height", (width, height), 1, FARTHEST)
    cdef float per_cell = 1 / upper(np.max(widths), sqrtf(width * height / points.shape[0] / 2))
    cdef int rows = <int>(height * per_cell) + 3, columns = <int>(width * per_cell) + 3
    cdef int[:, ::1] latest = np.full((rows, columns), -1, np.intc)
    cdef int[::1] previous = np.empty(points.shape[0], np.intc)
    cdef float[::1] scales = np.ones(points.shape[0], np.float32)
    cdef int i, j, row, column, u, v
    cdef float dx, dy, scale
    with nogil:
        for i in range(points.shape[0]):
            row = <int>(clamp(points[i, 1], 0, height) * per_cell) + 1
            column = <int>(clamp(points[i, 0], 0, width) * per_cell) + 1
            for v in range(row - 1, row + 2):
                for u in range(column - 1, column + 2):
                    j = latest[v, u]
                    while j >= 0:
                        dx, dy = points[i, 0] - points[j, 0], points[i, 1] - points[j, 1]
                        scale = 2 * sqrtf(dx * dx + dy * dy) / upper(widths[i] + widths[j], 1e-30)
                        scales[i], scales[j] = lower(scales[i], scale), lower(scales[j], scale)
                        j = previous[j]
            previous[i], latest[row, column] = latest[row, column], i
    return np.asarray(scales)
