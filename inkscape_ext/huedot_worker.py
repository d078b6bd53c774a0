"""The line to the warm Huedot process. Requests wait on a thread, so the window never does."""

from __future__ import annotations

import contextlib
import json
import threading
from typing import Any, Callable, Dict, Sequence

from huedot_process import Failure, failure, start

Message = Dict[str, Any]
Answer = Callable[[Message], None]


class Worker:
    def __init__(self, arguments: Sequence[str]) -> None:
        self._process = start(arguments)
        self._waiting: dict[object, tuple[Message, Answer]] = {}
        self._changed = threading.Condition()

    def listen(self, deliver: Callable[..., object], died: Callable[[Failure], None]) -> None:
        """`deliver(function, argument)` must make the call on the window's thread."""

        def watch() -> None:
            assert self._process.stderr
            said = self._process.stderr.read()
            deliver(died, failure(self._process.wait(), said))

        threading.Thread(target=self._serve, args=(deliver,), daemon=True).start()
        threading.Thread(target=watch, daemon=True).start()

    def ask(self, topic: object, request: Message, answer: Answer) -> None:
        """A request that is still waiting gives way to a later one on the same topic."""
        with self._changed:
            self._waiting.pop(topic, None)  # it may rely on those asked since
            self._waiting[topic] = request, answer
            self._changed.notify()

    def close(self) -> None:
        self._process.kill()

    def _serve(self, deliver: Callable[..., object]) -> None:
        requests, replies = self._process.stdin, self._process.stdout
        assert requests and replies
        with contextlib.suppress(OSError, ValueError):  # it has died, which `watch` reports
            while True:
                with self._changed:
                    self._changed.wait_for(lambda: self._waiting)
                    request, answer = self._waiting.pop(next(iter(self._waiting)))
                requests.write(json.dumps(request).encode() + b"\n")
                requests.flush()
                deliver(answer, json.loads(replies.readline()))
