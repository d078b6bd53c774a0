"""Colours between scattered points and a grid, bilinearly."""

include "../common/checks.pxi"

cpdef enum:
    MARGIN = 1  # cells that the grid has on each side of the points


cdef require_on_grid(points, colors, const float[:, :, ::1] grid):
    require_shape("points", points, (ANY, 2))
    require_shape("colors", colors, (len(points), 3))
    require_shape("grid", grid, (ANY, ANY, 3))
    # Past half of FARTHEST, a float could not hold the half cell that is added to a point.
    require_grid("grid", 2 * grid.shape[0], 2 * grid.shape[1])
    require_points("points", points, grid.shape[1] - 2 * MARGIN, grid.shape[0] - 2 * MARGIN)


cdef inline Py_ssize_t corners(const float* point, Py_ssize_t stride, float* upper_row, float* lower_row) noexcept nogil:
    """Where the four cells round the point start, and the weight of each of their numbers."""
    cdef int x = <int>(point[0] + <float>0.5), y = <int>(point[1] + <float>0.5), c
    cdef float right = point[0] + <float>0.5 - x, down = point[1] + <float>0.5 - y
    for c in range(3):
        upper_row[c], upper_row[3 + c] = (1 - down) * (1 - right), (1 - down) * right
        lower_row[c], lower_row[3 + c] = down * (1 - right), down * right
    return y * stride + 3 * x


def splat(const float[:, ::1] points, const float[::1] weights, const float[:, ::1] colors, float[:, :, ::1] grid):
    """Add each point's weighted colour to the grid."""
    require_on_grid(points, colors, grid)
    require_shape("weights", weights, (points.shape[0],))
    cdef Py_ssize_t i, stride = 3 * grid.shape[1]
    cdef int c
    cdef float[6] above, below, value
    cdef float* cells
    with nogil:
        for i in range(points.shape[0]):
            cells = &grid[0, 0, 0] + corners(&points[i, 0], stride, above, below)
            for c in range(3):
                value[c] = value[3 + c] = weights[i] * colors[i, c]
            for c in range(6):
                cells[c] += above[c] * value[c]
            for c in range(6):
                cells[stride + c] += below[c] * value[c]


def gather(const float[:, ::1] points, const float[:, :, ::1] grid, float[:, ::1] colors):
    """Add the grid's value at each point to its colour."""
    require_on_grid(points, colors, grid)
    cdef Py_ssize_t i, stride = 3 * grid.shape[1]
    cdef int c
    cdef float[6] above, below, value
    cdef const float* cells
    with nogil:
        for i in range(points.shape[0]):
            cells = &grid[0, 0, 0] + corners(&points[i, 0], stride, above, below)
            for c in range(6):
                value[c] = above[c] * cells[c] + below[c] * cells[stride + c]
            for c in range(3):
                colors[i, c] += value[c] + value[3 + c]
