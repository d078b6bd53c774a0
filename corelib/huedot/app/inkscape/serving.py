"""The warm process behind a window: one line of JSON in, one line out."""

import base64
import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from huedot.app.terminal import one_line
from huedot.arrays import Bytes
from huedot.errors import HuedotError, collected_notes
from huedot.inputs import Inputs

Reply = dict[str, Any]


class Server:
    """Answers {"do": NAME, ...} with its method of that name, given the rest as keywords."""

    def __init__(self, inputs: Iterable[Path] = ()) -> None:
        self.inputs = Inputs(inputs)
        self._untold: list[str] = []
        self._told: set[str] = set()

    @contextmanager
    def attending(self) -> Iterator[None]:
        """Records the files that are read, and keeps the notes for the next reply."""
        with self.inputs.recording(), collected_notes() as notes:
            yield
        self._untold += notes

    def perform(self, do: str, **details: Any) -> Reply:
        reply: Reply = getattr(self, do)(**details)
        return reply

    def answer(self, line: str | bytes) -> str:
        """A reply has an "error", or else any "notes" that no earlier one has carried."""
        try:
            with self.attending():
                reply = self.perform(**json.loads(line))
        except HuedotError as error:
            return json.dumps({"error": one_line(error)})
        if fresh := [note for note in dict.fromkeys(self._untold) if note not in self._told]:
            self._told.update(fresh)
            reply = reply | {"notes": list(map(one_line, fresh))}
        self._untold = []
        return json.dumps(reply)

    def serve(self) -> None:
        for line in sys.stdin.buffer:
            print(self.answer(line), flush=True)


def encoded(rgb: Bytes) -> Reply:
    """A picture, as the windows' Picture shows it."""
    return {
        "width": rgb.shape[1],
        "height": rgb.shape[0],
        "rgb": base64.b64encode(np.ascontiguousarray(rgb).data).decode(),
    }
