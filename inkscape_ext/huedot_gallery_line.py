"""The gallery's requests to its worker, and the status and notes that come of them."""

from __future__ import annotations

from typing import Any, Callable

from huedot_worker import Answer, Message, Worker


class Line:
    def __init__(self, worker: Worker, changed: Callable[[], object]) -> None:
        self._worker, self._changed = worker, changed
        self.grouping = -1
        """The worker's number for the present groups; negative until there are any."""
        self.status, self.failed = "Reading your artwork…", False
        self.notes: list[str] = []

    def say(self, status: str, failed: bool = False) -> None:
        self.status, self.failed = status, failed
        self._changed()

    def ask(self, action: str, answer: Answer, topic: object = None, **details: Any) -> None:
        def answered(reply: Message) -> None:
            self.notes += reply.pop("notes", [])
            if "error" in reply:
                self.say(reply["error"], failed=True)
            else:
                answer(reply)
                self._changed()

        self._worker.ask(topic or action, {"do": action, **details}, answered)

    def ask_of_groups(self, action: str, answer: Answer, **details: Any) -> None:
        """The reply is dropped if the groups have changed meanwhile."""
        asked = self.grouping
        self.ask(
            action,
            lambda reply: answer(reply) if asked == self.grouping else None,
            grouping=asked,
            **details,
        )
