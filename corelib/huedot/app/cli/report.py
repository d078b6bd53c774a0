"""A command's outcome, as JSON and as lines."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from huedot.app.terminal import complain, one_line, standard_output


class Report(NamedTuple):
    facts: Mapping[str, Any]
    lines: Iterable[str]

    def noting(self, notes: Sequence[str]) -> "Report":
        if not notes:
            return self
        return Report({**self.facts, "notes": list(map(one_line, notes))}, self.lines)

    def show(self, as_json: bool) -> None:
        with standard_output():
            print(json.dumps(self.facts) if as_json else "\n".join(self.lines))
        for note in self.facts.get("notes", ()):
            complain(note)
