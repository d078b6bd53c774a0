"""Details of drawings, as examples of which colour goes where.

A whole drawing lies on a white page, and teaches only that grounds are white. A detail from
inside it has a coloured ground with motifs on it, as a pattern has.
"""

from collections.abc import Iterator

import numpy as np
from scipy.ndimage import distance_transform_edt

from huedot.arrays import Bytes, Ints, ints
from huedot.color.color_map import ColorMap
from huedot.color.spaces import bytes_to_lab
from huedot.recolor.template import Template
from huedot.recolor.training.examples import Example

UNSURE = -1
EXACT = 3  # levels by which a pixel may miss its paint; soft edges and gradients miss by more
ALIKE = 18  # Lab distance within which two paints are shades of one colour
SIDES = (0.6, 1.0)  # of the drawing's shorter side
LEAST_AREA = 0.008
LEAST_COVER = 0.6  # of a detail, by the colours that are kept
FEWEST_COLORS, MOST_COLORS = 3, 5
TRIES_A_DETAIL = 6


def details(seen: ColorMap, count: int, rng: np.random.Generator) -> Iterator[Example]:
    """Up to `count` square details, each in its few main colours."""
    paints = _flat_paints(seen)
    height, width = paints.shape
    taken: set[frozenset[int]] = set()
    for _ in range(count * TRIES_A_DETAIL):
        side = int(min(height, width) * rng.uniform(*SIDES))
        top, left = rng.integers(height - side + 1), rng.integers(width - side + 1)
        window = paints[top : top + side, left : left + side]
        areas = np.bincount(window[window != UNSURE], minlength=1) / max(window.size, 1)
        kept = np.argsort(-areas, kind="stable")[:MOST_COLORS]
        kept = kept[areas[kept] >= LEAST_AREA]
        if len(kept) < FEWEST_COLORS or areas[kept].sum() < LEAST_COVER or frozenset(kept) in taken:
            continue
        taken.add(frozenset(kept))
        yield _example(window, kept, seen.colors)
        if len(taken) == count:
            return


def _flat_paints(seen: ColorMap) -> Ints:
    """Each pixel's paint, where it plainly shows one."""
    lab = bytes_to_lab(seen.colors)
    alike = np.linalg.norm(lab[:, None] - lab, axis=2) < ALIKE
    largest_alike = (alike * (seen.areas + 1e-9)).argmax(1)
    miss = abs(seen.rgba[..., :3].astype(int) - seen.colors[seen.labels]).max(2)
    plain = (miss <= EXACT) & (seen.rgba[..., 3] == 255)
    return ints(np.where(plain, largest_alike[seen.labels], UNSURE))


def _example(window: Ints, kept: Ints, colors: Bytes) -> Example:
    """Edges, the page and lesser paints take the colour of the nearest pixel that is kept."""
    matches = window[..., None] == kept
    nearest = distance_transform_edt(~matches.any(2), return_distances=False, return_indices=True)
    labels = matches.argmax(2)[tuple(nearest)]
    return Example(Template.from_labels(labels, len(kept)), colors[kept][None])
