"""huedot groups."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from huedot.app.cli.command import Command, add_files, add_options
from huedot.app.cli.report import Report
from huedot.app.recolor.grouping import Grouping
from huedot.app.terminal import chip
from huedot.color.spelling import to_hex


def _add_arguments(parser: ArgumentParser) -> None:
    add_files(parser)
    add_options(parser, Grouping, without=["keep"])


def _run(arguments: Namespace) -> int:
    from huedot.app.cli.batch import for_each_file
    from huedot.app.loading import load
    from huedot.app.recolor.artwork import Artwork

    def job(path: Path, stem: str) -> Report:
        found = Artwork(load(path), Grouping.among(vars(arguments))).groups
        facts = [
            {"color": g.name, "area": round(g.area, 5), "members": list(map(to_hex, g.members))}
            for g in found
        ]
        lines = (
            f"{chip(g.name)} {g.area:6.1%}  {' '.join(map(to_hex, g.members[1:]))}".rstrip()
            for g in found
        )
        return Report({"groups": facts}, lines)

    return for_each_file(arguments, job)


COMMAND = Command(
    "groups",
    "list a picture's colour groups",
    _run,
    _add_arguments,
    examples=["drawing.svg", "drawing.svg --groups 5 --json"],
)
