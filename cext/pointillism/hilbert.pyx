"""A Hilbert curve over a grid of any size."""

import numpy as np

include "../common/checks.pxi"


def hilbert_walk(int height, int width):
    """The flat indices of a grid's cells, in the order of a Hilbert curve."""
    require_grid("the grid", height, width)
    cdef int[::1] cells = np.empty(height * width, np.intc)
    cdef int side = 1
    while side < max(height, width):
        side *= 2
    walk_square(&cells[0], 0, 0, 1, 0, 0, 1, side, height, width)
    return np.asarray(cells)


cdef int* walk_square(int* out, int x, int y, int ax, int ay, int bx, int by, int side,
                      int height, int width) noexcept nogil:
    """From corner (x, y), along unit axes a and b, ending at the far end of a."""
    cdef int half = side // 2
    if min(x, x + (ax + bx) * (side - 1)) >= width or min(y, y + (ay + by) * (side - 1)) >= height:
        return out
    if side == 1:
        out[0] = y * width + x
        return out + 1
    out = walk_square(out, x, y, bx, by, ax, ay, half, height, width)
    out = walk_square(out, x + bx * half, y + by * half, ax, ay, bx, by, half, height, width)
    out = walk_square(out, x + (ax + bx) * half, y + (ay + by) * half, ax, ay, bx, by, half, height, width)
    return walk_square(out, x + ax * (side - 1) + bx * (half - 1), y + ay * (side - 1) + by * (half - 1),
                       -bx, -by, -ax, -ay, half, height, width)
