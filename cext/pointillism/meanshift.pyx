"""Mean-shift segmentation (Comaniciu and Meer 2002) of a Lab picture."""

import numpy as np

include "../common/checks.pxi"
include "../common/unionfind.pxi"

cpdef enum:
    MARGIN = 4  # half of LANES

cdef enum:
    LANES = 8  # a window is LANES pixels square, so each of its rows is one vector operation
    MOST_SHIFTS = 4
    SETTLED = 40  # a shift ends the search if its square is this many times less than the range's

# Squared colour gaps, in ranges, that each sweep of merging accepts: the likest join first.
cdef float[4] STAGE_LIMITS = [0.25, 1, 6, 1e9]


def seek_modes(const float[:, :, ::1] planes, float color_range, int first, int last, float[:, :, ::1] out):
    """Shift each pixel of rows first..last to its mode. `planes` is (3, h, w), padded by MARGIN."""
    require_shape("out", out, (SOME, SOME, 3))
    require_shape("planes", planes, (3, out.shape[0] + LANES, out.shape[1] + LANES))
    require_rows(first, last, out.shape[0])
    cdef int height = out.shape[0], width = out.shape[1], x, y, u, v, row, i, c, shift
    cdef float sums[6][LANES]
    cdef float total[6]
    cdef float l, a, b, dl, da, db, inside, limit = color_range * color_range
    cdef const float* ls
    cdef const float* as_
    cdef const float* bs
    with nogil:
        for y in range(first, last):
            for x in range(width):
                u, v = x, y
                l = planes[0, y + MARGIN, x + MARGIN]
                a = planes[1, y + MARGIN, x + MARGIN]
                b = planes[2, y + MARGIN, x + MARGIN]
                for shift in range(MOST_SHIFTS):
                    for c in range(6):
                        for i in range(LANES):
                            sums[c][i] = 0
                    for row in range(1, LANES):
                        ls, as_, bs = &planes[0, v + row, u], &planes[1, v + row, u], &planes[2, v + row, u]
                        for i in range(LANES):
                            dl, da, db = ls[i] - l, as_[i] - a, bs[i] - b
                            inside = <float>1 if dl * dl + da * da + db * db < limit else <float>0
                            sums[0][i] += inside
                            sums[1][i] += inside * dl
                            sums[2][i] += inside * da
                            sums[3][i] += inside * db
                            sums[4][i] += inside * (row - MARGIN)
                    for c in range(6):
                        total[c] = 0
                    # The first lane is dropped, which centres the window.
                    for i in range(1, LANES):
                        for c in range(5):
                            total[c] += sums[c][i]
                        total[5] += sums[0][i] * (i - MARGIN)
                    if total[0] == 0:
                        break
                    dl, da, db = total[1] / total[0], total[2] / total[0], total[3] / total[0]
                    l, a, b = l + dl, a + da, b + db
                    if (dl * dl + da * da + db * db) * SETTLED < limit:
                        break
                    u = min(max(<int>(u + total[5] / total[0] + <float>0.5), 0), width - 1)
                    v = min(max(<int>(v + total[4] / total[0] + <float>0.5), 0), height - 1)
                out[y, x, 0], out[y, x, 1], out[y, x, 2] = l, a, b


def group_modes(const float[:, :, ::1] modes, float color_range, int least_size):
    """Number the regions: neighbours join while their means are alike, then small ones join any."""
    require_shape("modes", modes, (ANY, ANY, 3))
    require_grid("modes", modes.shape[0], modes.shape[1])
    cdef int height = modes.shape[0], width = modes.shape[1], count = height * width
    cdef int[::1] parent = np.arange(count, dtype=np.intc), size = np.ones(count, np.intc)
    cdef float[:, ::1] mean = np.array(modes).reshape(count, 3)
    cdef int stage, x, y, down, a, b, c, root
    cdef float gap, limit
    with nogil:
        for stage in range(4):
            limit = color_range * color_range * STAGE_LIMITS[stage]
            for y in range(height):
                for x in range(width):
                    for down in range(2):
                        if (y + 1 == height) if down else (x + 1 == width):
                            continue
                        a = find(&parent[0], y * width + x)
                        b = find(&parent[0], y * width + x + (width if down else 1))
                        if a == b or (stage > 1 and min(size[a], size[b]) >= least_size):
                            continue
                        gap = 0
                        for c in range(3):
                            gap += (mean[a, c] - mean[b, c]) * (mean[a, c] - mean[b, c])
                        if gap < limit:
                            root = join(&parent[0], a, b)
                            for c in range(3):
                                mean[root, c] = (mean[a, c] * size[a] + mean[b, c] * size[b]) / (size[a] + size[b])
                            size[root] = size[a] + size[b]
        number_sets(&parent[0], count)
    return np.asarray(parent).reshape(height, width)
