"""Mean-shift regions (Wu et al. 3.1.1 and 4), with bandwidths taken from the picture."""

from dataclasses import dataclass

import numpy as np

from huedot.arrays import Floats, Ints, floats, mean_by, quantile
from huedot.kernels import meanshift
from huedot.threads import in_slices

# In Lab, set by eye: the bandwidth is twice the picture's texture, but within these.
LEAST_RANGE, MOST_RANGE = 6, 12


@dataclass(frozen=True)
class Regions:
    modes: Floats
    """The picture with texture smoothed away and edges kept, in Lab."""
    labels: Ints
    means: Floats


def segment(lab: Floats, detail: float, least_size: int) -> Regions:
    """`detail` runs from 0, broad regions, to 1."""
    texture = quantile(np.linalg.norm(np.diff(lab[::4], axis=1, append=lab[::4, -1:]), axis=2))
    color_range = float(np.clip(2 * texture, LEAST_RANGE, MOST_RANGE)) * 2 ** (1 - 2 * detail)
    margin = (meanshift.MARGIN, meanshift.MARGIN)
    planes = floats(np.pad(np.moveaxis(lab, 2, 0), ((0, 0), margin, margin), "edge"))
    modes = np.empty(lab.shape, np.float32)
    in_slices(
        lambda rows: meanshift.seek_modes(planes, color_range, rows.start, rows.stop, modes),
        len(lab),
    )
    labels = meanshift.group_modes(modes, color_range / 2, least_size)
    return Regions(
        modes, labels, mean_by(labels.ravel(), lab.reshape(-1, 3), int(labels.max()) + 1)
    )
