"""A command's outcome, as JSON and as lines."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from huedot.app.terminal import complain, one_line, standard_output

if TYPE_CHECKING:
    from huedot.app.recolor.artwork import Artwork


class Report(NamedTuple):
    facts: Mapping[str, Any]
    lines: Iterable[str]

    def noting(self, notes: Sequence[str]) -> Report:
        if not notes:
            return self
        return Report({**self.facts, "notes": list(map(one_line, notes))}, self.lines)

    def with_structure(self, artwork: Artwork) -> Report:
        """Says whether the structure is kept or free, and how to overrule an automatic choice."""
        line = f"Structure: {artwork.structure}"
        if artwork.grouping.structure == "auto":
            other = "free" if artwork.structure == "keep" else "keep"
            line += f" (automatic; --structure {other} overrides it)"
        return Report({**self.facts, "structure": artwork.structure}, [*self.lines, line])

    def show(self, as_json: bool) -> None:
        with standard_output():
            print(json.dumps(self.facts) if as_json else "\n".join(self.lines))
        for note in self.facts.get("notes", ()):
            complain(note)
