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
        artwork = Artwork(load(path), Grouping.among(vars(arguments)))
        facts, lines = [], []
        for number, group in enumerate(artwork.groups):
            members, skin = list(map(to_hex, group.members)), number in artwork.skin
            area = round(group.area, 5)
            facts.append({"color": group.name, "area": area, "members": members, "skin": skin})
            details = " ".join([*members[1:], "(skin)"] if skin else members[1:])
            lines.append(f"{chip(group.name)} {group.area:6.1%}  {details}".rstrip())
        return Report({"groups": facts}, lines).with_structure(artwork)

    return for_each_file(arguments, job)


COMMAND = Command(
    "groups",
    "list a picture's colour groups",
    _run,
    _add_arguments,
    examples=["drawing.svg", "drawing.svg --groups 5 --json"],
)
