"""The bundled forests on real drawings."""

import numpy as np
from support import DATA, needs

from recipes import evaluate_recognition as evaluation
from recipes.recognition.samples import samples_of

pytestmark = needs(DATA)


def test_patterns_are_told_from_other_drawings():
    verdicts = evaluation.pattern_verdicts(*evaluation.never_fitted(DATA))
    figures = {key: np.mean(values) for key, values in evaluation.tabulated(verdicts).items()}
    assert figures["Patterns told", "repeats"] >= 0.95
    # Some of these thumbnails are portraits, and some of these drawings are grids of dots.
    assert figures["Patterns told", "colourlovers"] >= 0.88
    assert figures["Other drawings told", "wild"] >= 0.9


def test_drawings_without_people_are_free_to_change():
    _, others = evaluation.never_fitted(DATA)
    without_people = [s for s in others if "1f3ca" not in s.name and "lakshman" not in s.name]
    assert np.mean([frozen for _, _, frozen in evaluation.skin_verdicts(without_people)]) < 0.1


def test_skin_is_found_in_tones_that_were_not_fitted():
    paths = sorted((DATA / "open_art/flowbite").glob("*man-*.svg"))
    people = [s for s in samples_of("flowbite", paths, ("fdba8c", "7f270f")) if s.skin.any()]
    assert len(people) > 50
    figures = evaluation.tabulated(evaluation.skin_verdicts(people))
    for measure in ("Skin area found, made pale", "Skin area found, made dark"):
        assert np.mean(figures[measure, "all"]) >= 0.9
