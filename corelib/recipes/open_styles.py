"""The Recolour styles that anyone may use: nothing non-commercial may reach this module's fits."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from huedot.color.names import fit_names
from huedot.recolor.style import KIND, PatternStyle
from huedot.recolor.training.compatibility import fit_contrast, hue_tables
from huedot.recolor.training.examples import Example
from huedot.recolor.training.fitting import add_composition, fit_paper_model
from huedot.recolor.training.palette_mixture import background_first
from huedot.styles.store import Source
from recipes import datasets
from recipes.moods import mood_styles
from recipes.open_examples import open_examples

SOURCES = (
    Source("Drawings from illlustrations and Flowbite", "MIT"),
    Source("Drawings from Openclipart", "Public domain"),
    Source("Palettes from Sanzo Wada's dictionary, chromotome and Pattern Monster", "MIT"),
    datasets.NAMES,
)
MIXED_PALETTES, COMPARED_PALETTES = 6000, 2000
# Set by hand. The network is so sure of what goes where that the colours would count for little.
RAISED_WEIGHTS = {"compatibility": 9.0, "restraint": 3.0}


def open_styles(data: Path) -> Iterator[tuple[str, PatternStyle]]:
    examples = open_examples(data, np.random.default_rng(0))
    style = fit_open(data, examples)
    yield "open", style
    yield from mood_styles(style, examples)


def fit_open(data: Path, examples: list[Example]) -> PatternStyle:
    rng = np.random.default_rng(0)
    fives = background_first([example for example in examples if example.template.groups == 5])
    palettes = rng.permutation(fives)[:MIXED_PALETTES]
    arrays = {"names": fit_names(*datasets.name_counts(data)[:2]), **hue_tables(palettes)}
    start = PatternStyle(KIND, "Learned from designers' palettes and drawings", SOURCES, arrays)
    start = fit_contrast(start, palettes[:COMPARED_PALETTES], rng)
    style = add_composition(fit_paper_model(start, examples, palettes, rng), examples, [], rng)
    return style.weighted({**style.weights, **RAISED_WEIGHTS})
