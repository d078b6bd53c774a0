"""The `colourlovers` style, whose data is non-commercial."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from huedot.color.names import fit_names
from huedot.recolor.style import KIND, PatternStyle
from huedot.recolor.training.compatibility import fit_ratings, hue_tables
from huedot.recolor.training.examples import Example
from huedot.recolor.training.fitting import add_composition, fit_paper_model
from huedot.styles.store import Source
from recipes import datasets

ARTISTS = (
    Source("Patterns by 82 COLOURlovers artists, from Lin et al. (2013)", "CC BY-NC-SA 3.0"),
    Source("Rated themes, by O'Donovan, Agarwala and Hertzmann (2011)", "CC BY-NC-SA 2.5 Canada"),
    datasets.NAMES,
)
RESTRAINT = 2.5  # set by eye: with less, red and acid lime recur


def examples_of(patterns: list[datasets.Pattern]) -> list[Example]:
    """Ten templates hold half of the colourings, so weight grows only slowly with their number."""
    return [
        Example(p.template, p.colorings, len(p.colorings) ** 0.4 * (1 if p.clean else 0.6))
        for p in patterns
    ]


def rated_start(data: Path) -> PatternStyle:
    arrays = {
        "names": fit_names(*datasets.name_counts(data)),
        **hue_tables(datasets.rated_themes(data, "kuler")[0]),
    }
    start = PatternStyle(KIND, "Learned from pattern artists", ARTISTS, arrays)
    return fit_ratings(start, *datasets.rated_themes(data, "mturk")[:2])


def fit_colourlovers(
    data: Path, patterns: list[datasets.Pattern], unseen: set[str]
) -> tuple[PatternStyle, PatternStyle]:
    """The paper's model and ours, fitted without the `unseen` templates."""
    rng = np.random.default_rng(0)
    examples = examples_of([pattern for pattern in patterns if pattern.id not in unseen])
    palettes = np.concatenate(
        [datasets.loose_palettes(data, unseen), *[datasets.loved_palettes(data)] * 2]
    )
    paper = fit_paper_model(rated_start(data), examples, palettes, rng)
    # A palette fills any template's slots in order, so those without a picture teach as well.
    borrowed = [Example(e.template, palettes, e.weight) for e in examples if e.template.groups == 5]
    style = add_composition(paper, examples, borrowed, rng)
    return paper, style.weighted({**style.weights, "restraint": RESTRAINT})


def artists_styles(data: Path) -> Iterator[tuple[str, PatternStyle]]:
    yield "colourlovers", fit_colourlovers(data, datasets.patterns(data), set())[1]
