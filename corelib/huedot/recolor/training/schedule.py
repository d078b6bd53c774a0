"""How long and how fast the composition factor is trained."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Schedule:
    steps: int
    rate: float
    decay: float
    """Pull on the layers: towards zero or, when adapting, towards the base style's."""
