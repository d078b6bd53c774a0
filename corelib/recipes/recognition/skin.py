"""Fit the forest that tells skin from other things of its colours."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from huedot.arrays import Flags, Floats, floats
from huedot.recolor.recognition.forest import Forest
from huedot.recolor.recognition.skin_features import SkinFeatures
from recipes.recognition.boosting import fit_forest
from recipes.recognition.samples import Sample
from recipes.recognition.skin_tones import (
    ANY,
    DARK,
    MEDIUM,
    PALE,
    nudged,
    random_tone,
    vivid_tone,
    with_tone,
)
from recipes.recognition.staging import staged

ROUNDS = {"illlustrations": 10, "openclipart": 3, "flat_color_icons": 2}
"""Sources with few people, or with unlike ones, are varied more often."""


@dataclass(frozen=True, eq=False)
class Lesson:
    """The candidate colours of one variation on a sample."""

    sample: Sample
    rows: Floats
    skin: Flags
    weights: Floats


def _varied(sample: Sample, tones: tuple[int, int], rng: np.random.Generator) -> Sample:
    sample = nudged(sample, rng)
    return with_tone(sample, random_tone(tones, rng), rng) if sample.skin.any() else sample


def variations(sample: Sample, cutouts: list[Sample], rng: np.random.Generator) -> Iterator[Sample]:
    yield sample
    has_people = sample.skin.any()
    if not has_people:
        cutouts = [cutout for cutout in cutouts if not cutout.skin.any()]
    rounds = ROUNDS.get(sample.source, 1)
    for _ in range(rounds if has_people else math.ceil(rounds / 3)):
        yield staged(nudged(sample, rng), [], rng)
        for tones in (PALE, MEDIUM, DARK) if has_people else ():
            yield staged(_varied(sample, tones, rng), [], rng)
        if has_people:
            yield staged(with_tone(nudged(sample, rng), vivid_tone(rng), rng), [], rng)
        if has_people or rng.random() < 0.3:
            chosen = rng.integers(len(cutouts), size=rng.integers(1, 4))
            company = [_varied(cutouts[number], ANY, rng) for number in chosen]
            yield staged(_varied(sample, ANY, rng), company, rng)


def skin_lessons(samples: list[Sample]) -> list[Lesson]:
    rng = np.random.default_rng(0)
    relatives = Counter(sample.family for sample in samples)
    # Company comes from a sample's own fold, so that a fold can be held out whole.
    cutouts = defaultdict(list)
    for sample in samples:
        if sample.seen.rgba[0, 0, 3] == 0:
            cutouts[sample.fold].append(sample)
    lessons = []
    for sample in samples:
        for varied in variations(sample, cutouts[sample.fold], rng):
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
        trees=400,
        depth=5,
    )
