"""Names for the colours of one colourway."""

from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from itertools import count

import numpy as np

from huedot.color.naming.lexicon import differences, lexicon, place_of
from huedot.color.spelling import Color, Rgb, as_rgb
from huedot.errors import is_legible

SECOND_BEST = 4.0  # how much worse a name may fit before "Teal 2" is the truer one; by eye


def name_colors(colors: Iterable[Color], given: Mapping[Rgb, str] | None = None) -> list[str]:
    """Equal colours share a name, and others differ. Those in `given` keep the name they have."""
    listed = [as_rgb(color) for color in colors]
    names: dict[Rgb, str] = {}
    for rgb in dict.fromkeys(listed):
        if name := one_line((given or {}).get(rgb, "")):
            names[rgb] = distinct(name, names.values())
    if rest := tuple(rgb for rgb in dict.fromkeys(listed) if rgb not in names):
        for rgb, apt in _apt_names(rest):
            names[rgb] = first_free(apt, names.values())
    return [names[rgb] for rgb in listed]


@lru_cache(maxsize=64)  # a colourway is named for its title, and again for its chips
def _apt_names(colors: tuple[Rgb, ...]) -> list[tuple[Rgb, list[str]]]:
    """Each colour with its names, best first. The colours that are fitted best come first."""
    table, found = lexicon(), []
    misfits = differences(place_of(colors), table.places) + table.costs
    for number in misfits.min(1).argsort(kind="stable"):
        row = misfits[number]
        near = np.flatnonzero(row <= row.min() + SECOND_BEST)
        ranked = near[row[near].argsort(kind="stable")]
        found.append((colors[number], [table.names[i].capitalize() for i in ranked]))
    return found


def first_free(wanted: list[str], taken: Collection[str]) -> str:
    """The first that is not taken, or else the very first with a number."""
    used = {name.casefold() for name in taken}
    numbered = (f"{wanted[0]} {number}" for number in count(2))
    return next(
        name for names in (wanted, numbered) for name in names if name.casefold() not in used
    )


def distinct(name: str, taken: Collection[str]) -> str:
    return first_free([name], taken)


def one_line(text: str) -> str:
    """Without the control characters that XML cannot hold. Joiners stay, as scripts need them."""
    if not text.isprintable():
        text = "".join(letter if is_legible(letter) else " " for letter in text)
    return " ".join(text.split())
