"""The grammar of paint values, with the positions that editing in place needs."""

import re
from functools import lru_cache
from typing import NamedTuple

from huedot.color.spelling import Rgb, parse_css, to_hex

URL = re.compile(r"""url\(\s*["']?\s*([^"')]*?)\s*["']?\s*\)\s*""", re.IGNORECASE)
_ICC_SUFFIX = re.compile(r"\s(icc-color|device-\w+)\(.*", re.IGNORECASE | re.DOTALL)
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
    color = parse_css(_ICC_SUFFIX.sub("", rest).strip()) if len(rest) < 300 else None
    return paint._replace(rgb=color[0], alpha=color[1]) if color else None


def spell(rgb: Rgb, alpha: float, like: str = "") -> str:
    """The colour as text; translucent ones keep to hex only if `like` was hex."""
    if alpha == 1:
        return to_hex(rgb)
    if like.startswith("#"):
        return f"{to_hex(rgb)}{round(alpha * 255):02x}"
    return "rgba({},{},{},{:.6g})".format(*rgb, alpha)
