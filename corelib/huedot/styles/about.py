"""What a style file says of itself, in its `about` entry."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any, Self

from huedot.styles.source import Source

FORMAT = 2
JOBS = {"patterns": "Recolour", "paintings": "Stipple"}


@dataclass(frozen=True)
class About:
    kind: str
    description: str
    sources: tuple[Source, ...]
    weights: Mapping[str, float]
    format: int = FORMAT

    @classmethod
    def from_fields(cls, fields: Mapping[str, Any]) -> Self:
        return cls(
            str(fields["kind"]),
            str(fields["description"]),
            tuple(Source(str(each["name"]), str(each["terms"])) for each in fields["sources"]),
            {name: float(weight) for name, weight in dict(fields.get("weights", {})).items()},
            fields["format"],
        )

    @property
    def non_commercial(self) -> bool:
        """A trained style lists its base's sources too, and so inherits this."""
        return any(source.non_commercial for source in self.sources)

    def to_json(self) -> str:
        return json.dumps(asdict(self))
