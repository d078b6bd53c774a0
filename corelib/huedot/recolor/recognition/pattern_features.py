"""Describe how a picture fills its page: a pattern is alike all over, and runs off the edges."""

import numpy as np

from huedot.arrays import Flags, Floats, Ints, floats, ints
from huedot.color.color_map import BARE, ColorMap
from huedot.recolor.recognition.figure import commonest, rim

SIDE = 96
CELLS = 4
MAIN_COLORS = 12


def pattern_features(seen: ColorMap) -> Floats:
    height, width = seen.labels.shape
    middles = (np.arange(SIDE) + 0.5) / SIDE
    grid = np.ix_((middles * height).astype(int), (middles * width).astype(int))
    labels = seen.labels[grid]
    bare = labels == BARE
    figure = labels != commonest(rim(labels))
    across, down = labels != np.roll(labels, 1, 1), labels != np.roll(labels, 1, 0)
    across[:, 0] = down[0] = False
    edges = across | down
    return floats(
        [
            bare.mean(),
            rim(bare).mean(),
            rim(figure).mean(),
            *_spread(figure),
            *_spread(edges),
            *_color_spread(labels),
            *_repetition(labels),
            # Stripes and blocks have only edges that run right across the page.
            ((across.mean(0) ** 2).sum() + (down.mean(1) ** 2).sum()) * SIDE / max(edges.sum(), 1),
            *_roundness(labels, figure),
            *_likenesses(labels, figure),
        ]
    )


def _cells(plane: Flags, count: int) -> Floats:
    return floats(plane.reshape(count, SIDE // count, count, -1).mean((1, 3)))


def _spread(marks: Flags) -> list[float]:
    """How evenly marks are spread, and how near to the edges and corners they come."""
    mean = max(marks.mean(), 1e-6)
    cells = _cells(marks, CELLS) / mean
    corners = cells[:: CELLS - 1, :: CELLS - 1]
    found = [
        mean,
        cells.std(),
        cells.min(),
        corners.mean(),
        corners.min(),
        cells[1:-1, 1:-1].mean(),
    ]
    for band in (SIDE // 24, SIDE // 8):
        strips = marks[:band], marks[-band:], marks[:, :band], marks[:, -band:]
        sides = sorted(strip.mean() / mean for strip in strips)
        found += [sides[0], sides[1], sides[-1]]
    return list(map(float, found))


def _color_spread(labels: Ints) -> list[float]:
    """Whether each colour turns up all over the page."""
    shares = np.bincount(labels.ravel() - BARE) / labels.size
    main = np.argsort(-shares, kind="stable")[:MAIN_COLORS]
    main = main[shares[main] > 0.004]
    if not len(main):
        return [0] * 6
    cells = np.stack([_cells(labels == color + BARE, CELLS) for color in main])
    uneven = abs(cells - shares[main, None, None]).mean((1, 2))
    reach = (cells > 0.1 * shares[main, None, None]).mean((1, 2))
    top_and_bottom = abs(cells[:, :2].mean((1, 2)) - cells[:, 2:].mean((1, 2))).sum()
    return [
        len(main),
        shares[main].min(),
        uneven.sum(),
        (uneven / shares[main]).mean(),
        reach.mean(),
        top_and_bottom,
    ]


def _repetition(labels: Ints) -> list[float]:
    """How far agreement with a shifted copy recovers as the shift grows, down and across."""
    found = []
    for plane in (labels, labels.T):
        rows = plane[:, ::2].astype(np.int16)
        agreement = np.array([(rows[k:] == rows[:-k]).mean() for k in range(1, SIDE * 5 // 8)])
        lowest = np.minimum.accumulate(agreement)
        found.append(((agreement - lowest) / (1.01 - lowest)).max())
    return sorted(found)


def _likenesses(labels: Ints, figure: Flags) -> list[float]:
    """To the picture turned half round, and mirrored on its diagonal; and of opposite edges."""
    area = max(figure.sum(), 1)
    return [
        (figure & (labels == labels[::-1, ::-1])).sum() / area,
        (figure & (labels == labels.T)).sum() / area,
        (labels[0] == labels[-1]).mean(),
        (labels[:, 0] == labels[:, -1]).mean(),
    ]


def _roundness(labels: Ints, figure: Flags) -> list[float]:
    """A rosette is alike in every direction from its middle, and changes often on the way round."""
    angles = np.linspace(0, 2 * np.pi, SIDE, endpoint=False)
    radii = np.linspace(0.15, 0.95, 12)[:, None] * SIDE / 2
    rows, columns = ints(SIDE / 2 + radii * np.sin(angles)), ints(SIDE / 2 + radii * np.cos(angles))
    rings = labels[rows, columns]
    changes = rings != np.roll(rings, 1, 1)
    quarters = (rings == commonest(rings[figure[rows, columns]])).reshape(len(radii), 4, -1)
    sectors = changes.reshape(len(radii), 8, -1).mean((0, 2))
    return [
        changes.mean(),
        sectors.std() / max(sectors.mean(), 1e-6),
        quarters.mean(2).std(1).mean() / max(quarters.mean(), 1e-6),
    ]
