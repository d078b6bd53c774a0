"""Spatial features of a label map's groups, segments and adjacencies (Lin et al. 5.1, 6.1)."""

from dataclasses import dataclass

import numpy as np

from huedot.arrays import Flags, Floats, Ints, floats, ints, mean_by
from huedot.kernels import segments as kernel

NOISE_AREA = 0.0005
GROUP_FEATURES = 10
SEGMENT_FEATURES = 8
ADJACENCY_FEATURES = 2 * SEGMENT_FEATURES + 2


@dataclass(frozen=True)
class Features:
    """Sizes enter as square roots, which spreads out the many small ones."""

    groups: Floats
    background: int
    segments: Floats
    segment_group: Ints
    segment_area: Floats
    adjacencies: Floats
    adjacency_groups: Ints  # (adjacencies, 2)
    adjacency_strength: Floats


def measure(labels: Ints, count: int) -> Features:
    """Every group of 0..count-1 must have a pixel."""
    segment_map, group, is_noise = _segment(labels, count)
    flat = segment_map.ravel()
    pixels = np.bincount(flat)
    area = pixels / flat.size
    position = (np.indices(labels.shape).reshape(2, -1).T + 0.5) / labels.shape - 0.5
    centroid = mean_by(flat, position, len(area))
    background = int(group[np.where(is_noise, area * 1e-6, area).argmax()])
    is_background = ~is_noise & (group == background)
    segments = np.c_[
        np.sqrt(area),
        np.sqrt(area / area.max()),
        _compactness(segment_map, pixels),
        _elongation(segment_map, len(area)),
        np.hypot(*centroid.T),
        is_noise,
        is_background,
        ~is_noise & ~is_background,
    ]
    groups = [_group_row(area[group == g], centroid[group == g], len(area)) for g in range(count)]
    group_area = np.bincount(group, area)
    sizes = np.sqrt(np.c_[group_area, group_area / group_area.max()])

    ring = kernel.surroundings(segment_map, len(area))
    first, second = np.nonzero(ring[:, :-1])
    # Each pair once, with the segment whose features have the smaller norm first.
    norm = np.linalg.norm(segments, axis=1) + group * 1e-9
    once = (norm[first] < norm[second]) & (group[first] != group[second])
    first, second = first[once], second[once]
    around = ring.sum(1)
    enclosure = np.c_[ring[first, second] / around[first], ring[second, first] / around[second]]
    strength = ring[first, second] + ring[second, first]
    return Features(
        groups=floats(np.c_[sizes, groups]),
        background=background,
        segments=floats(segments),
        segment_group=group,
        segment_area=floats(area),
        adjacencies=floats(np.c_[segments[first], segments[second], enclosure]),
        adjacency_groups=np.c_[group[first], group[second]],
        adjacency_strength=floats(strength / max(float(strength.sum()), 1)),
    )


def _segment(labels: Ints, count: int) -> tuple[Ints, Ints, Flags]:
    """Section 4: components, with each group's specks pooled into one noise segment."""
    components = kernel.components(ints(labels))
    is_speck = np.bincount(components.ravel()) < NOISE_AREA * labels.size
    keys, segment_map = np.unique(
        np.where(is_speck[components], labels, count + components), return_inverse=True
    )
    group = np.empty(len(keys), np.intp)
    group[segment_map.ravel()] = labels.ravel()
    return ints(segment_map.reshape(labels.shape)), group, keys < count


def _compactness(segment_map: Ints, pixels: Ints) -> Floats:
    """Bribiesca's contact perimeter, from 0 for a thread to 1 for a square."""
    contacts = sum(
        np.bincount(rows[1:][rows[1:] == rows[:-1]], minlength=len(pixels))
        for rows in (segment_map, segment_map.T)
    )
    least, most = pixels - 1, 2 * (pixels - np.sqrt(pixels))
    return floats(np.clip((contacts - least) / np.maximum(most - least, 1), 0, 1))


def _elongation(segment_map: Ints, count: int) -> Floats:
    boxes = kernel.rotated_boxes(segment_map, count)
    tightest = boxes[np.arange(count), boxes.prod(2).argmin(1)]
    return floats(1 - tightest.min(1) / tightest.max(1))


def _group_row(area: Floats, centroid: Floats, all_segments: int) -> list[float]:
    """Segment spread, segment size statistics and number of segments."""
    centred = centroid - centroid.mean(0)
    spread = centred.T @ centred / len(area)
    sizes = np.sqrt([area.min(), area.max(), area.mean(), area.std()])
    return [spread[0, 0], spread[1, 1], abs(spread[0, 1]), *sizes, len(area) / all_segments]
