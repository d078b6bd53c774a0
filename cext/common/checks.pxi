# Loops test no bounds, so each kernel checks here what it is given. A failure is the caller's bug.

import numpy as np

cdef enum:
    ANY = -1  # in a shape: any length
    SOME = -2  # in a shape: any length but 0
    MOST_CELLS = 1 << 30  # of a grid that is indexed by an int

cpdef enum:
    FARTHEST = 1 << 24  # of a coordinate or a length: up to here, a float holds every whole number


cdef require(bint holds, str rule):
    if not holds:
        raise ValueError(rule)


cdef require_shape(str name, array, tuple shape):
    found = np.shape(array)
    require(len(found) == len(shape), f"{name} must have {len(shape)} axes")
    for length, wanted in zip(found, shape):
        if not (length == wanted or wanted == ANY or (wanted == SOME and length > 0)):
            raise ValueError(f"{name} cannot have the shape {found}")


cdef require_within(str name, values, double low, double high):
    """Of a number or an array. NaN is within no range."""
    values = np.asarray(values)
    if values.size and not (low <= float(values.min()) and float(values.max()) <= high):
        raise ValueError(f"{name} must be between {low:g} and {high:g}")


cdef require_points(str name, points, double width, double height):
    """Of rows that begin with x and y."""
    require_within(f"x of {name}", np.asarray(points)[:, 0], 0, width)
    require_within(f"y of {name}", np.asarray(points)[:, 1], 0, height)


cdef require_grid(str name, double height, double width):
    require(0 < height <= FARTHEST and 0 < width <= FARTHEST and height * width <= MOST_CELLS,
            f"{name} is empty or too large")


cdef require_rows(int first, int last, Py_ssize_t height):
    require(0 <= first <= last <= height, "first and last must be rows of the picture")
