"""Telling the part of a swatch's name that describes its colour from the part that is its role."""

import re
from functools import cache

from huedot.color.naming.lexicon import lexicon
from huedot.color.spelling import parse_css

_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_CODE = re.compile(
    r"\b(pantone|pms|ral|ncs)[\W_\d].*|\b[CR]=\d.*|#[0-9a-f]{3,6}\b|\b(?=[a-f]*\d)[0-9a-f]{6}\b",
    re.IGNORECASE,
)


def color_span(name: str) -> tuple[int, int] | None:
    """Where "Background dusty rose" has "dusty rose". None for a role alone, such as "Leaves"."""
    if code := _CODE.search(name):
        return code.span()
    words = list(_WORD.finditer(name))
    spelled = [word[0].lower().replace("gray", "grey") for word in words]
    names, parts = _vocabulary()
    for last in reversed(range(len(words))):
        pair = " ".join(spelled[max(last - 1, 0) : last + 1])
        if spelled[last] in names or pair in names or parse_css(spelled[last]):
            first = last
            while first and spelled[first - 1] in parts:
                first -= 1
            return words[first].start(), words[last].end()
    return None


@cache
def _vocabulary() -> tuple[set[str], set[str]]:
    """Whole names, and the words that they are made of."""
    names = lexicon().names
    return set(names), {word for name in names for word in name.split()}
