"""Mean-shift regions (Wu et al. 3.1.1 and 4), with bandwidths taken from the picture."""

import numpy as np

from huedot.arrays import Floats, Ints, floats, quantile
from huedot.kernels import meanshift
from huedot.threads import in_slices

# In Lab, set by eye: the bandwidth is twice the picture's texture, but within these.
LEAST_RANGE, MOST_RANGE = 6, 12


def seek_modes(lab: Floats, detail: float) -> Floats:
    """The picture with texture smoothed away and edges kept. `detail` runs from 0, broad, to 1."""
    margin = (meanshift.MARGIN, meanshift.MARGIN)
    planes = floats(np.pad(np.moveaxis(lab, 2, 0), ((0, 0), margin, margin), "edge"))
    modes, color_range = np.empty(lab.shape, np.float32), _color_range(lab, detail)
    in_slices(
        lambda rows: meanshift.seek_modes(planes, color_range, rows.start, rows.stop, modes),
        len(lab),
    )
    return modes


def label_regions(lab: Floats, detail: float, least_size: int) -> Ints:
    return meanshift.group_modes(seek_modes(lab, detail), _color_range(lab, detail) / 2, least_size)


def _color_range(lab: Floats, detail: float) -> float:
    texture = quantile(np.linalg.norm(np.diff(lab[::4], axis=1, append=lab[::4, -1:]), axis=2))
    return float(np.clip(2 * texture, LEAST_RANGE, MOST_RANGE) * 2 ** (1 - 2 * detail))
