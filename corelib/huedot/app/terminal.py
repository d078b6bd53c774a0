"""What the command line says."""

import json
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from huedot.arrays import Progress


class Report(NamedTuple):
    facts: Mapping[str, Any]
    lines: Iterable[str]

    def show(self, as_json: bool) -> None:
        print(json.dumps(self.facts) if as_json else "\n".join(self.lines))


def one_line(message: object) -> str:
    """File names and ids may hold line breaks or terminal controls."""
    return "".join(letter if letter.isprintable() else " " for letter in str(message))


def complain(message: object) -> None:
    print(one_line(message), file=sys.stderr)


def chip(color: str) -> str:
    """The hex colour, after a patch of it where a terminal can show one."""
    if not sys.stdout.isatty():
        return color
    return "\033[48;2;{};{};{}m  \033[0m {}".format(*bytes.fromhex(color[1:7]), color)


@contextmanager
def progress_bar(label: str, wanted: bool = True) -> Iterator["Progress"]:
    if not (wanted and sys.stderr.isatty()):
        yield lambda done: None
        return
    from tqdm import tqdm

    with tqdm(desc=label, total=1.0, leave=False, bar_format="{l_bar}{bar}| {remaining}") as bar:

        def show(done: float) -> None:
            bar.update(done - bar.n)

        yield show
