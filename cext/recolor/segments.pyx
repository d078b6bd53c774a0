"""Segments of a label map, and what surrounds each (Lin et al. 4 and 6.1)."""

import numpy as np

from libc.math cimport M_PI, cos, sin

include "../common/unionfind.pxi"
include "../common/checks.pxi"

cdef enum:
    REACH = 2
    BOX_ANGLES = 12


def components(const int[:, ::1] labels):
    """Number the sets of like pixels that lie within REACH of one another."""
    require_shape("labels", labels, (ANY, ANY))
    cdef int height = labels.shape[0], width = labels.shape[1], x, y, u, v
    cdef int[::1] parent = np.arange(height * width, dtype=np.intc)
    with nogil:
        for y in range(height):
            for x in range(width):
                for v in range(max(y - REACH, 0), y + 1):
                    for u in range(max(x - REACH, 0), min(x + REACH + 1, width)):
                        if labels[v, u] == labels[y, x] and abs(u - x) + y - v <= REACH:
                            join(&parent[0], y * width + x, v * width + u)
        number_sets(&parent[0], height * width)
    return np.asarray(parent).reshape(height, width)


def surroundings(const int[:, ::1] segments, int count):
    """[s, t]: pixels of t within REACH of s. The last column counts those off the picture."""
    require_shape("segments", segments, (ANY, ANY))
    require_within("segments", segments, 0, count - 1)
    cdef int height = segments.shape[0], width = segments.shape[1], x, y, u, v, own, near, pixel = 0
    cdef int[:, ::1] ring = np.zeros((count, count + 1), np.intc)
    cdef int[::1] counted_at = np.zeros(count, np.intc)
    with nogil:
        for y in range(-REACH, height + REACH):
            for x in range(-REACH, width + REACH):
                pixel += 1
                own = segments[y, x] if 0 <= y < height and 0 <= x < width else count
                for v in range(max(y - REACH, 0), min(y + REACH + 1, height)):
                    for u in range(max(x - REACH, 0), min(x + REACH + 1, width)):
                        near = segments[v, u]
                        if near != own and counted_at[near] != pixel:
                            counted_at[near] = pixel
                            ring[near, own] += 1
    return np.asarray(ring)


def rotated_boxes(const int[:, ::1] segments, int count):
    """(count, angles, 2): the sides of each segment's bounding box, turned through 90 degrees."""
    require_shape("segments", segments, (ANY, ANY))
    require_within("segments", segments, 0, count - 1)
    cdef float[:, ::1] low = np.full((count, 2 * BOX_ANGLES), np.inf, np.float32)
    cdef float[:, ::1] high = np.full((count, 2 * BOX_ANGLES), -np.inf, np.float32)
    cdef float across[2 * BOX_ANGLES]
    cdef float down[2 * BOX_ANGLES]
    cdef float along
    cdef int x, y, i, s
    for i in range(2 * BOX_ANGLES):
        across[i] = cos(i * M_PI / (2 * BOX_ANGLES))
        down[i] = sin(i * M_PI / (2 * BOX_ANGLES))
    with nogil:
        for y in range(segments.shape[0]):
            for x in range(segments.shape[1]):
                s = segments[y, x]
                for i in range(2 * BOX_ANGLES):
                    along = x * across[i] + y * down[i]
                    low[s, i] = min(low[s, i], along)
                    high[s, i] = max(high[s, i], along)
    return (np.asarray(high) - np.asarray(low) + 1).reshape(count, 2, BOX_ANGLES).swapaxes(1, 2)
