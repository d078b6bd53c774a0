"""The outcome of one of the doctor's checks."""

from typing import NamedTuple


class Finding(NamedTuple):
    subject: str
    fix: str = ""
    """Empty when all is well."""
    essential: bool = True
