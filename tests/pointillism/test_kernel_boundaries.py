"""Each kernel takes a sound call, and refuses it once any one argument is spoilt."""

import numpy as np
import pytest

from huedot.arrays import ints
from huedot.kernels import (
    blur,
    clusters,
    hilbert,
    lookup,
    meanshift,
    poisson,
    raster,
    relax,
    rows,
    scatter,
    spaces,
    svgtext,
    tour,
    unmix,
    visibility,
)
from huedot.kernels.diffusion import InkSweep, PaintSweep


def ones(*shape, dtype=np.float32):
    return np.ones(shape, dtype)


def levels(*shape):
    return ones(*shape, dtype=np.uint8)


def unusable(*shape):
    return [ones(*shape) * value for value in (np.nan, np.inf, -np.inf, 1e30)]


def paint_sweep(lines, columns, channels, colors, areas, paints):
    return PaintSweep(lines, columns, channels).choose(colors, areas, paints, 0.5, 0.5)


def build_wall(spacing, aspect, flow, zoom, starts, guides, most, bricks):
    wall = rows.Wall(spacing, aspect, flow, zoom)
    wall.lay(starts, guides, 1, most, 0)
    wall.fit(bricks)


def throw_darts(spacing, mixture, shares, distances, aims, *settings):
    return poisson.Board(spacing, mixture, shares, distances, *settings).fill(aims, 3, 0)


def ink_sweep(shares):
    return InkSweep(ints([0, 1]), ints([0, 1]), 3).choose(shares)


