"""Where each colour name lies, from two collections of names that people gave to colours.

The words are model-chosen, to be fit for a client. Their colours, and what "pale" or "deep" does
to a colour, are fitted.
"""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from huedot.arrays import Floats, floats
from huedot.color.naming.lexicon import QUALIFIERS, Lexicon, differences, place_of
from huedot.color.spaces import lab_to_bytes
from recipes import datasets

QUALIFIED = """red, orange, yellow, green, blue, purple, pink, brown, teal, olive, turquoise, aqua,
    violet, lavender, lilac, mauve, plum, rose, coral, peach, salmon, gold, mustard, ochre, sage,
    mint, taupe, indigo, periwinkle, magenta, terracotta, lime, khaki, jade, sky blue, slate blue,
    pistachio, pine, navy, wine"""
PLAIN = """black, white, grey, light grey, dark grey, warm grey, cool grey, slate grey, blue grey,
    grey green, cream, ivory, linen, eggshell, chalk, porcelain, alabaster, almond,
    champagne, vanilla, oatmeal, beige, sand, tan, stone, greige, mushroom, mink, silver, pewter,
    charcoal, gunmetal, anthracite, slate, fog, ash, straw, butter, lemon, saffron, marigold, amber,
    goldenrod, old gold, brass, citron, apricot, tangerine, pumpkin, burnt orange, burnt sienna,
    rust, copper, bronze, caramel, camel, hazel, mocha, cocoa, coffee, walnut, chestnut, espresso,
    sienna, clay, brick red, tomato, vermilion, scarlet, cherry, crimson, ruby, garnet, cranberry,
    raspberry, burgundy, maroon, wine, mulberry, blackberry, aubergine, damson, watermelon, blush,
    old rose, dusty pink, peony, hot pink, fuchsia, heather, wisteria, amethyst, thistle, grape,
    royal purple, iris, ultramarine, cobalt, sapphire, royal blue, navy, midnight blue,
    prussian blue, cornflower, azure, cerulean, ocean blue, steel blue, powder blue, baby blue,
    cyan, petrol, lagoon, verdigris, aquamarine, seafoam, sea green, viridian, emerald, pine,
    spruce, evergreen, forest green, bottle green, fern, moss, leaf green, grass green,
    apple green, spring green, pistachio, celadon, lichen, avocado, green tea, honeydew, sea mist,
    chartreuse, ink black, midnight green, dark chocolate"""
ALWAYS_LIGHT = ("mint", "peach", "sky blue", "salmon", "turquoise", "aqua", "pistachio")
ALWAYS_DARK = ("pine", "navy", "wine")
ODD = {
    *(f"bright {word}" for word in ("taupe", "brown", "khaki", "sage", "mauve", "slate blue")),
    *(f"{shade} {word}" for shade in ("dark", "deep") for word in ALWAYS_LIGHT),
    *(f"{shade} {word}" for shade in ("pale", "light", "bright") for word in ALWAYS_DARK),
}
"""Qualifiers that contradict their colours."""
SURVEYED_AS = {
    "navy": "navyblue",
    "moss": "mossgreen",
    "seafoam": "seafoamgreen",
    "cornflower": "cornflowerblue",
    "aubergine": "eggplant",
}
KINDRED = 14.0  # names further than this from a word's own colour mean something else by the word
FAINT = 8.0  # the survey showed few colours of less chroma, and so overstates their tints
OWN_WEIGHT = 4  # a word's own entry counts for so many of the names that end in it
QUALIFIER_COST = 1.6  # by eye: "Rust" is better than a slightly nearer "Dark coral"
WRONG_WAY = 2.0  # a qualifier that changes a colour by less than this says nothing


def color_names(data: Path) -> Iterator[tuple[str, Lexicon]]:
    surveyed, listed = _surveyed(data), _listed(data)
    places = {word: _place(word, surveyed, listed) for word in _words(QUALIFIED) + _words(PLAIN)}
    # Surveyed colours are spread over the gamut, so their means fall short of its ends.
    places |= {word: listed[word] for word in ("black", "white", "grey")}
    costs = dict.fromkeys(places, 0.0)
    for qualifier in QUALIFIERS:
        lightness, chroma = _effect(qualifier, listed)
        for word in _words(QUALIFIED):
            name, (light, a, b) = f"{qualifier} {word}", places[word]
            guess = floats([np.polyval(lightness, light), a * chroma, b * chroma])
            known = [surveyed.get(name.replace(" ", "")), listed.get(name)]
            found = [p for p in known if p is not None and _distance(p, guess) < KINDRED]
            place = floats(np.mean([guess, *found, *found], axis=0))
            if (
                name not in places
                and name not in ODD
                and _distance(place, places[word]) > WRONG_WAY
            ):
                places[name], costs[name] = place, QUALIFIER_COST * (1 if found else 1.5)
    yield (
        "lexicon",
        Lexicon(list(places), floats(list(places.values())), floats(list(costs.values()))),
    )


def _words(text: str) -> list[str]:
    return [word.strip() for word in text.split(",")]


def _distance(first: Floats, second: Floats) -> float:
    return float(differences(first[None], second[None])[0, 0])


def _surveyed(data: Path) -> dict[str, Floats]:
    """The mean of the colours that were given each name, favouring those it suits best."""
    labs, counts, names = datasets.name_counts(data)
    bins = place_of(lab_to_bytes(labs))
    weights = counts**2 / counts.sum(1, keepdims=True)
    means = weights.T @ bins / weights.sum(0)[:, None]
    return dict(zip(names, floats(means), strict=True))


def _listed(data: Path) -> dict[str, Floats]:
    names, colors = datasets.named_colors(data)
    return dict(zip(map(str.lower, names), place_of(colors), strict=True))


def _place(word: str, surveyed: dict[str, Floats], listed: dict[str, Floats]) -> Floats:
    """Its own colour, drawn towards names such as "Burnt WORD" that lie near it."""
    voted = surveyed.get(SURVEYED_AS.get(word, word.replace(" ", "")))
    if word in listed and (voted is None or np.hypot(*voted[1:]) < FAINT):
        voted = None
    own = listed[word] if voted is None else voted
    kin = [place for name, place in listed.items() if name.endswith(f" {word}")]
    near = [place for place in kin if _distance(place, own) < KINDRED]
    weight = OWN_WEIGHT if voted is None else max(OWN_WEIGHT, len(near))
    return floats(np.mean([own] * weight + near, axis=0))


def _effect(qualifier: str, listed: dict[str, Floats]) -> tuple[Floats, float]:
    """A line from a colour's lightness to the qualified colour's, and a factor for its chroma."""
    pairs = [
        (place, listed[f"{qualifier} {name}"])
        for name, place in listed.items()
        if f"{qualifier} {name}" in listed and np.hypot(*place[1:]) > 4
    ]
    plain, qualified = floats(pairs).transpose(1, 0, 2)
    ratios = np.hypot(*qualified[:, 1:].T) / np.hypot(*plain[:, 1:].T)
    return floats(np.polyfit(plain[:, 0], qualified[:, 0], 1)), float(np.median(ratios))
