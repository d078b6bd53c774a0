"""Reading a table over the RGB cube."""

import numpy as np

include "../common/checks.pxi"


def interpolated(const unsigned char[:, ::1] colors, const float[:, :, :, ::1] table, const float[::1] places):
    """A row of the table for each colour, trilinearly. `places` says where among the knots each level lies."""
    cdef int side = table.shape[0], length = table.shape[3], c, corner, k
    require(side >= 2, "table must have two knots a side")
    require_shape("colors", colors, (ANY, 3))
    require_shape("table", table, (side, side, side, SOME))
    require_shape("places", places, (256,))
    require_within("places", places, 0, side - 1)
    cdef float[:, ::1] out = np.empty((colors.shape[0], length), np.float32)
    cdef int[3] knot
    cdef float[3][2] sides
    cdef float[8] weights
    cdef const float* rows[8]
    cdef float total
    cdef Py_ssize_t i
    with nogil:
        for i in range(colors.shape[0]):
            for c in range(3):
                knot[c] = min(<int>places[colors[i, c]], side - 2)
                sides[c][1] = places[colors[i, c]] - knot[c]
                sides[c][0] = 1 - sides[c][1]
            for corner in range(8):
                weights[corner] = sides[0][corner >> 2] * sides[1][corner >> 1 & 1] * sides[2][corner & 1]
                rows[corner] = &table[knot[0] + (corner >> 2), knot[1] + (corner >> 1 & 1), knot[2] + (corner & 1), 0]
            for k in range(length):
                total = 0
                for corner in range(8):
                    total += weights[corner] * rows[corner][k]
                out[i, k] = total
    return np.asarray(out)
