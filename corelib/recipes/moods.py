"""The four moods: `open`, leaning towards those of its examples that have each."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from huedot.color.spaces import bytes_to_lab, with_chroma
from huedot.recolor.style import PatternStyle
from huedot.recolor.training.examples import Example
from huedot.recolor.training.fitting import adapt_style

EXAMPLES = 120
STRICTNESS = 0.65  # set by eye: the examples were picked by tone, and so vary too little in it
ANY = (0, 200)


class Mood(NamedTuple):
    """Ranges in Lab units, set by eye. Lightness and chroma are means by area."""

    description: str
    lightness: tuple[int, int]
    chroma: tuple[int, int]
    darkest: tuple[int, int] = ANY
    strongest: tuple[int, int] = ANY


MOODS = {
    "light": Mood("Pale and airy", (78, 100), (14, 32), darkest=(50, 100), strongest=(0, 60)),
    "dark": Mood("Deep grounds and glowing accents", (0, 34), (16, 42), strongest=(52, 200)),
    "bold": Mood(
        "Strong, saturated contrasts", (30, 70), (42, 200), darkest=(0, 28), strongest=(60, 200)
    ),
    "mellow": Mood("Soft and muted", (48, 76), (15, 27), darkest=(28, 60), strongest=(0, 42)),
}


def mood_styles(base: PatternStyle, examples: list[Example]) -> Iterator[tuple[str, PatternStyle]]:
    for name, mood in MOODS.items():
        rng = np.random.default_rng(0)
        having = [one for example in examples for one in _having(mood, example)]
        style = adapt_style(base, [having[i] for i in rng.permutation(len(having))[:EXAMPLES]], rng)
        tone = style.arrays["tone"].copy()
        tone[1] *= [STRICTNESS, 0, 0, STRICTNESS]  # a mood comes in any hue
        # Training eases the rules that its examples go against, but bold must not turn acid.
        style = style.weighted({**style.weights, "restraint": base.weight("restraint")})
        yield name, replace(style.having(tone=tone), description=mood.description)


def _having(mood: Mood, example: Example) -> list[Example]:
    """Its colourings that have the mood, each as an example of its own."""
    if example.template.groups < 4:
        return []
    lightness, _, _, chroma = np.moveaxis(with_chroma(bytes_to_lab(example.colorings)), 2, 0)
    areas = example.template.areas
    measures = (
        (lightness @ areas, mood.lightness),
        (chroma @ areas, mood.chroma),
        (lightness.min(1), mood.darkest),
        (chroma.max(1), mood.strongest),
    )
    fits = np.all([(low <= values) & (values <= high) for values, (low, high) in measures], axis=0)
    return [Example(example.template, coloring[None]) for coloring in example.colorings[fits]]
