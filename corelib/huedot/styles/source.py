"""A style's provenance."""

import re
from dataclasses import dataclass

_NON_COMMERCIAL = re.compile(r"\bBY-NC\b")


@dataclass(frozen=True)
class Source:
    """Data that a style was learned from, and its terms of use."""

    name: str
    terms: str

    @property
    def non_commercial(self) -> bool:
        return bool(_NON_COMMERCIAL.search(self.terms))
