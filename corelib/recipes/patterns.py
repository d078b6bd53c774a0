"""The bundled Recolour styles."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from huedot.app.training import read_example
from huedot.arrays import Bytes
from huedot.color.names import fit_names
from huedot.color.spaces import bytes_to_lab, with_chroma
from huedot.errors import HuedotError
from huedot.recolor.style import KIND, PatternStyle
from huedot.recolor.training.compatibility import fit_contrast, fit_ratings, hue_tables
from huedot.recolor.training.examples import Example
from huedot.recolor.training.fitting import adapt_style, add_composition, fit_paper_model
from huedot.recolor.training.palette_mixture import background_first
from huedot.styles.store import Source
from recipes import datasets

NAMES = Source("Colour names from the xkcd survey, by Heer and Stone (2012)", "BSD-3-Clause")
ARTISTS = (
    Source("Patterns by 82 COLOURlovers artists, from Lin et al. (2013)", "CC BY-NC-SA 3.0"),
    Source("Rated themes, by O'Donovan, Agarwala and Hertzmann (2011)", "CC BY-NC-SA 2.5 Canada"),
    NAMES,
)
OPEN = (
    Source("Drawings from Fluent Emoji, Icons8, illlustrations and Flowbite", "MIT"),
    Source("Patterns from Openclipart", "Public domain"),
    Source("Palettes from Sanzo Wada's dictionary, chromotome and Pattern Monster", "MIT"),
    NAMES,
)
MOODS = {
    "light": "Pale and airy",
    "dark": "Deep grounds and glowing accents",
    "bold": "Strong, saturated contrasts",
    "mellow": "Soft and muted",
}
OPEN_DRAWINGS_A_FOLDER = 70
GARISH_CHROMA = 92


def examples_of(patterns: list[datasets.Pattern]) -> list[Example]:
    """Ten templates hold half of the colourings, so weight grows only slowly with their number."""
    return [
        Example(p.template, p.colorings, len(p.colorings) ** 0.4 * (1 if p.clean else 0.6))
        for p in patterns
    ]


def examples_among(patterns: list[datasets.Pattern], ids: set[str]) -> list[Example]:
    return [
        Example(pattern.template, coloring[None])
        for pattern in patterns
        for name, coloring in zip(pattern.pattern_ids, pattern.colorings, strict=True)
        if name in ids
    ]


def rated_start(data: Path) -> PatternStyle:
    arrays = {
        "names": fit_names(*datasets.name_counts(data)),
        **hue_tables(datasets.rated_themes(data, "kuler")[0]),
    }
    start = PatternStyle(KIND, "Learned from pattern artists", ARTISTS, arrays)
    return fit_ratings(start, *datasets.rated_themes(data, "mturk")[:2])


def fit_default(
    data: Path, patterns: list[datasets.Pattern], unseen: set[str]
) -> tuple[PatternStyle, PatternStyle]:
    """The paper's model and ours, fitted without the `unseen` templates."""
    rng = np.random.default_rng(0)
    examples = examples_of([pattern for pattern in patterns if pattern.id not in unseen])
    palettes = np.concatenate(
        [datasets.loose_palettes(data, unseen), *[datasets.loved_palettes(data)] * 2]
    )
    paper = fit_paper_model(rated_start(data), examples, palettes, rng)
    return paper, add_composition(paper, examples, palettes, rng)


def artists_styles(data: Path) -> Iterator[tuple[str, PatternStyle]]:
    patterns, sets = datasets.patterns(data), datasets.style_sets(data)
    default = fit_default(data, patterns, set())[1]
    yield "colourlovers", default
    for name, description in MOODS.items():
        style = adapt_style(default, examples_among(patterns, sets[name]), np.random.default_rng(0))
        # Someone who picks "light" expects it more plainly than the average example shows it.
        tone = style.arrays["tone"].copy()
        tone[0, [0, 3]] += 0.4 * (tone - default.arrays["tone"])[0, [0, 3]]
        tone[1] *= [1.2, 0, 0, 1.2]  # a mood comes in any hue
        yield name, replace(style.having(tone=tone), description=description)


def open_styles(data: Path) -> Iterator[tuple[str, PatternStyle]]:
    rng = np.random.default_rng(0)
    drawings = list(_open_drawings(data, rng))
    listed = np.stack(
        [
            _five(palette, rng)
            for palette in datasets.open_palettes(data)
            if len(palette) > 2
            for _ in range(4)
        ]
    )
    arrays = {"names": fit_names(*datasets.name_counts(data)), **hue_tables(listed)}
    start = fit_contrast(
        PatternStyle(KIND, "Learned from permissively licensed data alone", OPEN, arrays),
        listed,
        rng,
    )
    palettes = np.concatenate([listed, background_first(drawings)])
    paper = fit_paper_model(start, drawings, palettes, rng)
    yield "open", add_composition(paper, drawings, listed, rng)


def _five(palette: Bytes, rng: np.random.Generator) -> Bytes:
    """The first colour, and four of the others."""
    five: Bytes = palette[[0, *np.resize(1 + rng.permutation(len(palette) - 1), 4)]]
    return five


def _open_drawings(data: Path, rng: np.random.Generator) -> Iterator[Example]:
    for folder in sorted(path for path in (data / "open_art").iterdir() if path.is_dir()):
        paths, taken = sorted(folder.rglob("*.svg")), 0
        for number in rng.permutation(len(paths)):
            try:
                example = read_example(paths[number], groups=4)
            except HuedotError:
                continue
            # Clip art in a screen's raw primaries would teach those as a palette.
            raw = with_chroma(bytes_to_lab(example.colorings))[..., 3].max() > GARISH_CHROMA
            if example.template.groups >= 4 and not raw:
                # The palettes must outweigh the drawings, nearly all of which lie on a white page.
                yield replace(example, weight=0.25)
                taken += 1
            if taken == OPEN_DRAWINGS_A_FOLDER:
                break
