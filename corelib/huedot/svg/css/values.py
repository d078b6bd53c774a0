"""The grammar of paint values, with the positions that editing in place needs."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from huedot.color.spelling import Rgb, parse_css, to_hex

URL = re.compile(r"""url\(\s*["']?\s*([^"')]*?)\s*["']?\s*\)\s*""", re.IGNORECASE)
_ICC_SUFFIX = re.compile(r"\s(icc-color|device-\w+)\(.*", re.IGNORECASE | re.DOTALL)
_ARGUMENT = r"(?:[^(),]++|\((?:[^()]++|\([^()]*+\))*+\))++"
LIGHT_DARK = re.compile(rf"light-dark\(\s*+({_ARGUMENT}),\s*+({_ARGUMENT})\)", re.IGNORECASE)
_WORD = re.compile(
    r"url\([^)]*+\)|(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color)\([^()]*+\)|#?[\w-]++\(?",
    re.IGNORECASE,
)
INHERITING = ("inherit", "unset", "revert", "revert-layer")
_KEYWORDS = ("none", "currentcolor", "context-fill", "context-stroke", "initial", *INHERITING)


class Paint(NamedTuple):
    reference: str = ""
    reference_start: int = 0
    keyword: str = ""
    rgb: Rgb | None = None
    alpha: float = 1.0
    color_start: int = 0
    """The colour runs from here to the end, ICC suffix included: left, that would override it."""
    color_end: int | None = None
    """Set if the colour is only a piece of the value, as in light-dark()."""


@lru_cache(maxsize=8192)
def parse_paint(text: str) -> Paint | None:
    """None if the text is not a valid paint."""
    url = URL.match(text) if len(text) < 2000 else None
    paint = Paint(url[1], url.start(1), color_start=url.end()) if url else Paint()
    rest = text[paint.color_start :]
    if url and not rest:
        return paint
    if rest.lower() in _KEYWORDS:
        return paint._replace(keyword=rest.lower())
    if not url and len(text) < 600 and (pair := LIGHT_DARK.fullmatch(text)):
        return _color_at(pair[1].rstrip(), pair.start(1))
    color = parse_css(_ICC_SUFFIX.sub("", rest).strip()) if len(rest) < 300 else None
    return paint._replace(rgb=color[0], alpha=color[1]) if color else None


def _color_at(word: str, start: int) -> Paint | None:
    color = parse_css(word)
    if color is None:
        return None
    return Paint(rgb=color[0], alpha=color[1], color_start=start, color_end=start + len(word))


@lru_cache(maxsize=1024)
def colors_in(text: str) -> tuple[Paint, ...]:
    """Every colour that shows in a longer value, such as a shadow, a border or a list."""
    words = (word for word in _WORD.finditer(text) if not word[0].lower().startswith("url("))
    paints = (_color_at(word[0], word.start()) for word in words if not word[0].endswith("("))
    return tuple(paint for paint in paints if paint and paint.alpha)


def references_in(text: str) -> Iterator[Paint]:
    return (Paint(url[1], url.start(1)) for url in URL.finditer(text[:2000]))


def spell(rgb: Rgb, alpha: float, like: str = "") -> str:
    """The colour as text; translucent ones keep to hex only if `like` was hex."""
    if alpha == 1:
        return to_hex(rgb)
    if like.startswith("#"):
        return f"{to_hex(rgb)}{round(alpha * 255):02x}"
    return "rgba({},{},{},{:.6g})".format(*rgb, alpha)
