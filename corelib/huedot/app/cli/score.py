"""huedot score."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from huedot.app.cli.command import Command, add_files, add_options
from huedot.app.cli.report import Report
from huedot.app.recolor.grouping import Grouping
from huedot.app.recolor.wishes import Wishes


def _add_arguments(parser: ArgumentParser) -> None:
    add_files(parser)
    add_options(parser, Grouping, Wishes, without=["palette", "variety", "seed"])


def _run(arguments: Namespace) -> int:
    from huedot.app.cli.batch import for_each_file
    from huedot.app.loading import load
    from huedot.app.recolor.artwork import Artwork
    from huedot.app.recolor.job import present_scores

    def job(path: Path, stem: str) -> Report:
        artwork = Artwork(load(path), Grouping.among(vars(arguments)))
        parts = present_scores(artwork, Wishes.among(vars(arguments)))
        total, size = sum(parts.values()), sum(map(abs, parts.values())) or 1
        lines = [
            f"{name:27} {part:7.2f} {abs(part) / size:5.0%}" for name, part in parts.items() if part
        ]
        shares = {name: abs(part) / size for name, part in parts.items()}
        return Report(
            {"score": total, "factors": parts, "shares": shares},
            [f"{'score':27} {total:7.2f}", *lines],
        )

    return for_each_file(arguments, job)


COMMAND = Command(
    "score",
    "score a picture's own colours, factor by factor",
    _run,
    _add_arguments,
    examples=["a.svg b.svg --style bold"],
)
