"""Cross-validate pattern and skin recognition: python -m recipes.evaluate_recognition DATA"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from huedot.arrays import Ints
from huedot.recolor.recognition.forest import Forest
from huedot.recolor.recognition.pattern import is_pattern
from huedot.recolor.recognition.skin import find_skin
from huedot.recolor.recognition.skin_features import SkinFeatures
from recipes.recognition.patterns import fit_patterns
from recipes.recognition.samples import FOLDS, Sample, drawings, samples_of, tiles
from recipes.recognition.skin import fit_skin, skin_lessons
from recipes.recognition.skin_tones import DARK, PALE, random_tone, with_tone

SIZEABLE = 0.02  # of the area that is drawn on the ground
HELD = 0.8  # of a drawing's skin
Figures = dict[tuple[str, str], list[float]]
"""For each measure and each source: one value a drawing."""
Verdict = tuple[str, Sample, float]


def never_fitted(data: Path) -> tuple[list[Sample], list[Sample]]:
    """Patterns, and other drawings, whose terms allow only measuring."""
    wild = sorted((data / "svg/wild").glob("*.svg"))
    # Those from Openclipart are copies of fitted tiles.
    repeats = [*sorted((data / "svg/patterns").glob("monster-*")), *data.glob("svg/wild/gallery-*")]
    thumbnails = sorted((data / "colourlovers/images").glob("*.png"))
    others = [path for path in wild if path not in repeats and "pattern" not in path.name]
    patterns = samples_of("repeats", repeats) + samples_of("colourlovers", thumbnails)
    return patterns, samples_of("wild", others)


def pattern_verdicts(
    patterns: list[Sample], others: list[Sample], forest: Forest | None = None
) -> Iterator[Verdict]:
    for sample in patterns:
        yield "Patterns told", sample, is_pattern(sample.seen, forest)
    for sample in others:
        yield "Other drawings told", sample, not is_pattern(sample.seen, forest)


def skin_verdicts(samples: list[Sample], forest: Forest | None = None) -> Iterator[Verdict]:
    rng = np.random.default_rng(1)
    for sample in samples:
        if not sample.skin.any():
            areas = _figure_areas(sample)
            frozen = areas[find_skin(sample.seen, forest)].sum() > SIZEABLE * areas.sum()
            yield "No people, yet partly frozen", sample, float(frozen)
            continue
        found = _share_found(sample, forest)
        yield "Skin area found", sample, found
        yield "People whose skin is held", sample, found >= HELD
        for name, tones in (("pale", PALE), ("dark", DARK)):
            repainted = with_tone(sample, random_tone(tones, rng), rng)
            yield f"Skin area found, made {name}", sample, _share_found(repainted, forest)


def _figure_areas(sample: Sample) -> Ints:
    return SkinFeatures(sample.seen).sizes


def _share_found(sample: Sample, forest: Forest | None) -> float:
    areas = _figure_areas(sample) * sample.skin
    return float(areas[find_skin(sample.seen, forest)].sum() / max(float(areas.sum()), 1))


def tabulated(verdicts: Iterator[Verdict]) -> Figures:
    figures: Figures = defaultdict(list)
    for measure, sample, value in verdicts:
        figures[measure, sample.source].append(value)
        figures[measure, "all"].append(value)
    return figures


def held_out_patterns(data: Path) -> Iterator[Verdict]:
    for fold in range(FOLDS):
        forest = fit_patterns(
            [sample for sample in drawings(data) if sample.fold != fold],
            [sample for sample in tiles(data) if sample.fold != fold],
        )
        yield from pattern_verdicts(
            [sample for sample in tiles(data) if sample.fold == fold],
            [sample for sample in drawings(data) if sample.fold == fold],
            forest,
        )
    yield from pattern_verdicts(*never_fitted(data))


def held_out_skin(data: Path) -> Iterator[Verdict]:
    lessons = skin_lessons(drawings(data))
    for fold in range(FOLDS):
        forest = fit_skin([lesson for lesson in lessons if lesson.sample.fold != fold])
        yield from skin_verdicts([s for s in drawings(data) if s.fold == fold], forest)


def main() -> None:
    parts = {"patterns": held_out_patterns, "skin": held_out_skin}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("parts", nargs="*", choices=parts, default=list(parts))
    arguments = parser.parse_args()
    with threadpool_limits(1):
        for part in arguments.parts:
            for (measure, source), values in sorted(tabulated(parts[part](arguments.data)).items()):
                print(f"{measure:32}{source:20}{np.mean(values):7.1%} of {len(values)}", flush=True)


if __name__ == "__main__":
    main()
