"""Quick looks at markup's text, which spare most renderings the estimate of their work."""

import re

from huedot import limits
from huedot.errors import HuedotError
from huedot.svg.document import parse_markup
from huedot.svg.rendering.flat_copy import FlatCopy

_MULTIPLIERS = (b"use ", b"pattern ", b"marker ", b"mask ", b"clipPath ", b"filter", b"tref ")
_DASHED = re.compile(rb'dasharray(?::|=")(?!none)')
_FADED = re.compile(rb"opacity:0?\.(?<!-opacity:\.)(?<!-opacity:0\.)|blend-mode:(?!normal)")
_FEW_LAYERS = 40  # so many are within the limit however they nest
_COLOR = re.compile(rb":#[0-9a-f]{6}")
_ALL_DIGITS_ALIKE = bytes.maketrans(b"123456789E+", b"000000000e0")
_VAST_NUMBER = re.compile(r"(?<![\d.])\d{21}|[eE]\+?0*(?:[2-9]\d|[1-9]\d\d)")
_passed: set[int] = set()


def has_text(svg: bytes) -> bool:
    return any(sign in svg for sign in (b"<text", b":text", b"flowRoot"))


def screen(svg: bytes, markup_bytes: int) -> None:
    """Raise HuedotError if the renderer would be busy for minutes, or abort.

    More time is allowed for more `markup_bytes`, which do not count images' pixels.
    """
    # A drawing is rendered again and again in other colours, which cost the same.
    colorless = _COLOR.sub(b"", svg)
    if hash(colorless) in _passed:
        return
    _check_arcs(colorless)
    if _may_be_slow(svg):
        from huedot.svg.rendering.workload import check_workload

        check_workload(FlatCopy(parse_markup(svg)), markup_bytes)
    _passed.add(hash(colorless))


def _may_be_slow(svg: bytes) -> bool:
    return (
        any(sign in svg for sign in _MULTIPLIERS)
        or (len(svg) > limits.LETTERS_A_TEXT and has_text(svg))
        or (b"Gradient" in svg and b"href" in svg)  # they may link in a loop
        or bool(_DASHED.search(svg))
        or len(_FADED.findall(svg)) > _FEW_LAYERS
    )


def _check_arcs(svg: bytes) -> None:
    """resvg cuts an arc into more pieces the larger it is, without end."""
    digits = svg.translate(_ALL_DIGITS_ALIKE)
    if b"0e00" in digits or b".e00" in digits or b"0" * 21 in digits:
        for path in parse_markup(svg).iter("{*}path"):
            data = path.get("d", "")
            if "a" in data.lower() and _VAST_NUMBER.search(data):
                raise HuedotError(
                    "A path in the drawing has arcs and a number over 1e20, which is too large "
                    "to render; remove that path."
                )
