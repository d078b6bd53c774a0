"""Undoing what tracing adds: near-duplicates, and slivers of the blends along edges."""

import numpy as np

from huedot.arrays import Flags, Floats, floats
from huedot.color.merging.shade_clusters import ShadeClusters

ALL_APART = 12  # up to this many colours, the designer chose each
SAME, SAME_AMONG_MANY = 1.2, 2.6  # gaps below these are rounding or noise, and not design
TRACED = 0.2  # the share of duplicates among the colours that betrays a tracing
FEWEST_SIGNS = 2  # duplicates, or else faint slivers
FAINT_AREA = 0.01
SLIVER_AREA, SLIVER_INSIDE = 0.06, 0.35  # of the drawing; and of the sliver, away from its edges
BLEND = 28.0  # the RGB distance from a true blend that sharpening and JPEG may add
ENCLOSED, LEAST_BORDER = 0.95, 8  # a mark on one ground: the share of its border, and in pixels


def join_duplicates(clusters: ShadeClusters) -> None:
    count = len(clusters)
    same = SAME if count <= ALL_APART else SAME_AMONG_MANY
    while clusters.join_cheapest(clusters.gaps(), same):
        pass
    slivers, duplicates = _slivers(clusters), len(clusters.labels) - len(clusters)
    faint = sum(clusters.areas[sliver] < FAINT_AREA for sliver in slivers)
    has_duplicates = duplicates >= max(FEWEST_SIGNS, TRACED * len(clusters.labels))
    if has_duplicates or faint >= max(FEWEST_SIGNS, len(clusters) / 2):
        # Clusters are renumbered as they join, so each goes by one of its colours.
        member = np.unique(clusters.labels, return_index=True)[1]
        for sliver, owner in slivers.items():
            clusters.join(clusters.labels[member[sliver]], clusters.labels[member[owner]])


def _slivers(clusters: ShadeClusters) -> dict[int, int]:
    """Each thin cluster that blends two broad ones, and the nearer of those."""
    usage = clusters.usage
    thin = clusters.total(usage.inner_areas) < SLIVER_INSIDE * clusters.areas
    thin &= clusters.areas < SLIVER_AREA
    suspects = thin & ~_is_enclosed(clusters) & (clusters.total(usage.text) == 0)
    first, second = np.nonzero(np.triu(_meeting(clusters, thin), 1))
    if not len(first):
        return {}
    colors, owners = clusters.mean(floats(usage.colors)), {}
    for suspect in np.flatnonzero(suspects).tolist():
        along, errors = _as_blend(colors[suspect], colors[first], colors[second])
        best = errors.argmin()
        if errors[best] < BLEND:
            owners[suspect] = int(first[best] if along[best] < 0.5 else second[best])
    return owners


def _meeting(clusters: ShadeClusters, thin: Flags) -> Flags:
    """The broad pairs that touch, or have only thin clusters between them."""
    linked = clusters.contact > 0
    for between in np.flatnonzero(thin):
        linked |= np.outer(linked[between], linked[between])
    meeting: Flags = linked & np.outer(~thin, ~thin)
    return meeting


def _is_enclosed(clusters: ShadeClusters) -> Flags:
    border = clusters.contact.sum(1)
    enclosed: Flags = (border >= LEAST_BORDER) & (clusters.contact.max(1) >= ENCLOSED * border)
    return enclosed


def _as_blend(color: Floats, starts: Floats, ends: Floats) -> tuple[Floats, Floats]:
    """How far along each blend the colour is, and how far off it."""
    steps = ends - starts
    along = (((color - starts) * steps).sum(1) / ((steps**2).sum(1) + 1e-6)).clip(0, 1)
    return along, np.linalg.norm(starts + along[:, None] * steps - color, axis=1)
