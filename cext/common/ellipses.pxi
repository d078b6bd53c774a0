# The columns of an array of ellipses. The angle is that of the rx axis, in radians.
# A brick has the same columns: rx and ry are half its sides.

cpdef enum:
    X, Y, RX, RY, ANGLE, ELLIPSE_COLUMNS


cdef require_ellipses(dots, double farthest):
    require_shape("dots", dots, (ANY, ELLIPSE_COLUMNS))
    require_within("dots", dots, -farthest, farthest)
