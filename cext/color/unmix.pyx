"""Explaining each pixel of a flat picture as a blend of two of its palette's colours."""

import numpy as np

from libc.stdint cimport uint32_t

include "../common/checks.pxi"
include "../common/numeric.pxi"

cpdef enum:
    MOST_COLORS = 32  # each has a bit of `nearby`
    BLEND_STEPS = 256

cdef enum:
    ABSENCE_COST = 250  # the squared error that a colour must save, if it is not solid nearby


def unmix(const unsigned char[:, ::1] pixels, const uint32_t[::1] nearby, const float[:, ::1] palette):
    """Return each pixel's blend, and its error.

    A blend is (first * colours + second) * BLEND_STEPS + the share of the second.
    `nearby` has a bit for each colour that is solid near the pixel. Without it, the edge
    between black and white would be taken for a palette's grey.
    """
    require_shape("pixels", pixels, (ANY, 3))
    require_shape("nearby", nearby, (pixels.shape[0],))
    require_shape("palette", palette, (ANY, 3))
    require_within("the number of colours", palette.shape[0], 1, MOST_COLORS)
    require_within("palette", palette, 0, 255)
    cdef int[::1] blends = np.empty(pixels.shape[0], np.intc)
    cdef float[::1] errors = np.empty(pixels.shape[0], np.float32)
    cdef int colors = palette.shape[0], i, a, b, c, absent
    cdef float best, along, length, squared, share, step, offset
    with nogil:
        for i in range(pixels.shape[0]):
            best = 1e30
            for absent in range(3):
                if best <= absent * ABSENCE_COST:
                    break
                for a in range(colors):
                    if absent == 0 and not nearby[i] >> a & 1:
                        continue
                    for b in range(a, colors):
                        if 2 - (nearby[i] >> a & 1) - (nearby[i] >> b & 1) != absent:
                            continue
                        along = length = squared = 0
                        for c in range(3):
                            step, offset = palette[b, c] - palette[a, c], pixels[i, c] - palette[a, c]
                            along += step * offset
                            length += step * step
                            squared += offset * offset
                        share = clamp(along / (length + <float>1e-6), 0, 1)
                        squared += share * (share * length - 2 * along)
                        if squared + absent * ABSENCE_COST < best:
                            best = squared + absent * ABSENCE_COST
                            blends[i] = (a * colors + b) * BLEND_STEPS + <int>(share * (BLEND_STEPS - 1) + <float>0.5)
                            errors[i] = upper(squared, 0)
    return np.asarray(blends), np.sqrt(errors)
