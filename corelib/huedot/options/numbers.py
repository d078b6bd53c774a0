"""Numbers as people type them."""

import re

from huedot.errors import HuedotError

_THOUSANDS = re.compile(r"[1-9]\d{0,2}([,.'\s])\d{3}(\1\d{3})*")


def decimal(text: str) -> float:
    """With a decimal point or comma."""
    try:
        return float(text.replace(",", "."))
    except ValueError as error:
        raise HuedotError(f"{text!r} is not a number; write one like 0.5.") from error


def whole(text: str) -> int:
    """A count has no decimals, so 20,000 and 20.000 are both twenty thousand."""
    grouped = _THOUSANDS.fullmatch(text.strip())
    try:
        return int(text.replace(grouped[1], "") if grouped else text)
    except ValueError as error:
        raise HuedotError(f"{text!r} is not a whole number; write it in digits alone.") from error
