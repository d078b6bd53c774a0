"""Lists of colours as people type or paste them."""

import re
from itertools import pairwise
from urllib.parse import unquote

from huedot.color.spelling import parse_css, parse_typed
from huedot.errors import HuedotError

WORD = re.compile(r"(?<![\w-])[\w-]+\([^()]*\)|[^\s,;|\"'`“”\u2018\u2019\[\]{}()]+")
"""A colour function with its arguments, or else all up to the next separator."""

_ADDRESS = re.compile(r"https?://|(www\.)?(coolors|colorhunt)\.co/", re.IGNORECASE)
_HEX_RUN = re.compile(r"#?[0-9a-f]{6}(-?#?[0-9a-f]{6})+", re.IGNORECASE)
_SIX_DIGITS = re.compile(r"[0-9a-f]{6}", re.IGNORECASE)
_LEVEL = re.compile(r"[0-9]{1,3}")


def is_address(text: str) -> bool:
    return bool(_ADDRESS.match(text.strip()))


def split_typed(text: str) -> list[str]:
    """One spelling for each colour. What could be read in two ways is refused."""
    matches = list(WORD.finditer(text))
    _check_names(text, matches)
    words = [spelling for match in matches for spelling in _spellings_in(match[0])]
    return _with_levels_joined(words)


def _spellings_in(word: str) -> list[str]:
    """A palette site's address holds the colours themselves, so it need not be fetched."""
    if not is_address(word):
        return _SIX_DIGITS.findall(word) if _HEX_RUN.fullmatch(word) else [word]
    for part in re.split(r"[/?&=]", unquote(word)):
        if _HEX_RUN.fullmatch(part):
            return _SIX_DIGITS.findall(part)
    raise HuedotError(
        f"The address {word[:80]!r} spells out no colours, and Huedot never uses the network; "
        "paste the colours themselves."
    )


def _check_names(text: str, matches: list[re.Match[str]]) -> None:
    """Navy blue is meant as one colour, though both of its words are colours."""
    has_commas = any(text[a.end() : b.start()].strip() for a, b in pairwise(matches))
    old_colors = {a.start() for a, b in pairwise(matches) if b[0] == "="}  # in OLD=NEW
    for first, second in pairwise(matches):
        if second.start() in old_colors:
            continue
        gap = text[first.end() : second.start()]
        if gap.strip(" ") or not (first[0].isalpha() and second[0].isalpha()):
            continue
        both_colors = parse_css(first[0]) and parse_css(second[0])
        if _SIX_DIGITS.fullmatch(first[0]) or _SIX_DIGITS.fullmatch(second[0]):
            continue
        if both_colors and not has_commas and not _is_one_name(first[0], second[0]):
            continue
        joined = (first[0] + second[0]).lower()
        step = f"write {joined}" if parse_css(joined) else "write one like #fe4a49 or teal"
        raise HuedotError(
            f"{f'{first[0]} {second[0]}'[:60]!r} is not a colour's name; {step}, "
            "and put commas between colours."
        )


def _is_one_name(first: str, second: str) -> bool:
    """Whether two colours' names also make one in English: a shade, and then its hue."""
    hues = ("red", "orange", "yellow", "green", "blue", "purple", "pink", "brown", "grey", "gray")
    plain = (*hues, "black", "white")
    return bool(parse_css(first + second)) or (
        first.lower() not in plain and second.lower() in hues
    )


def _with_levels_joined(words: list[str]) -> list[str]:
    """Three numbers in a row are red, green and blue, unless all are greys in hex, such as 333."""
    spellings: list[str] = []
    start = 0
    while start < len(words):
        three = words[start : start + 3]
        levels = len(three) == 3 and all(map(_LEVEL.fullmatch, three))
        if levels and not all(map(parse_typed, three)):
            spellings.append(",".join(three))
            start += 3
        elif levels and max(map(int, three)) <= 255:
            raise HuedotError(
                f"{','.join(three)} could be one colour or three; write rgb({','.join(three)}), "
                "or put # before each."
            )
        else:
            spellings.append(words[start])
            start += 1
    return spellings
