"""What the command line says."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from huedot.errors import HuedotError, is_legible

if TYPE_CHECKING:
    from huedot.arrays import Progress


@contextmanager
def standard_output() -> Iterator[None]:
    """For writing to it, which fails when it leads to a full disk."""
    try:
        yield
        sys.stdout.flush()
    except BrokenPipeError:
        raise
    except OSError as error:
        raise HuedotError(
            f"The job is done, but standard output cannot be written ({error.strerror}); "
            "send it elsewhere."
        ) from error


def one_line(message: object) -> str:
    """File names and ids may hold line breaks or terminal controls."""
    return "".join(letter if is_legible(letter) else " " for letter in str(message))


def complain(message: object) -> None:
    with suppress(OSError):  # there is nowhere left to say so
        print(one_line(message), file=sys.stderr, flush=True)


def chip(color: str) -> str:
    """The hex colour, after a patch of it where a terminal can show one."""
    # Windows's older console would print the escape codes; Windows Terminal sets this variable.
    is_old_console = sys.platform == "win32" and "WT_SESSION" not in os.environ
    if is_old_console or not sys.stdout.isatty():
        return color
    return "\033[48;2;{};{};{}m  \033[0m {}".format(*bytes.fromhex(color[1:7]), color)


@contextmanager
def progress_bar(label: str, wanted: bool = True) -> Iterator[Progress]:
    if not (wanted and sys.stderr.isatty()):
        yield lambda done: None
        return
    from tqdm import tqdm

    with tqdm(desc=label, total=1.0, leave=False, bar_format="{l_bar}{bar}| {remaining}") as bar:

        def show(done: float) -> None:
            bar.update(done - bar.n)

        yield show
