"""Explaining each pixel of a flat picture as a blend of two of its palette's colours."""

import numpy as np

from libc.stdint cimport uint32_t

include "../common/numeric.pxi"

cdef enum:
    STRANGER = 250  # the squared error that a colour must save, if it is not solid nearby


def unmix(const unsigned char[:, ::1] pixels, const uint32_t[::1] nearby, const float[:, ::1] palette):
    """Return each pixel's blend, as (first * colours + second) * 256 + share of second, and its error.

    `nearby` has a bit for each colour that is solid near the pixel. Without it, the edge
    between black and white would be taken for a palette's grey.
    """
    cdef int[::1] blends = np.empty(pixels.shape[0], np.intc)
    cdef float[::1] errors = np.empty(pixels.shape[0], np.float32)
    cdef int colors = palette.shape[0], i, a, b, c, strangers
    cdef float best, along, length, squared, share, step, offset
    with nogil:
        for i in range(pixels.shape[0]):
            best = 1e30
            for strangers in range(3):
                if best <= strangers * STRANGER:
                    break
                for a in range(colors):
                    if strangers == 0 and not nearby[i] >> a & 1:
                        continue
                    for b in range(a, colors):
                        if 2 - (nearby[i] >> a & 1) - (nearby[i] >> b & 1) != strangers:
                            continue
                        along = length = squared = 0
                        for c in range(3):
                            step, offset = palette[b, c] - palette[a, c], pixels[i, c] - palette[a, c]
                            along += step * offset
                            length += step * step
                            squared += offset * offset
                        share = clamp(along / (length + <float>1e-6), 0, 1)
                        squared += share * (share * length - 2 * along)
                        if squared + strangers * STRANGER < best:
                            best = squared + strangers * STRANGER
                            blends[i] = (a * colors + b) * 256 + <int>(share * 255 + <float>0.5)
                            errors[i] = upper(squared, 0)
    return np.asarray(blends), np.sqrt(errors)
