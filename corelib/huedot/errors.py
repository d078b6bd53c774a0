"""The user's errors, kept apart from bugs."""

import logging
import threading
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

NOTES = logging.getLogger("huedot")
_REMARKS = NOTES.getChild("remarks")
_JOINERS = "\u200c\u200d"  # part of the spelling in Persian and Indic scripts


class HuedotError(ValueError):
    """Bad input or options. The message is one sentence for the user."""


def notify(message: str) -> None:
    """Tell the user, in one sentence, what a job that succeeds has had to leave out."""
    NOTES.warning(message)


def remark(message: str) -> None:
    """A note on how far the job went in doing just what was asked."""
    _REMARKS.warning(message)


@contextmanager
def without_remarks() -> Iterator[None]:
    """For a front in which any message is an interruption."""
    _REMARKS.disabled = True
    try:
        yield
    finally:
        _REMARKS.disabled = False


@contextmanager
def collected_notes(any_thread: bool = True) -> Iterator[list[str]]:
    """Each distinct note that is made meanwhile, for a front to show in its own way."""
    notes: list[str] = []
    seen: set[str] = set()
    thread = threading.get_ident()

    class Collector(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            if (note := record.getMessage()) not in seen:
                seen.add(note)
                notes.append(note)

    collector = Collector()
    collector.addFilter(lambda record: any_thread or record.thread == thread)
    NOTES.addHandler(collector)
    try:
        yield notes
    finally:
        NOTES.removeHandler(collector)


def is_legible(letter: str) -> bool:
    """Whether a message or a menu can show it: not a line break or a terminal's control."""
    return letter.isprintable() or letter in _JOINERS or unicodedata.category(letter) == "Zs"


def check_range(name: str, value: float, low: float, high: float) -> None:
    if not low <= value <= high:
        raise HuedotError(f"{name} must be between {low:,} and {high:,}, not {value:,}.")


def check_seed(seed: int | None) -> None:
    check_range("The seed", seed or 0, 0, 2**63)
