"""The many ways to type a word, brought to the one that the table has."""

import re
import unicodedata

_LITTLE = """
    a an the and or but of in on at by to for from with under over into after near as like plus
    is it i me my our want please some something very really slightly quite more bit little touch
    hint color colored colorway palette scheme theme themed tone toned shade hue tint accent mood
    vibe feel look style inspired aesthetic pattern print design ish day
"""
LITTLE_WORDS = frozenset(_LITTLE.split())
_AMERICAN = (("grey", "gray"), ("our", "or"), ("re$", "er"), ("is(?=e)", "iz"), ("ll", "l"))
_SINGULAR = (("ies$", "y"), ("ves$", "f"), ("(?<!s)s$", ""), ("es$", ""))
_WITHOUT_ISH = (("ish$", ""), ("ish$", "e"), (r"(.)\1ish$", r"\1"))
_UNDIVIDED_LETTERS = str.maketrans({"ø": "o", "æ": "ae", "œ": "oe", "'": "", "\u2019": ""})


def clauses(text: str) -> list[list[str]]:
    """The words between each pair of commas or the like, in lower case and without accents."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_UNDIVIDED_LETTERS)
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return [re.findall(r"[^\W_]+", clause) for clause in re.split(r"[,;.:/&+()]", plain)]


def singulars(word: str) -> list[str]:
    """What the word would be the plural of, if it is one."""
    return _changed(word, _SINGULAR)


def forms(word: str) -> list[str]:
    """The word itself, and then what else it may stand for, the likeliest first."""
    stems = [word, *singulars(word), *_changed(word, _WITHOUT_ISH)]
    return stems + [form for stem in stems for form in _changed(stem, _AMERICAN)]


def _changed(word: str, rules: tuple[tuple[str, str], ...]) -> list[str]:
    return [form for rule in rules if (form := re.sub(*rule, word)) != word]
