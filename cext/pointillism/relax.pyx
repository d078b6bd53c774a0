"""Evening out points, in place."""

import numpy as np

from libc.math cimport sqrtf

include "../common/checks.pxi"
include "../common/numeric.pxi"

cdef float OVERSHOOT = 1.04  # set by hand: pairs are parted by a little more than the gap


def lloyd(float[:, ::1] points, const float[::1] reach, const float[:, ::1] weight, int rounds):
    """Move each point towards the weighted centre of the pixels, within `reach`, that are nearest it."""
    require_grid("weight", weight.shape[0], weight.shape[1])
    require_shape("points", points, (SOME, 2))
    require_points("points", points, weight.shape[1], weight.shape[0])
    require_shape("reach", reach, (points.shape[0],))
    require_within("reach", reach, 0, FARTHEST)
    cdef int height = weight.shape[0], width = weight.shape[1], i, row, column, step
    cdef float[:, ::1] nearest = np.empty((height, width), np.float32)
    cdef int[:, ::1] owner = np.zeros((height, width), np.intc)
    cdef float[:, ::1] sums = np.empty((points.shape[0], 3), np.float32)
    cdef float x, y, squared, share
    cdef float* gaps
    cdef int* owners
    with nogil:
        for step in range(rounds):
            nearest[:, :] = 1e30
            sums[:, :] = 0
            for i in range(points.shape[0]):
                x, y = points[i, 0] - <float>0.5, points[i, 1] - <float>0.5
                for row in range(max(<int>(y - reach[i] + 1), 0), min(<int>(y + reach[i]) + 1, height)):
                    gaps, owners = &nearest[row, 0], &owner[row, 0]
                    for column in range(max(<int>(x - reach[i] + 1), 0), min(<int>(x + reach[i]) + 1, width)):
                        squared = (column - x) * (column - x) + (row - y) * (row - y)
                        # Becomes i if that is nearer. With no branch, the loop vectorises.
                        owners[column] ^= (owners[column] ^ i) & -<int>(squared < gaps[column])
                        gaps[column] = lower(gaps[column], squared)
            for row in range(height):
                for column in range(width):
                    i = owner[row, column]
                    share = weight[row, column] if nearest[row, column] < <float>1e29 else 0
                    sums[i, 0] += share * (column + <float>0.5 - points[i, 0])
                    sums[i, 1] += share * (row + <float>0.5 - points[i, 1])
                    sums[i, 2] += share
            for i in range(points.shape[0]):
                if sums[i, 2] > 0:
                    x = points[i, 0] + sums[i, 0] / sums[i, 2]
                    y = points[i, 1] + sums[i, 1] / sums[i, 2]
                    if weight[<int>clamp(y, 0, height - 1), <int>clamp(x, 0, width - 1)] > 0:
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
