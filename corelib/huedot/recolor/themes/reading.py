"""From what the user typed to the table's words, each with its modifiers."""

from collections.abc import Collection, Iterator
from itertools import groupby
from typing import NamedTuple

from huedot.errors import HuedotError
from huedot.recolor.themes.modifiers import MODIFIERS, Modifier
from huedot.recolor.themes.spelling import LITTLE_WORDS, clauses, forms

LONGEST = 300  # characters
WELL_KNOWN = 2500  # the first words of the table, which a typing slip is likeliest to mean
NEGATIONS = frozenset({"no", "not", "non", "without", "except", "less"})
_EXAMPLES = "autumn, pastel ocean or desert at dusk"


class Noun(NamedTuple):
    word: str
    modifiers: tuple[Modifier, ...] = ()


def read_nouns(text: str, known: Collection[str]) -> list[Noun]:
    """A modifier goes with the noun after it or, if its clause has none, with every noun."""
    if len(text) > LONGEST:
        raise HuedotError(f"A theme may have at most {LONGEST} characters; a few words are best.")
    if "#" in text:
        raise HuedotError("A theme is made of words; give exact colours as a palette or as locks.")
    nouns: list[Noun] = []
    loose: list[str] = []
    carried: list[Modifier] = []
    for clause in clauses(text):
        waiting: list[str] = []
        for word, _ in groupby(_entries(clause, known)):
            if word in MODIFIERS:
                waiting.append(word)
                continue
            own = [MODIFIERS[each] for each in waiting] or carried
            nouns.append(Noun(word, tuple(own)))
            carried, waiting = [each for each in own if each.carries_on], []
        loose += waiting
    if not nouns and loose:
        nouns = [Noun(loose.pop())]  # each modifier has colours of its own too
    if not nouns:
        raise HuedotError(f"The theme {text!r:.60} names no colours; try {_EXAMPLES}.")
    everywhere = tuple(MODIFIERS[word] for word in loose)
    return [Noun(word, modifiers + everywhere) for word, modifiers in dict.fromkeys(nouns)]


def _entries(words: list[str], known: Collection[str]) -> Iterator[str]:
    """As the table spells them. Two words make one entry if it has them so: "sky blue"."""
    place = 0
    while place < len(words):
        word, *following = words[place : place + 2]
        place += 1
        pairs = (f"{word} {form}" for second in following for form in forms(second))
        if pair := next((each for each in pairs if each in known), None):
            place += 1
            yield pair
        elif word in NEGATIONS:
            raise HuedotError(f"A theme cannot follow {word!r}; name only what you do want.")
        else:
            form = next((f for f in forms(word) if f in known or f in LITTLE_WORDS), None)
            if form is None:
                raise HuedotError(_unknown(word, known))
            if form not in LITTLE_WORDS:
                yield form


def _unknown(word: str, known: Collection[str]) -> str:
    from difflib import get_close_matches

    near = get_close_matches(word, list(known)[:WELL_KNOWN], 3, 0.75)
    near = near or get_close_matches(word, known, 3, 0.75)
    advice = f"did you mean {' or '.join(near)}?" if near else f"try English, such as {_EXAMPLES}."
    return f"No colours are known for the theme's word {word[:40]!r}; {advice}"
