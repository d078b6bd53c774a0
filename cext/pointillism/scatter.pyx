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


def splat(const float[:, ::1] points, const float[::1] weights, const float[:, ::1] colors, float[:, :, ::1] grid):
    """Add each point's weighted colour to the grid."""
    require_on_grid(points, colors, grid)
    require_shape("weights", weights, (points.shape[0],))
    cdef int i, c, x, y
    cdef float right, down, value
    with nogil:
        for i in range(points.shape[0]):
            x, y = <int>(points[i, 0] + <float>0.5), <int>(points[i, 1] + <float>0.5)
            right, down = points[i, 0] + <float>0.5 - x, points[i, 1] + <float>0.5 - y
            for c in range(3):
                value = weights[i] * colors[i, c]
                grid[y, x, c] += value * (1 - down) * (1 - right)
                grid[y, x + 1, c] += value * (1 - down) * right
                grid[y + 1, x, c] += value * down * (1 - right)
                grid[y + 1, x + 1, c] += value * down * right


def gather(const float[:, ::1] points, const float[:, :, ::1] grid, float[:, ::1] colors):
    """Add the grid's value at each point to its colour."""
    require_on_grid(points, colors, grid)
    cdef int i, c, x, y
    cdef float right, down
    with nogil:
        for i in range(points.shape[0]):
            x, y = <int>(points[i, 0] + <float>0.5), <int>(points[i, 1] + <float>0.5)
            right, down = points[i, 0] + <float>0.5 - x, points[i, 1] + <float>0.5 - y
            for c in range(3):
                colors[i, c] += (
                    (1 - down) * ((1 - right) * grid[y, x, c] + right * grid[y, x + 1, c])
                    + down * ((1 - right) * grid[y + 1, x, c] + right * grid[y + 1, x + 1, c]))
