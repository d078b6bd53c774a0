"""Fit the forest that tells patterns from illustrations."""

from collections.abc import Iterator

import numpy as np

from huedot.arrays import floats
from huedot.color.color_map import ColorMap
from huedot.recolor.recognition.forest import Forest
from huedot.recolor.recognition.pattern_features import pattern_features
from recipes.recognition import pages
from recipes.recognition.boosting import fit_forest
from recipes.recognition.samples import Sample

MADE_UP = 500  # pages of each kind


def _cut_from_repeat(tile: ColorMap, rng: np.random.Generator) -> ColorMap:
    repeats = int(rng.integers(1, 5))
    whole = np.tile(tile.rgba, (repeats, repeats, 1))[::repeats, ::repeats]
    top, left = rng.integers(0, 0.4 * min(whole.shape[:2]), 2)
    return ColorMap(whole[top:, left:], tile.colors)


def _examples(drawings: list[Sample], tiles: list[Sample]) -> Iterator[tuple[ColorMap, bool]]:
    rng = np.random.default_rng(0)
    for drawing in drawings:
        yield drawing.seen, False
    for tile in tiles:
        yield tile.seen, True
        for _ in range(5):
            yield _cut_from_repeat(tile.seen, rng), True
    cutouts = [drawing.seen for drawing in drawings if drawing.seen.rgba[0, 0, 3] == 0]
    for _ in range(MADE_UP):
        some = [cutouts[number] for number in rng.integers(len(cutouts), size=3)]
        yield pages.repeat(some, rng), True
        yield pages.abstract(rng), True
        yield pages.rosette(some, rng), True
        yield pages.emblem(some, rng), False
        yield pages.scene(some, rng), False
        yield pages.card(some, rng), False


def fit_patterns(drawings: list[Sample], tiles: list[Sample]) -> Forest:
    examples = [(pattern_features(seen), truth) for seen, truth in _examples(drawings, tiles)]
    rows, truth = map(np.array, zip(*examples, strict=True))
    return fit_forest(rows, truth, floats(np.where(truth, 2, 1)), trees=120, depth=4)
