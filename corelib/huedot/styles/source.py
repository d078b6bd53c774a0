"""A style's provenance."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Source:
    """Data that a style was learned from, and its terms of use."""

    name: str
    terms: str
