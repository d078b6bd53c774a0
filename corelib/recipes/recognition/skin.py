"""Fit the forest that tells skin from other things of its colours."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from huedot.arrays import Flags, Floats, floats
from huedot.recolor.recognition.forest import Forest
from huedot.recolor.recognition.skin_features import SkinFeatures
from recipes.recognition.boosting import fit_forest
from recipes.recognition.samples import Sample
from recipes.recognition.skin_tones import (
    DARK,
    MEDIUM,
    PALE,
    nudged,
    random_tone,
    restaged,
    with_tone,
)

ROUNDS = {"illlustrations": 8, "openclipart": 2, "flat_color_icons": 2}
"""Sources with few people, or with unlike ones, are varied more often."""


@dataclass(frozen=True, eq=False)
class Lesson:
    """The candidate colours of one variation on a sample."""

    sample: Sample
    rows: Floats
    skin: Flags
    weights: Floats


def variations(sample: Sample, rng: np.random.Generator) -> Iterator[Sample]:
    yield sample
    for _ in range(ROUNDS.get(sample.source, 1)):
        yield restaged(nudged(sample, rng), rng)
        for tones in (PALE, MEDIUM, DARK) if sample.skin.any() else ():
            yield restaged(with_tone(nudged(sample, rng), random_tone(tones, rng), rng), rng)


def skin_lessons(samples: list[Sample]) -> list[Lesson]:
    rng = np.random.default_rng(0)
    relatives = Counter(sample.family for sample in samples)
    lessons = []
    for sample in samples:
        for varied in variations(sample, rng):
            features = SkinFeatures(varied.seen)
            if len(features.candidates):
                sizes, skin = features.sizes[features.candidates], varied.skin[features.candidates]
                # Small shades of skin are found afterwards, from the main colour.
                weights = np.sqrt(sizes / sizes.max())
                weights[skin] = sizes[skin] / sizes[skin].max(initial=1)
                weights *= (3 if varied is sample else 1) / relatives[sample.family] ** 0.3
                lessons.append(Lesson(sample, features.rows(), skin, floats(weights)))
    return lessons


def fit_skin(lessons: list[Lesson]) -> Forest:
    return fit_forest(
        np.concatenate([lesson.rows for lesson in lessons]),
        np.concatenate([lesson.skin for lesson in lessons]),
        np.concatenate([lesson.weights for lesson in lessons]),
        trees=300,
        depth=5,
    )
