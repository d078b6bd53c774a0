"""Names for whole colourways."""

from collections.abc import Mapping
from itertools import combinations

import numpy as np

from huedot.color.naming.colors import name_colors, one_line
from huedot.color.naming.lexicon import QUALIFIERS, place_of
from huedot.color.spelling import Rgb

LEADING = 6  # only the largest colours give a colourway its name
FADING = 0.8  # how much less each counts than the next larger


def titles_for(colors: Mapping[Rgb, str], theme: str = "") -> list[str]:
    """Best first, for named colours that come largest first: "Cream & Rust", or "Autumn Rust"."""
    named = list(zip(colors, _in_words(colors), strict=True))[:LEADING]
    chromas = np.hypot(*place_of([rgb for rgb, _ in named])[:, 1:].T)
    striking = np.argsort(-chromas * FADING ** np.arange(len(named)), kind="stable")
    words = [_short(name) for _, name in named]
    # The ground and then its most striking partner.
    ranked = list(dict.fromkeys([words[0], *(words[i] for i in striking)]))
    pairs = [f"{first} & {second}" for first, second in combinations(ranked, 2)]
    # A pair that repeats a word, as "Sky Blue & Blue" does, goes last.
    pairs.sort(key=lambda pair: len(set(pair.split())) < len(pair.split()))
    if theme := _capitalized(one_line(theme.replace(",", " "))):
        joint = ": " if " " in theme else " "
        singles = [words[i] for i in striking if words[i].lower() not in theme.lower()]
        return [theme + joint + ending for ending in singles + pairs] or [theme]
    return pairs or [_capitalized(named[0][1])]


def _in_words(colors: Mapping[Rgb, str]) -> list[str]:
    """Codes such as "PMS 186" suit a chip, but not a title."""
    words = {
        rgb: name
        for rgb, name in colors.items()
        if len(name) > 2 and not any(map(str.isdigit, name))
    }
    return [name.rstrip(" 0123456789") for name in name_colors(colors, words)]


def _short(name: str) -> str:
    """In a title, "Deep teal" is "Teal"."""
    first, _, rest = name.partition(" ")
    return _capitalized(rest if first.lower() in QUALIFIERS and rest.islower() else name)


def _capitalized(text: str) -> str:
    small = ("a", "and", "at", "by", "in", "of", "on", "the")
    words = text.split()
    return " ".join(
        word if place and word in small else word[0].upper() + word[1:]
        for place, word in enumerate(words)
    )
