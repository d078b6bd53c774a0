"""The user's errors, kept apart from bugs."""

import logging

NOTES = logging.getLogger("huedot")


class HuedotError(ValueError):
    """Bad input or options. The message is one sentence for the user."""


def notify(message: str) -> None:
    """Tell the user, in one sentence, what a job that succeeds has had to leave out."""
    NOTES.warning(message)


def check_range(name: str, value: float, low: float, high: float) -> None:
    if not low <= value <= high:
        raise HuedotError(f"{name} must be between {low:,} and {high:,}, not {value:,}.")


def check_seed(seed: int | None) -> None:
    check_range("The seed", seed or 0, 0, 2**63)