# For each argument: a sound value, and then any spoilt ones.
COLORS = [ones(2, 3), ones(2, 2)]
CONVERSION = [COLORS, [ones(2, 3), ones(1, 3), ones(2, 2)]]
DOTS = [ones(2, 5), ones(2, 4), *unusable(2, 5)]
PAINTS = [levels(2, 3), levels(1, 3), levels(2, 2)]
POINTS = [ones(2, 2), ones(2, 1), *unusable(2, 2)]
ON_GRID = [*POINTS, -ones(2, 2), 5 * ones(2, 2)]
GRID = [ones(4, 4, 3), ones(2, 4, 3), ones(4, 2, 3), ones(4, 4, 2)]
CELLS = [ints([0, 1]), ints([0]), ints([0, -1]), ints([0, 2**31 - 1])]
CALLS = {
    spaces.srgb_to_linear: CONVERSION,
    spaces.linear_to_srgb: CONVERSION,
    spaces.srgb_to_lab: CONVERSION,
    spaces.lab_to_srgb: CONVERSION,
    clusters.nearest: [COLORS, [ones(3, 4), ones(2, 4), ones(3, 0)]],
    unmix.unmix: [
        PAINTS,
        [ones(2, dtype=np.uint32), ones(1, dtype=np.uint32)],
        [ones(32, 3), ones(33, 3), ones(0, 3), ones(2, 2), *unusable(2, 3)],
    ],
    svgtext.paths: [DOTS, PAINTS, [9, -1, 30]],
    svgtext.elements: [DOTS, PAINTS, [9, -1, 30]],
    svgtext.strokes: [
        [np.ones((2, 2)), np.ones((1, 2)), np.full((2, 2), np.nan)],
        [[b"", b"l1 1"]],
        [9, -1, 30],
    ],
    lookup.interpolated: [
        [levels(2, 3), levels(2, 2)],
        [ones(2, 2, 2, 1), ones(1, 1, 1, 1), ones(2, 3, 2, 1), ones(2, 2, 2, 0)],
        [ones(256), ones(255), 2 * ones(256), *unusable(256)],
    ],
    blur.convolve: [[ones(2, 2, 1), ones(2, 0, 1), ones(2, 2, 0)], [ones(7), ones(0)]],
    paint_sweep: [
        CELLS,
        CELLS,
        [3, 2, 0],
        [*COLORS, ones(1, 3)],
        [ones(2), ones(1)],
        [ones(3, 2), ones(2, 2), ones(3, 0), ones(3, 40_000)],
    ],
    ink_sweep: [[*COLORS, ones(1, 3)]],
    meanshift.seek_modes: [
        [ones(3, 10, 10), ones(2, 10, 10), ones(3, 9, 10), ones(3, 10, 9)],
        [5],
        [0, -1],
        [2, 3],
        [ones(2, 2, 3), ones(2, 2, 2)],
    ],
    meanshift.group_modes: [[ones(2, 2, 3), ones(2, 2, 2), ones(0, 2, 3)], [5], [1]],
    throw_darts: [
        [ones(4, 4), ones(0, 4), *unusable(4, 4)],
        [ints(0 * ones(4, 4)), ints(ones(4, 4)), ints(-ones(4, 4)), ints(0 * ones(3, 4))],
        [ones(1, 2), ones(1, 9), ones(0, 2)],
        [ones(1, 2, 2), ones(1, 2, 1), *unusable(1, 2, 2)],
        [ones(2, 3), ones(2, 2)],
        [2, 0],
        [1, 0, -1, 1e-9, np.nan],
        [1, 0, -1, 1e-9, np.nan],
        [1, np.nan],
    ],
    raster.print_plate: [
        [levels(4, 4, 4), levels(4, 3, 4)],
        [0, -1],
        [4, 5],
        [levels(4, 4, 4), levels(4, 4, 3)],
    ],
    raster.draw_dots: [DOTS, PAINTS, [0, -1], [4, 5], [levels(4, 4, 4), levels(4, 4, 3)]],
    relax.cell_moments: [
        [*POINTS, -ones(2, 2)],
        [ones(2), ones(1), *unusable(2)],
        [ones(4, 4), ones(0, 4)],
        [1, -1],
    ],
    relax.move_to_centres: [
        [ones(2, 2), ones(2, 1)],
        [np.ones((2, 3)), np.ones((1, 3))],
        [ones(4, 4), ones(0, 4)],
    ],
    relax.push_apart: [[*POINTS, ones(0, 2)], [1, np.nan], [4, 0, np.inf], [4, -1, np.nan], [1]],
    relax.room: [POINTS, [ones(2), ones(1), *unusable(2)], [4, 0, np.inf], [4, -1, np.nan]],
    build_wall: [
        [ones(4, 4), ones(0, 4), -ones(4, 4), *unusable(4, 4)],
        [ones(4, 4), ones(3, 4), 0 * ones(4, 4), *unusable(4, 4)],
        [ones(4, 4, 2), ones(4, 3, 2), ones(4, 4, 1), *unusable(4, 4, 2)],
        [1, 0, np.nan, 1e9],
        [ones(2, 2), ones(2, 1)],
        [1, -1, 3],
        [9, 0],
        [*DOTS, 5 * ones(2, 5), 0 * ones(2, 5)],
    ],
    rows.scales_apart: [[*DOTS, 5 * ones(2, 5), 0 * ones(2, 5)], [4, 0], [4, -1]],
    scatter.splat: [ON_GRID, [ones(2), ones(1)], [*COLORS, ones(1, 3)], GRID],
    scatter.gather: [ON_GRID, GRID, [*COLORS, ones(1, 3)]],
    hilbert.hilbert_walk: [[3, 0, -1, 2**30], [3, 0, 2**30]],
    tour.short_route: [[ones(20, 2), ones(20, 1), *unusable(20, 2)]],
    visibility.sum_visible: [
        DOTS,
        CELLS,
        [levels(4, 4, 3), levels(4, 4, 2), levels(0, 4, 3)],
        [2, 0, 2**20],
        [False],
    ],
}


def sound(kernel):
    return [first.copy() if isinstance(first, np.ndarray) else first for first, *_ in CALLS[kernel]]


@pytest.mark.parametrize("kernel", CALLS, ids=lambda kernel: kernel.__name__)
def test_only_sound_arguments_are_taken(kernel):
    kernel(*sound(kernel))
    for place, (first, *spoilt) in enumerate(CALLS[kernel]):
        if isinstance(first, np.ndarray):
            spoilt.append(None)
        for value in spoilt:
            arguments = sound(kernel)
            arguments[place] = value
            with pytest.raises((ValueError, TypeError), match=r"must|cannot have|too |three|None"):
                kernel(*arguments)


def test_colours_that_are_not_numbers_still_index_within_the_tables():
    for colors in unusable(2, 3):
        out = ones(2, 3)
        spaces.srgb_to_lab(colors, out)
        assert np.isfinite(out).all()
        assert set(clusters.nearest(colors, ones(3, 2))) <= {0, 1}
        assert set(paint_sweep(CELLS[0], CELLS[0], 3, colors, ones(2), ones(3, 2))) <= {0, 1}
