"""The `colourlovers` style, whose data is non-commercial."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from huedot.arrays import floats
from huedot.color.names import fit_names
from huedot.recolor.factors import DEFAULT_WEIGHTS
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
# The network, left to lead, favours plum grounds; the paper's histograms know how seldom artists
# use them. These were chosen on the cross-validation's folds, by rank, by the judge and by eye.
GAINS = {"group": 3.0, "segment": 3.0, "pair": 2.0}
WEIGHTS = {
    "composition": 1.6,
    "compatibility": 5.0,
    "restraint": 4.0,  # with less, red and acid lime recur
    "separation": 0.3,
    "edges": 8.0,
}
REQUEST_GAIN = 1.6  # so that a user's request keeps its say against those
# Suggestions come out bluer than artists' colourings, so warm palettes start more of the chains.
WARMTH_GAIN, WARM_ENOUGH = 0.15, 20  # in log share for a unit of Lab's b, and up to which b
REDNESS_COST, RED_ENOUGH = 0.12, 35  # likewise for a, or the warmth would bring red back


def examples_of(patterns: list[datasets.Pattern]) -> list[Example]:
    """Ten templates hold half of the colourings, so weight grows only slowly with their number."""
    return [
        Example(p.template, p.colorings, len(p.colorings) ** 0.4 * (1 if p.clean else 0.6))
        for p in patterns
    ]


def rated_start(data: Path) -> PatternStyle:
    arrays = {
        "names": fit_names(*datasets.name_counts(data)[:2]),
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
    return paper, calibrated(add_composition(paper, examples, borrowed, rng))


def calibrated(style: PatternStyle) -> PatternStyle:
    """With its likeliest colourings brought nearer to what its artists made."""
    weights = {
        name: weight * GAINS.get(name.partition("_")[0], 1)
        for name, weight in style.weights.items()
    }
    requests = {name: weight * REQUEST_GAIN for name, weight in DEFAULT_WEIGHTS.items()}
    means = style.arrays["palette_means"]
    warmth = np.minimum(means[:, 2::3].mean(1), WARM_ENOUGH)
    redness = np.maximum(means[:, 1::3].max(1) - RED_ENOUGH, 0)
    shares = style.arrays["palette_shares"] * np.exp(WARMTH_GAIN * warmth - REDNESS_COST * redness)
    return style.weighted(weights | WEIGHTS | requests).having(
        palette_shares=floats(shares / shares.sum())
    )


def artists_styles(data: Path) -> Iterator[tuple[str, PatternStyle]]:
    yield "colourlovers", fit_colourlovers(data, datasets.patterns(data), set())[1]
